"""Nobody queues in Pletrix: those who get the last group draw it at the same time."""

import re
from dataclasses import replace

import pytest

from boardgames.engine.game import GameError
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.host.seats import Person
from boardgames.phones import snapshot
from boardgames.storage.folders import Folders
from tests.phones import positions
from tests.phones.seated import Seated
from tests.random_games import new_session


def last_group_known(**more):
    """Seat 1 has chosen, and seats 2 and 3 get the last group."""
    return Seated(positions.last_group_known(), **more)


def board(table, seat):
    return table.state(seat).timeline.view(seat).boards[seat]


def finish_at_computer(table, seat):
    while table.host.is_turn_of(seat) and table.session.state.round == 1:
        table.host.offer(seat, table.session.state.legal_moves()[0])
        table.timer.run()


def test_moves_are_entered_in_seat_order_whoever_finishes_first():
    table = last_group_known()
    before = table.session.moves
    assert [table.state(seat).acting for seat in range(4)] == [False, True, True, True]
    third, second = table.finish_turn(3), table.finish_turn(2)
    assert table.saved.moves == before
    assert table.state(3).waiting_for == (1,) and len(board(table, 3).pieces) >= 2
    take = f"take {'ABCDE'[table.session.state.on_offer()[0]]}"
    first = table.finish_turn(1)
    assert table.saved.moves == (*before, *first, take, *second, take, *third)
    assert table.session.state.round == 2 and not any(Folders.default().early_moves.iterdir())


def test_in_a_whole_game_nobodys_tap_changes_the_step_of_another_who_is_drawing():
    table, at_once = Seated(new_session("pletrix", 4)), 0
    while not table.session.state.over:
        steps = {seat: phone.step for seat, phone in table.phones.items() if phone.state.offers}
        seat = table.chance.choice(list(steps))
        table.tap(seat, table.chance.choice(table.offers(seat)[-3:]))
        assert table.phones[seat].step > steps.pop(seat)
        assert table.session.state.over or steps == {other: table.phones[other].step for other in steps}
        at_once += bool(steps)
    assert at_once > 20 and Session(table.saved).state == table.session.state


def test_undo_works_until_end_turn():
    table = last_group_known()
    blank = board(table, 3)
    assert "undo" not in table.offers(3)
    table.tap_any(3)
    table.tap(3, "undo")
    assert board(table, 3) == blank and table.host.early.seats == []
    table.finish_turn(3)
    with pytest.raises(GameError):
        table.tap(3, "undo")


def test_a_half_made_turn_goes_on_when_its_time_comes():
    table = last_group_known()
    table.tap_any(2)
    step, drawn = table.phones[2].step, board(table, 2)
    table.finish_turn(1)
    assert table.session.state.boards[2] == drawn and table.phones[2].step == step
    table.tap(2, "undo")
    assert table.session.state.boards[2].pieces == ()


def test_early_moves_outlast_a_restart():
    table = last_group_known()
    table.tap_any(2)
    table.finish_turn(3)
    again = Seated(Session(table.saved))
    for seat in (2, 3):
        assert (board(again, seat), again.offers(seat)) == (board(table, seat), table.offers(seat))
    # They count even if nobody is on a phone any more.
    alone = Seated(Session(table.saved), at_computer=range(4))
    finish_at_computer(alone, 1)
    finish_at_computer(alone, 2)
    assert alone.session.state.round == 2 and alone.session.state.boards[3] == board(table, 3)


def test_an_early_move_or_undo_that_cannot_be_saved_is_refused_and_can_be_tried_again():
    table, warned = last_group_known(), []
    table.warn = warned.append
    table.tap_any(2)
    folder, kept = Folders.default().early_moves, Folders.default().root / "kept"
    table.tap_any(3)
    folder.rename(kept)
    folder.write_text("A file is in the way.")
    before = board(table, 2), table.phones[2].step, snapshot.body(table.state(0))
    for words in (table.offers(2)[0], "undo"):
        with pytest.raises(GameError, match="couldn't save that move"):
            table.tap(2, words)
        assert (board(table, 2), table.phones[2].step, snapshot.body(table.state(0))) == before
    assert len(warned) == 2
    folder.unlink()
    kept.rename(folder)
    table.tap_any(2)
    assert board(Seated(Session(table.saved)), 2) == board(table, 2) != before[0]


