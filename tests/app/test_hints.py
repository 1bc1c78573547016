import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.app.helpers import PATIENCE, click
from tests.games.lost_cities.models.positions import SOLO, dealt
from tests.games.pletrix.models.games import MINA, ROLL, record
from tests.hosting import moves_of


def hint_for(window, qtbot, game):
    window.play(game)
    qtbot.waitUntil(lambda: window.model.can_hint, timeout=PATIENCE)
    window.model.ask_hint()
    qtbot.waitUntil(lambda: window.model.hint is not None, timeout=PATIENCE)
    return window.model.hint.move


@pytest.mark.parametrize("game", [dealt(SOLO), record([MINA], ROLL, "take D")], ids=lambda game: game.game)
def test_the_hint_button_then_plays_the_hint(window, qtbot, game):
    move = hint_for(window, qtbot, game)
    click((window.table.buttons if game.game == "lost-cities" else window.table.side).hint)
    assert moves_of(window.model)[len(game.moves)] == move


def test_enter_draws_the_figure_where_the_hint_shows_it(window, qtbot):
    move = hint_for(window, qtbot, record([MINA], ROLL, "take D"))
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert moves_of(window.model)[2] == move
