import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.games.pletrix.views import side_bar
from tests.app.helpers import PATIENCE, click
from tests.games.lost_cities.models.positions import SOLO, dealt
from tests.games.pletrix.models.games import MINA, ROLL, record
from tests.hosting import moves_of


def hint_for(window, qtbot, game):
    window.navigator.play(game)
    qtbot.waitUntil(lambda: window.page.model.can_hint, timeout=PATIENCE)
    window.page.model.ask_hint()
    window.page.model.answer_help(True)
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


@pytest.mark.parametrize("action", ["hint", "take_back", "review"])
def test_help_that_costs_a_medal_is_asked_about_once(window, qtbot, action):
    window.navigator.play(record([MINA], ROLL, "take D"))
    page, model = window.page, window.page.model
    while not model.can_take_back:
        model.submit(page.host.session.state.legal_moves()[0]) if model.persons_turn else model.throw()
        qtbot.waitUntil(lambda: model.persons_turn or model.throwing, timeout=PATIENCE)
    model.throw()
    qtbot.waitUntil(lambda: model.can_hint, timeout=PATIENCE)
    session, moves, question = page.host.session, moves_of(model), page.medal_question
    for _ in range(2):  # A second press is no yes.
        window.actions_by_name[action].trigger()
    assert question.isVisible() and not model.seeking_hint
    click(question.alone_button)
    assert question.isHidden() and (session.moves, session.record.assisted) == (moves, False)
    window.actions_by_name[action].trigger()
    click(question.help_button)
    qtbot.waitUntil(lambda: session.record.assisted, timeout=PATIENCE)
    window.navigator.resume(session)
    window.page.model.get_help(lambda: None)
    assert window.page.medal_question.isHidden()


def test_after_help_the_side_card_promises_no_record(window, qtbot, monkeypatch):
    said = []
    monkeypatch.setattr(side_bar, "paragraph", lambda painter, words, *rest: said.append(words))
    hint_for(window, qtbot, record([MINA], ROLL, "take D"))
    assert said[-1] == "With help, this game wins no medal and sets no record."
