"""Every way to play, from the deal to the result."""

from PySide6.QtCore import Qt

from boardgames.engine.session import Session
from boardgames.games.lost_cities.ai.player import judge
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.host.places import DRAW_PILE, expedition, in_hand, seat_place
from boardgames.games.lost_cities.host.tutorial import tutorial
from tests.app.helpers import click
from tests.games.lost_cities.models.positions import (
    COUPLE,
    FOUR_PEOPLE,
    SOLO,
    TEAMS,
    dealt,
    last_turn,
    record,
)
from tests.hosting import moves_of, session_of, state_of

Key = Qt.Key


def test_three_rounds_against_the_computer_by_clicks_drags_and_keys(at):
    at.open(record(SOLO))
    end = at.table.end_screen
    for number, way in enumerate(("click", "drag", "keys"), 1):
        at.play_round(way)
        match, pad = state_of(at.model), end.sheet.content[0]
        assert (match.round, end.sheet.isVisible()) == (number, True)
        assert sum(score(right) for _, (_, right) in pad.rows) == match.result().parts[0][-1]
        assert end.totals.content[1:] == match.result().totals[::-1]
        if not match.over:
            click(end.buttons["next"])
            at.wait(lambda: state_of(at.model).to_move is not None)
    assert pad.won == tuple(side in match.result().winners for side in (1, 0))
    assert not session_of(at.model).record.assisted
    click(end.buttons["rematch"])
    assert not state_of(at.model).over


def test_two_people_by_the_keyboard_alone(at):
    at.open(record(COUPLE, rounds=1))
    at.play_round("keys")
    assert state_of(at.model).over
    assert at.window.focusWidget() is at.table.end_screen.buttons["rematch"]


def test_teams_with_six_suits_and_passing(at):
    at.open(dealt(TEAMS, rounds=1, suits=6, counting=True))
    at.make("pass Y0 Y0")
    assert state_of(at.model).hands[2][:2] == (("Y", 0), ("Y", 0))
    at.play_round("click")
    assert state_of(at.model).over


def test_a_hand_stays_covered_until_its_owner_asks(at):
    at.open(dealt(COUPLE))
    at.make("play Y5 deck")
    assert [str(at.model.view.hand[position]) for position in at.model.new_cards] == ["G10"]
    at.check()
    at.keys(Key.Key_1, Key.Key_P)
    assert not at.model.picked
    at.wait(lambda: at.model.covered)
    assert at.table.buttons.uncover.text() == "Show Jun's Hand"
    at.check()
    at.click(DRAW_PILE)
    assert at.refusal == "First show your hand."
    at.click(in_hand(0))
    assert at.model.view.hand == state_of(at.model).hands[1]
    at.click(in_hand(0), expedition("Y", 1))
    at.keys(Key.Key_Escape)
    assert not at.model.covered and at.model.laid is None
    at.keys(Key.Key_C)
    assert at.model.covered
    at.check()


def test_open_hands_are_never_covered(at):
    at.open(dealt(COUPLE, open_hands=True))
    at.make("play Y5 deck")
    at.check()
    assert not at.table.buttons.uncover.isVisible()
    assert sum(item.placement.look.card is not None for item in at.table.cards.items) == 8 + 8 + 1


def test_passing_by_drag_and_by_keys_and_its_limit(at):
    at.open(dealt(FOUR_PEOPLE, open_hands=True))
    at.drag(in_hand(2), seat_place(2))
    at.drag(in_hand(4), seat_place(2))
    at.keys(Key.Key_G, Key.Key_1, Key.Key_8, Key.Key_Return)
    assert moves_of(at.model)[1:] == ("pass Y5 B3", "pass Y9 R7")
    at.keys(Key.Key_0, Key.Key_D, Key.Key_Return, Key.Key_1, Key.Key_P, Key.Key_5)
    assert moves_of(at.model)[3:] == ("discard R4 deck", "play Y3 R")
    assert not at.table.buttons.give.isEnabled()
    at.keys(Key.Key_G)
    assert at.refusal == "You must keep at least six cards."
    at.check()


def test_the_pad_can_be_put_aside_and_waits_for_the_player(at):
    at.open(last_turn(COUPLE))
    at.play_round("click")
    end = at.table.end_screen
    click(end.buttons["look"])
    assert not end.sheet.isVisible() and at.table.buttons.home.isVisible()
    click(end.buttons["pad"])
    assert end.sheet.isVisible() and state_of(at.model).round == 1
    at.keys(Key.Key_Return)
    at.wait(lambda: state_of(at.model).round == 2)
    assert at.window.focusWidget() is at.table
    at.check()


def test_same_deal_again_swaps_the_hands(at):
    at.open(last_turn(COUPLE, rounds=1))
    deal = moves_of(at.model)[0]
    at.play_round("click")
    click(at.table.end_screen.buttons["same_deal"])
    at.wait(lambda: moves_of(at.model))
    assert (moves_of(at.model), at.model.names) == ((deal,), ["Jun", "Mina"])


def test_the_tutorial_survives_wrong_clicks_and_ends_as_it_says(at):
    at.window.navigator.start_tutorial("lost-cities")
    model, pages = at.model, []
    at.wait(lambda: at.table.cards.items)
    while model.tutorial_step:
        pages.append(at.window.page.tutorial_bar.text.text())
        count, steps = model.moves_made, list(model.suggested())
        wrong = in_hand((steps[0].number + 3) % 8)
        at.click(DRAW_PILE, wrong)
        at.keys(Key.Key_D)
        assert "make the marked move" in at.refusal
        at.click(*steps[:2], expedition("W", 1))
        assert model.moves_made == count
        at.click(steps[2])
        at.wait(lambda: model.persons_turn or state_of(model).over)
        at.check()
    assert len(set(pages)) == 9
    assert state_of(model).result().totals == (27, 23)
    assert "27 to 23" in at.window.page.tutorial_bar.text.text()


def test_expert_finds_every_move_of_the_tutorial_sound():
    script = tutorial()
    match = Session(script.record).state
    for step in script.steps:
        if match.to_move == 0:
            assert judge(match.view(0), step.move).loss < 2, step.move
        match = match.apply(step.move)


def test_a_tutorial_that_was_left_goes_on_where_it_stood(at):
    at.window.navigator.start_tutorial("lost-cities")
    at.window.navigator.go_home()
    assert at.window.context.library.unfinished() == []
    at.window.navigator.start_tutorial("lost-cities")
    at.wait(lambda: at.table.cards.items)
    at.click(*at.model.suggested())
    at.wait(lambda: at.model.persons_turn)
    at.window.navigator.go_home()
    assert "Tutorial" in at.window.page.shelf.cards[0].mark
    at.window.navigator.start_tutorial("lost-cities")
    assert at.model.tutorial_step.move == "play G8 deck"
    assert len(at.window.context.library.unfinished()) == 1
