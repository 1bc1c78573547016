from dataclasses import replace

import pytest

from boardgames.engine.game import IllegalMove
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import parse_cell
from boardgames.games.pletrix.engine.rules import new_game
from boardgames.games.pletrix.engine.scoring import C_HALVES, C_ROWS, panel_score
from boardgames.games.pletrix.engine.sheet import LETTERS, A, B, Bonus, C, D, E
from boardgames.games.pletrix.engine.sheet_file import orbit
from tests.random_games import random_game

PANELS = orbit().panels


def cells(names):
    return sum(map(parse_cell, names.split()))


def all_but(panel, names=""):
    return PANELS[panel].cells & ~cells(names)


def board(errors=0, **filled):
    return Board(orbit(), tuple(filled.get(letter, 0) for letter in LETTERS), errors=errors)


def game(*boards, moves="", round_number=1):
    return after(replace(new_game(orbit(), len(boards)), boards=boards, round=round_number), moves)


def after(state, moves):
    for move in filter(None, moves.split(",")):
        state = state.apply(move)
    return state


def finish_round(state):
    """Plays on without bonuses, and lists who held which group."""
    held, number = [], state.round
    while state.round == number and not state.over:
        legal = state.legal_moves() or ["roll 11 11 11 11 11"]
        move = next((move for move in legal if move in ("skip", "done")), legal[0])
        held += [(state.to_move, move)] if move.startswith(("take", "aside")) else []
        state = state.apply(move)
    return state, held


def test_panel_scores():
    assert panel_score(PANELS[A], 0) == -50
    assert panel_score(PANELS[A], all_but(A, " ".join(f"{x}3" for x in "abcdefghij"))) == 30
    assert panel_score(PANELS[C], C_HALVES[0] | C_ROWS[4]) == 20
    assert panel_score(PANELS[D], cells("c1 c4 d5")) == 10
    assert panel_score(PANELS[E], all_but(E, "g3")) == 30
    assert panel_score(PANELS[E], all_but(E, "a1")) == 0
    assert [panel_score(panel, panel.cells) for panel in PANELS] == [50, 50, 70, 55, 50]


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        (1, [(0, "take A"), (0, "take B")]),
        (2, [(1, "take A"), (1, "take B"), (1, "aside C"), (0, "take D")]),
        (4, [(1, "take A"), (1, "take B"), (1, "aside C"), (2, "take D"), (3, "take E"), (0, "take E")]),
    ],
)
def test_who_gets_which_group(seats, expected):
    assert finish_round(game(*[board()] * seats, round_number=2))[1] == expected


def test_a_group_that_fits_must_be_preferred():
    state = game(board(A=all_but(A, "c7")), moves="roll 44 11 11 11 11")
    with pytest.raises(IllegalMove, match="Neither figure fits in A"):
        state.apply("take A")


def test_one_error_for_a_group_however_many_figures_are_left():
    state = game(board(A=all_but(A, "a3 j3 i3")), moves="roll 14 11 11 11 11,take A,double,draw A a3")
    with pytest.raises(IllegalMove, match="still fits"):
        state.apply("done")
    assert after(state, "draw A j3,done").boards[0].errors == 1


def test_no_error_when_the_panel_is_completed_even_by_a_bonus():
    assert (
        game(board(A=all_but(A, "a3")), moves="roll 14 11 11 11 11,take A,draw A a3,done").board.errors == 0
    )
    moves = "roll 14 11 11 11 11,take A,draw A a3,spend A j3 j4,done"
    assert game(board(A=all_but(A, "a3 j3 j4")), moves=moves).board.errors == 0


def test_being_left_with_a_complete_panel_is_an_error_but_there_is_no_fourth():
    state, _ = finish_round(game(board(), board(), board(E=all_but(E)), board(errors=3, E=all_but(E))))
    assert [each.errors for each in state.boards] == [0, 0, 1, 3]


def test_double_and_copy_add_figures_and_are_used_up():
    state = game(board(B=cells("a1 a6")), moves="roll 11 12 11 11 11,take B,double,copy 2")
    assert sorted(figure.bit_count() for figure in state.held.undrawn) == [1, 1, 2, 2, 2]
    for move in ("double", "copy 1"):
        with pytest.raises(IllegalMove, match="no saved"):
            state.apply(move)


def test_a_reroll_changes_this_round_only():
    state = game(board(A=cells("f4")), moves="roll 11 11 11 11 11,reroll")
    assert (state.chance_key, state.board.saved(Bonus.REROLL)) == ("1.1", 0)
    assert finish_round(state)[0].chance_key == "2.0"


def test_single_cells_come_first_go_anywhere_and_chain():
    state = game(board(A=cells("h6"), B=cells("d4")), moves="roll 11 11 11 11 11,take A,draw A h7")
    assert {move.split()[0] for move in state.legal_moves()} == {"fill", "skip"}
    state = after(state, "fill B c4,fill C a5")
    assert state.owed == 1
    assert state.apply("skip").owed == 0


@pytest.mark.parametrize(
    ("lock", "key", "earned"), [("a3 a2 b3", "", 0), ("", "f2 g2 f3", 1), ("a3 a2 b3", "f2 g2 f3", 2)]
)
def test_a_locked_figure_needs_its_key_which_is_a_figure_too(lock, key, earned):
    assert len(board(C=cells(lock), D=cells(key)).saved_figures()) == earned


def test_three_complete_panels_end_the_game_in_mid_group():
    state = game(
        board(A=all_but(A, "h7"), B=all_but(B), C=all_but(C)), board(), moves="roll 11 11 11 11 11,take A"
    )
    state = state.apply("draw A h7")
    assert (state.over, state.result().winners, state.legal_moves()) == (True, (0,), [])


def test_after_a_third_error_everyone_is_active_equally_often():
    state = game(board(), board(errors=3), board(), round_number=4)
    rounds = []
    while not state.over:
        rounds.append(state.round)
        state, _ = finish_round(state)
    assert rounds == [4, 5, 6]


def test_ties_go_to_b_then_c_then_d_and_are_then_shared():
    def winners(*boards):
        return replace(game(*boards), over=True).result().winners

    row, section, stars = C_ROWS[4], PANELS[E].sections[0].cells, cells("c1 c4")
    assert winners(board(C=row), board(B=cells("a3 b3 c3 d3 e3 f3 g3 h3 i3 j3"))) == (1,)
    assert winners(board(D=stars), board(C=row)) == (1,)
    assert winners(board(E=section), board(D=stars)) == (1,)
    assert winners(board(D=stars), board(), board(D=stars)) == (0, 2)


@pytest.mark.parametrize("seats", [1, 3])
def test_pieces_never_overlap_and_no_bonus_is_overspent(seats):
    for state in random_game("pletrix", seats, seed=seats).states:
        for each in state.boards:
            assert sum(piece.cells.bit_count() for piece in each.pieces) == sum(
                map(int.bit_count, each.filled)
            )
            assert min(map(each.saved, Bonus)) >= 0
            assert all(map(each.has_earned, each.spent))
