"""The Pletrix model without a table: the hand, the ghost, undo, advice and words."""

from dataclasses import replace

import pytest

from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.cells import bit, cell_names
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet import A, B, C, D, E
from boardgames.games.pletrix.host import ending
from boardgames.games.pletrix.host.ghost import Aim, Pointer
from boardgames.games.pletrix.host.prompt import closing_label, group_status, round_steps
from boardgames.games.pletrix.host.signs import key_name
from boardgames.games.pletrix.host.wording import cell_notes
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.models.table_prompt import table_prompt
from boardgames.host.host import Update
from boardgames.language import speaking
from boardgames.models.game_model import Advice
from tests.games.pletrix.models.games import BEGINNER, JUN, MINA, ROLL, orbit_with, played_until, record
from tests.hosting import forced_move, moves_of, new_model, session_of

FIRST_GROUP = ("take D", "draw D e4", "draw D f4 g4", "done")
SECOND_GROUP = ("take E", "draw E a1 b1", "draw E a2 b2", "done")
TURN = (ROLL, *FIRST_GROUP, *SECOND_GROUP, "aside A")


@pytest.fixture
def model_of(worker):
    def make(players, *moves, sheet=None):
        return new_model(PletrixModel, Session(record(players, *moves, sheet=sheet)), worker, "off")

    return make


def test_either_figure_can_be_drawn_first_and_the_other_comes_to_hand(model_of):
    model = model_of([MINA], ROLL)
    model.choose_group(B, die=1)
    model.aim_at(Aim(B, 4, 1))
    model.draw()
    assert moves_of(model)[-1] == "draw B e2"
    assert model.hand.figure.bit_count() == 4


def test_the_lit_cells_are_those_that_a_legal_move_covers(model_of):
    model = model_of([MINA], ROLL, "take E")
    covered = {cell for move in model.view.legal_moves() for cell in move.split()[2:]}
    assert {panel: set(cell_names(cells)) for panel, cells in model.lit().items()} == {E: covered}


def test_pointing_at_a_group_lights_its_panel(model_of):
    model = model_of([MINA], ROLL)
    model.point_at(D)
    assert {p: cell_names(cells) for p, cells in model.lit().items()} == {
        D: ["e3", "e4", "f4", "c5", "d5", "d6"]
    }


def test_in_c_the_ghost_lands_wherever_the_pointer_is_in_the_column(model_of):
    model = model_of([MINA], "roll 11 11 44 11 11", "take C", "draw C a4 b4 a5 b5")
    for row in range(-1, 6):
        model.aim_at(Aim(C, 1, row))
        assert (str(model.ghost.move), model.ghost.refusal) == ("draw C b2 c2 b3 c3", None)
    model.draw()
    for move in ("done", "take A", "draw A a4", "draw A b4", "done", "roll 11 11 42 11 11", "take C"):
        session_of(model).play(move)
    model.follow(Update.JUMP)
    model.turn_figure()
    model.aim_at(Aim(C, 1, 0))
    assert "stick out at the top" in str(model.ghost.refusal)


def test_the_ghost_stays_inside_the_columns_and_rows_of_its_panel(model_of):
    model = model_of([MINA], ROLL, "take E")
    model.aim_at(Aim(E, -3, -3))
    assert str(model.ghost.move) == "draw E a1 b1"
    model.aim_at(Aim(E, 30, 4))
    assert str(model.ghost.move) == "draw E i5 j5"


@pytest.mark.parametrize("point", [(4.1, 1.1), (5.0, 2.0), (5.9, 2.9)])
def test_the_ghost_slides_to_a_legal_place_under_the_pointer(model_of, point):
    model = model_of([MINA], ROLL, "take B")
    model.aim_at(Pointer(B, *point))
    assert (str(model.ghost.move), model.ghost.refusal) == ("draw B e2 f2 e3 f3", None)
    model.aim_at(Pointer(B, 1.0, 1.0))
    assert str(model.ghost.move) == "draw B a1 b1 a2 b2" and model.ghost.refusal


