"""What a phone is offered, and what its taps do."""

import pytest

from boardgames.engine.game import GameError
from boardgames.engine.session import Session
from boardgames.host.seats import Person, Phone
from tests.phones import positions
from tests.phones.seated import Seated
from tests.random_games import new_session, random_game


def refusal(table, seat, words, half=False):
    before = table.session.record, table.phones[seat].step
    with pytest.raises(GameError) as caught:
        table.tap(seat, words, half)
    assert (table.session.record, table.phones[seat].step) == before
    return str(caught.value)


def round_over(**more):
    return Seated(positions.round_over(), **more)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_seat_to_move_is_offered_exactly_the_legal_moves(seats):
    table = Seated(new_session("lost-cities", seats))
    for _ in range(12):
        mover = table.session.state.to_move
        expected = [tuple(table.session.state.legal_moves()) * (seat == mover) for seat in range(seats)]
        assert [table.offers(seat) for seat in range(seats)] == expected
        assert table.tap_any(mover) == table.session.moves[-1]
    assert any(move.startswith("pass") for move in table.session.moves) == (seats == 4)


def test_a_laid_card_is_saved_and_can_be_taken_back_before_the_draw():
    table = Seated(new_session("lost-cities", 2))
    whole, (first, *_, other) = table.offers(0), table.state(0).halves
    table.tap(0, first, half=True)
    assert table.saved.pending == first
    assert Seated(Session(table.saved)).offers(0) == table.offers(0) == (f"{first} deck", "undo")
    assert "You have laid a card" in refusal(table, 0, f"{other} deck")
    assert "You have laid a card" in refusal(table, 0, other, half=True)
    table.tap(0, "undo")
    assert table.offers(0) == whole and not table.saved.assisted


def test_a_refusal_says_why():
    table = Seated(new_session("lost-cities", 2))
    lay = table.state(0).halves[0]
    assert refusal(table, 1, f"{lay} deck") == "It is P0's turn."
    assert refusal(table, 0, f"{lay} B") == "That discard pile is empty."
    assert refusal(table, 0, "undo") == "There is nothing to undo."
    assert "isn't a move" in refusal(table, 0, lay)
    assert refusal(table, 0, "rematch") == refusal(table, 0, f"{lay} DECK") == "That isn't possible just now."


def test_a_second_tap_with_the_same_step_changes_nothing():
    table = Seated(new_session("pletrix", 1))
    phone = table.phones[0]
    table.tap(0, "continue")
    step, offer = phone.step, table.offers(0)[0]
    phone.act(step, offer)
    table.tap(0, "undo")
    assert offer in table.offers(0) and phone.step > step
    with pytest.raises(GameError, match="has changed"):
        phone.act(step, offer)


def test_a_step_from_before_a_restart_is_old():
    table = Seated(new_session("lost-cities", 2))
    step = table.phones[0].step
    table.tap_any(0)
    assert Seated(Session(table.saved)).phones[0].step > step


def test_each_phone_leaves_the_score_pad_in_its_own_time():
    table = round_over()
    assert table.offers(0) == table.offers(1) == ("continue",)
    step = table.phones[1].step
    table.tap(0, "continue")
    assert table.session.state.round == table.state(0).timeline.view(0).round == 2
    assert table.state(1).at_break and table.state(1).timeline.view(1).round == 1
    assert table.phones[1].step == step
    table.tap(1, "continue")
    assert table.state(table.session.state.to_move).acting


def test_somebody_at_the_score_pad_is_told_when_their_turn_has_come():
    table = round_over()
    starter = table.session.state.next_starter()
    assert not table.state(starter).called
    table.tap(1 - starter, "continue")
    assert table.state(starter).called and table.offers(starter) == ("continue",)


def test_each_take_back_is_told_to_every_phone_until_it_acts():
    table, told = Seated(random_game("lost-cities", 2, moves=6)), set()
    for _ in range(2):
        table.host.take_back()
        assert all("Take Back" in str(table.state(seat).message) for seat in (0, 1))
        told.add(table.state(0).message_number)
    table.tap_any(mover := table.session.state.to_move)
    assert len(told) == 2 and table.state(mover).message is None


def test_a_phone_never_takes_the_score_pad_from_a_person_at_the_computer():
    table = round_over(at_computer=[0])
    table.tap(1, "continue")
    assert table.host.at_break and table.state(1).waiting_for == (0,) and not table.offers(1)
    table.host.end_break()
    table.timer.run()
    assert table.state(1).timeline.view(1).round == 2


def test_a_rematch_is_offered_only_where_there_is_one():
    asked = []
    assert Seated(random_game("pletrix", 2)).offers(0) == ()
    Seated(random_game("pletrix", 2), rematch=lambda: asked.append(True)).tap(1, "rematch")
    assert asked == [True]


def test_the_dice_wait_for_the_active_person():
    table = Seated(new_session("pletrix", 2))
    assert (table.host.thrower, table.offers(0), table.offers(1)) == (0, ("continue",), ())
    table.host.throw(1)
    table.timer.run()
    assert table.session.moves == ()
    table.tap(0, "continue")
    assert table.session.moves[0].startswith("roll") and table.host.thrower is None


@pytest.mark.parametrize(
    ("person", "moves"), [(Person(), 1), (Person(throws=True), 0), (Phone(throws=False), 1)]
)
def test_waiting_dice_follow_the_seat(person, moves):
    table = Seated(new_session("pletrix", 2))
    table.host.reseat(0, person)
    table.timer.run()
    assert len(table.session.moves) == moves