def test_all_phones_agree_on_every_sheet_and_on_who_is_awaited():
    table, at_once = Seated(new_session("pletrix", 5)), 0
    while table.session.state.round < 4:
        ready = [seat for seat in table.phones if table.offers(seat)]
        bodies = [snapshot.body(table.state(seat)) for seat in table.phones]
        sheets = [[(sheet["total"], sheet["panels"]) for sheet in body["table"]["sheets"]] for body in bodies]
        assert all(each == sheets[0] for each in sheets)
        for body in bodies:
            assert [seat for seat, player in enumerate(body["players"]) if player["awaited"]] == ready
            named = list(map(int, re.findall(r"P(\d)", body["prompt"]["title"])))
            assert body["yourTurn"] or named == ready
        at_once += len(ready) > 1
        table.tap_any(table.chance.choice(ready))
    assert at_once > 20


def test_a_crash_between_the_two_saves_enters_no_move_twice():
    table = last_group_known()
    table.tap_any(2)
    table.tap_any(3)
    (path,) = Folders.default().early_moves.iterdir()
    stale = path.read_bytes()
    table.finish_turn(1)
    path.write_bytes(stale)
    again = Seated(Session(table.saved))
    assert again.saved.moves == table.saved.moves and board(again, 3) == board(table, 3)


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": "boardgames-early-moves", "version": 1}'])
def test_a_damaged_file_of_early_moves_never_locks_the_game_out(damage):
    table = last_group_known()
    table.tap_any(2)
    next(Folders.default().early_moves.iterdir()).write_bytes(damage)
    assert Seated(Session(table.saved)).state(2).acting


def test_early_moves_of_another_position_are_passed_over():
    table = last_group_known()
    table.tap_any(2)
    renamed = replace(table.saved, players=table.saved.players[::-1])
    assert Seated(Session(renamed)).host.early.seats == []


def test_a_person_at_the_computer_blocks_nobody():
    table = last_group_known(at_computer=[1, 2])
    assert table.host.can_undo(1)
    table.finish_turn(3)
    assert table.state(3).waiting_for == (1, 2)
    assert not table.host.can_undo(1) and "already drawing" in str(table.host.why_no_undo(1))
    finish_at_computer(table, 1)
    finish_at_computer(table, 2)
    assert table.session.state.round == 2


def test_a_choice_on_a_phone_stands_once_others_have_their_group():
    table = last_group_known()
    with pytest.raises(GameError, match="already drawing"):
        table.tap(1, "undo")
    assert "undo" in last_group_known(at_computer=[2, 3]).offers(1)


def test_a_seat_that_comes_back_to_the_computer_keeps_its_early_moves():
    table = last_group_known()
    table.tap_any(2)
    drawn = board(table, 2)
    table.host.reseat(2, Person())
    table.finish_turn(1)
    assert table.host.is_turn_of(2) and table.session.state.boards[2] == drawn


def test_take_back_voids_early_moves_and_says_so():
    table = last_group_known(at_computer=[0, 1])
    table.tap_any(2)
    table.host.take_back()
    assert table.host.early.seats == [] and "taken back" in str(table.state(2).message)


def test_it_is_said_when_an_earlier_seat_ends_the_game_first():
    table = last_group_known()
    game = table.session.state
    last, panels = game.on_offer()[0], game.sheet.panels
    move = next(move for move in game.moves() if move.cells)
    # Seat 1 needs only this figure for its third panel.
    full = [panel for panel in range(5) if panel != move.panel][:2]
    filled = [each.cells if each.index in (*full, move.panel) else 0 for each in panels]
    filled[move.panel] &= ~move.cells
    nearly = replace(game.board, filled=tuple(filled))
    table.session.states[-1] = replace(game, boards=(game.boards[0], nearly, *game.boards[2:]))
    assert game.step.role == Role.NEXT
    table.finish_turn(2)
    assert board(table, 2).filled[last]
    table.tap(1, str(move))
    assert table.session.state.over and board(table, 2).pieces == ()
    assert (
        str(table.state(2).message) == "P1 ended the game before your turn, so your last figures don't count."
    )