def test_jumping_visits_every_legal_place_once(model_of):
    model = model_of([MINA], "roll 66 11 11 11 11", "take A")
    seen = []
    for _ in model.view.legal_moves():
        model.jump()
        seen.append(str(model.ghost.move))
    assert sorted(seen) == sorted(model.view.legal_moves())


def test_a_figure_that_fits_only_turned_comes_to_hand_turned(model_of):
    model = model_of(
        [MINA], "roll 22 11 11 11 11", "take A", sheet=orbit_with(A={"cells": ["#"] * 4, "start": ["a1"]})
    )
    model.aim_at(Aim(A, 0, 0))
    assert (str(model.ghost.move), model.ghost.refusal) == ("draw A a1 a2", None)


def test_undo_is_free_through_the_whole_turn_and_skips_forced_moves(model_of):
    model = model_of([MINA, JUN], *TURN[:-1])
    model.choose_group(A)
    counts = []
    while model.can_undo:
        model.undo()
        counts.append(model.moves_made)
    assert counts == [9, 7, 6, 5, 3, 2, 1]
    assert not session_of(model).record.assisted


def test_after_end_turn_only_take_back_returns_and_it_marks_the_game(model_of):
    model = model_of([MINA, JUN], *TURN)
    assert (model.can_undo, model.viewer) == (False, 1)
    model.take_back()
    assert (moves_of(model), model.viewer, session_of(model).record.assisted) == (TURN[:-1], 0, True)


def test_undo_stops_at_a_re_roll(model_of):
    sheet = orbit_with(A={"cells": ["####"], "start": ["a1"], "bonus": {"a1": "reroll"}})
    first_round = ("roll 11 11 11 11 22", "take A", "draw A a1", "draw A b1", "done", *SECOND_GROUP)
    model = model_of([MINA], *first_round, ROLL, "reroll", ROLL, "take B", sheet=sheet)
    model.undo()
    assert moves_of(model)[-2:] == ("reroll", ROLL) and not model.can_undo
    model.take_back()
    assert "reroll" not in moves_of(model) and session_of(model).record.assisted


def test_the_set_aside_step_shows_what_the_rivals_are_left_with(model_of):
    model = model_of([MINA, JUN, BEGINNER], *TURN[:-1])
    model.point_at(B)
    captions = [group_status(model.situation, panel).caption for panel in range(5)]
    assert captions == ["Left for rivals", "Set aside", "Left for rivals", "Mina", "Mina"]
    assert table_prompt(model).detail.startswith("Jun would choose between A (both fit) and C (both fit).")
    assert [(step.group, step.current) for step in round_steps(model.situation)][:3] == [
        (D, False),
        (E, False),
        (None, True),
    ]


def test_the_last_group_is_taken_without_asking_and_shows_who_gets_it(model_of):
    jun = ("take B", "draw B e2", "draw B e3 f3 e4 f4", "done")
    model = model_of([MINA, JUN, BEGINNER], *TURN, *jun)
    assert forced_move(model) == "take C"
    assert group_status(model.situation, C).caption == "Mumu"
    person = model_of([MINA, JUN, Player("Ara")], *TURN, *jun, "take C")
    assert table_prompt(person).title == "Ara: Draw 2 figures in panel C"
    assert table_prompt(person).detail.startswith("You get the last group.") and not person.can_undo


def stuck_in_a(model_of, row, bonus):
    """A dot is drawn on the bonus cell of a panel one row high, and the square fits nowhere."""
    sheet = orbit_with(A={"cells": [row], "start": ["a1"], "bonus": bonus})
    return model_of([MINA], "roll 14 11 11 11 11", "take A", "draw A a1", sheet=sheet)


def test_when_nothing_fits_the_table_says_so(model_of):
    model = stuck_in_a(model_of, "##", {})
    assert (table_prompt(model).title, model.hand) == ("Nothing more fits in panel A", None)
    assert (closing_label(model.situation), forced_move(model)) == ("Mark Error", None)


