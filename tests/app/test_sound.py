"""What the tables ask to be played. tests/sound covers the playing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.sound.mixer import takes
from tests.games.lost_cities.models.positions import COUPLE, dealt
from tests.games.lost_cities.views.driver import Driver
from tests.games.pletrix.models.games import MINA, ROLL, record
from tests.games.pletrix.views.hands import PATIENCE, Mouse
from tests.hosting import moves_of


@pytest.fixture
def heard(context, monkeypatch):
    names = []
    context.settings.set("muted", False)
    monkeypatch.setattr(context.sound, "send", lambda cue: cue.name and names.append(cue.name))
    yield names
    assert all(takes(name) for name in names)


def test_cards_are_heard_until_one_key_mutes_them(window, qtbot, heard):
    at = Driver(window, qtbot)
    at.open(dealt(COUPLE))
    at.make("play Y5 deck")
    assert heard == ["card_slide", "card_land", "card_slide"]
    at.keys(Qt.Key.Key_M)
    assert "The sound is off" in window.navigator.notices.text()
    at.make("play Y9 deck")
    assert len(heard) == 3
    at.keys(Qt.Key.Key_M)
    assert not window.context.sound.muted and not window.navigator.notices.text()


def test_the_dice_wait_for_their_thrower_and_then_rattle(window, qtbot, heard):
    window.context.settings.set("throw_dice", True)
    window.navigator.play(record([MINA]))
    qtbot.waitUntil(lambda: window.page.model.throwing, timeout=PATIENCE)
    assert not moves_of(window.page.model) and not heard
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: window.page.model.persons_turn, timeout=PATIENCE)
    assert heard == ["dice"]


def test_a_figure_clicks(window, qtbot, heard):
    window.navigator.play(record([MINA], ROLL))
    Mouse(qtbot, window.page.table).play("take D", "draw D e4")
    assert heard[:2] == ["take", "click"]
