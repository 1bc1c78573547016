"""Whatever cuts in, the scene ends up showing exactly what the model holds."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from boardgames.engine.record import record_bytes
from boardgames.games.lost_cities.host.places import DRAW_PILE, discard_pile, expedition, in_hand, seat_place
from boardgames.household.library import Library
from boardgames.views.common.motion import Motion
from tests.app.helpers import click, open_dialog, press
from tests.games.lost_cities.models.positions import COUPLE, FOUR_PEOPLE, SOLO, dealt
from tests.hosting import moves_of, session_of, state_of

DESERT = expedition("Y", 0)


def test_escape_in_mid_drag(at):
    at.open(dealt(SOLO), "fast")
    at.lift(in_hand(2), DESERT)
    assert at.table.pointer.carried.box.contains(at.table.mapToScene(at.point(DESERT)))
    at.keys(Qt.Key.Key_Escape)
    at.let_go(DESERT)
    assert (at.model.laid, at.model.picked) == (None, [])
    at.check()


def test_escape_while_dragging_from_the_draw_pile_keeps_the_laid_card(at):
    at.open(dealt(SOLO))
    at.click(in_hand(2), DESERT)
    at.lift(DRAW_PILE, in_hand(3))
    at.keys(Qt.Key.Key_Escape)
    at.let_go(in_hand(3))
    assert (str(at.model.laid), at.model.moves_made) == ("play Y5", 1)
    at.check()


def test_a_double_click_counts_once(at):
    at.open(dealt(COUPLE, open_hands=True))
    for place in (in_hand(2), DESERT, DRAW_PILE):
        at.double_click(place)
        at.check()
    assert moves_of(at.model)[1:] == ("play Y5 deck",)
    assert at.refusal is None


def test_no_click_is_lost_in_an_animation(at):
    at.open(dealt(COUPLE), "fast")
    for move in ("discard Y0 deck", "play B4 Y", "discard Y0 deck", "discard Y0 deck", "play Y5 Y"):
        at.make(move)
        assert not at.table.at_rest
    at.check()


def test_a_resize_in_mid_animation_and_in_mid_drag(at):
    at.open(dealt(COUPLE, open_hands=True), "slow")
    at.make("play Y5 deck")
    assert not at.table.at_rest
    at.window.resize(1024, 600)
    at.wait(lambda: at.table.width() == 1024)
    at.check()
    at.lift(in_hand(0), expedition("Y", 1))
    at.window.resize(1400, 700)
    at.wait(lambda: at.table.width() == 1400)
    at.let_go(expedition("Y", 1))
    assert at.model.laid is None
    at.check()


@pytest.fixture
def thinking(at):
    """The person has moved, and Expert has been asked."""
    at.open(dealt(("Mina", "expert")), "slow")
    at.make("play Y5 deck")
    assert at.model.computers_turn
    return at


def test_take_back_while_the_computer_thinks(thinking):
    at = thinking
    at.click(in_hand(0))
    assert at.refusal == "It is Olga's turn."
    click(at.table.buttons.take_back)
    at.check()
    assert at.model.moves_made == 1 and session_of(at.model).record.assisted
    assert "Assisted" in at.table.scores.scoreboard.content
    at.window.context.pace.speed = "off"
    at.make("discard B3 deck")
    assert ("G", 10) in at.model.view.hand
    at.wait(lambda: at.model.persons_turn)
    assert at.model.moves_made == 3
    at.check()


def test_new_game_while_the_computer_thinks(thinking, qtbot):
    at, old = thinking, session_of(thinking.model)
    press(qtbot, at.window, "Ctrl+N")
    at.window.context.pace.speed = "off"
    click(open_dialog(at.window).start_button)
    left_at = old.moves
    at.wait(lambda: at.model.persons_turn)
    at.make(state_of(at.model).legal_moves()[0])
    at.wait(lambda: at.model.persons_turn)
    assert session_of(at.model) is not old and at.model.moves_made == 3
    assert at.window.context.library.load(old.record.id).moves == left_at
    at.check()


def test_open_while_the_computer_thinks(thinking, qtbot, tmp_path, monkeypatch):
    at, path = thinking, tmp_path / "other.boardgame"
    other = dealt(COUPLE, "discard W8 deck")
    path.write_bytes(record_bytes(other))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    press(qtbot, at.window, "Ctrl+O")
    at.wait(lambda: at.table.cards.items)
    at.check()
    assert moves_of(at.model) == other.moves


def test_quit_while_the_computer_thinks(thinking, qtbot):
    window, session = thinking.window, session_of(thinking.model)
    press(qtbot, window, "Ctrl+Q")
    assert not window.isVisible() and window.navigator.worker.process_id is None
    assert Library(window.context.folders).load(session.record.id).moves[1] == "play Y5 deck"


def test_a_laid_card_is_still_there_after_leaving(at):
    at.open(dealt(SOLO))
    at.click(in_hand(4), discard_pile("B"))
    game = session_of(at.model).record.id
    click(at.table.buttons.home)
    at.window.navigator.with_stored(game, at.window.navigator.resume)
    at.wait(lambda: at.table.cards.items)
    at.check()
    at.click(DRAW_PILE)
    assert moves_of(at.model)[1] == "discard B3 deck"


@pytest.mark.parametrize("way", ["button", "escape", "click", "drag", "right click"])
def test_a_laid_card_comes_back_for_free(at, way):
    at.open(dealt(SOLO))
    at.click(in_hand(2), DESERT)
    {
        "button": lambda: click(at.table.buttons.undo),
        "escape": lambda: at.keys(Qt.Key.Key_Escape),
        "click": lambda: at.click(DESERT),
        "drag": lambda: at.drag(DESERT, in_hand(2)),
        "right click": lambda: QTest.mouseClick(at.table.viewport(), Qt.MouseButton.RightButton),
    }[way]()
    assert at.model.laid is None and not session_of(at.model).record.assisted
    at.check()


def test_a_card_that_cannot_be_dragged_says_why(at):
    at.open(dealt(SOLO))
    at.drag(DRAW_PILE, in_hand(3))
    assert at.refusal == "First lay a card from your hand. Then you draw."
    at.check()


def advance_motion(table, ms):
    for motion in table.findChildren(Motion):
        if motion.running:
            motion.setCurrentTime(motion.currentTime() + ms)


@pytest.mark.parametrize("seats", [COUPLE, FOUR_PEOPLE])
def test_random_input_in_mid_animation(at, seats):
    dice, key = random.Random(0), Qt.Key
    at.open(dealt(seats, counting=True), "fast")
    keys = [key.Key_Escape, key.Key_Return, key.Key_Left, key.Key_Up, key.Key_Down, *"1249pdgcu"]
    anywhere = [DRAW_PILE, seat_place(0), seat_place(1), *map(in_hand, range(6)), *map(discard_pile, "YBW")]
    anywhere += [expedition(suit, side) for suit in "YR" for side in (0, 1)]

    def place():
        return dice.choice(dice.choice([anywhere, *[list(at.model.targets()) or anywhere[3:9]] * 2]))

    actions = [
        *[lambda: at.click(place())] * 6,
        *[lambda: at.keys(dice.choice(keys))] * 3,
        lambda: at.double_click(place()),
        lambda: at.drag(place(), place()),
        lambda: (at.lift(place(), place()), at.keys(dice.choice(keys)), at.let_go(place())),
        lambda: advance_motion(at.table, 20),
    ]
    for step in range(1, 161):
        dice.choice(actions)()
        if step % 40 == 0:
            at.check()
            at.model.take_back()
            at.check()
    assert at.model.moves_made > 3