def test_a_bonus_that_spares_the_error_is_pointed_out(model_of):
    model = stuck_in_a(model_of, "##", {"a1": "copy"})
    assert "A saved bonus can still spare you the error: Copy." in table_prompt(model).detail
    model.use(Verb.COPY)
    model.choose_die(0)
    model.jump()
    model.draw()
    model.finish()
    assert (moves_of(model)[-1], model.board.errors) == ("done", 0)


def test_a_bonus_that_only_scores_is_not_said_to_spare_the_error(model_of):
    model = stuck_in_a(model_of, "###", {"a1": "copy"})
    assert "Before you mark the error, you can still use: Copy." in table_prompt(model).detail


def test_a_chain_of_bonuses_stays_listed_until_it_ends(model_of):
    sheet = orbit_with(
        A={"cells": ["#####"], "start": ["a1"], "bonus": {"a1": "1", "b1": "2", "c1": "double"}}
    )
    model = model_of(
        [MINA], "roll 11 11 11 11 11", "take A", "draw A a1", "fill A b1", "fill A c1", sheet=sheet
    )
    assert table_prompt(model).title == "Fill 1 single cell"
    assert table_prompt(model).detail.startswith("Earned: 1 single cell, 2 single cells, Double.")


def test_what_the_rivals_drew_stays_marked_until_the_next_turn_ends(model_of):
    rival = (
        "take B",
        "draw B e2",
        "draw B e3 f3 e4 f4",
        "done",
        ROLL,
        *FIRST_GROUP,
        *SECOND_GROUP,
        "aside A",
    )
    model = model_of([MINA, BEGINNER], *TURN, *rival, "take B", "draw B e2")
    assert [len(pieces) for pieces in model.news] == [0, 6]


def test_locks_and_keys_explain_each_other(model_of):
    board = model_of([MINA], ROLL).board
    key = key_name(next(h.key for h in board.sheet.panels[C].highlights if h.cells & bit(0, 1)))
    assert cell_notes(board, C, 0, 1) == [f"Locked figure: to earn it, fill it and also its key {key} in D."]
    assert f"It is the key to the locked figure {key} in C." in cell_notes(board, D, 5, 1)


def test_the_readout_names_the_dice_and_every_empty_cell(model_of):
    sections = dict(model_of([MINA, JUN], ROLL, *FIRST_GROUP[:2]).readout())
    assert "Group D: dot and domino. Mina" in sections["Dice"]
    assert "D, row 4, empty: a4 b4 c4 f4 g4 h4" in sections["Mina's sheet"]
    assert "Still to draw in D: domino" in sections["Round 1"]


@pytest.mark.parametrize(
    ("alike", "winners", "words"), [(True, (0, 1), "so are B, C and D"), (False, (1,), "higher score in B")]
)
def test_a_tie_is_explained(model_of, alike, winners, words):
    game = model_of([MINA, JUN], ROLL).view
    star = next(cell for cell, value in game.sheet.panels[D].stars if value == 2)
    mina = replace(game.boards[0], filled=(0, 0b1, 0, star, 0))
    jun = mina if alike else replace(mina, filled=(0, 0b111, 0, 0, 0))
    game = replace(game, boards=(mina, jun), over=True)
    assert game.result().winners == winners
    assert words in ending.footnote(game, None)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_position_of_a_game_has_its_words_and_the_end_is_announced(worker, language):
    session = played_until([MINA, JUN, BEGINNER], lambda game: game.over)
    with speaking(language):
        model = new_model(PletrixModel, session, worker, "off")
        for index, move in enumerate(session.moves):
            model.show_position(index, Advice(move))
            assert model.names[session.states[index].step.seat] in model.describe(index)
            assert str(model.phrase(move)) in table_prompt(model).title
        assert not ending.warning(session.states[5], model.names)
        assert ending.warning(session.states[-2], model.names)
