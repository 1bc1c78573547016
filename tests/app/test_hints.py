import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.app.helpers import PATIENCE, click
from tests.games.lost_cities.models.positions import SOLO, dealt
from tests.games.pletrix.models.games import MINA, ROLL, record
from tests.hosting import moves_of


def hint_for(window, qtbot, game):
    window.navigator.play(game)
    qtbot.waitUntil(lambda: window.page.model.can_hint, timeout=PATIENCE)
    window.page.model.ask_hint()
    qtbot.waitUntil(lambda: window.page.model.hint is not None, timeout=PATIENCE)
    return window.page.model.hint.move


@pytest.mark.parametrize("game", [dealt(SOLO), record([MINA], ROLL, "take D")], ids=lambda game: game.game)
def test_the_hint_button_then_plays_the_hint(window, qtbot, game):
    move = hint_for(window, qtbot, game)
    click((window.page.table.buttons if game.game == "lost-cities" else window.page.table.side).hint)
    assert moves_of(window.page.model)[len(game.moves)] == move


def test_enter_draws_the_figure_where_the_hint_shows_it(window, qtbot):
    move = hint_for(window, qtbot, record([MINA], ROLL, "take D"))
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert moves_of(window.page.model)[2] == move
