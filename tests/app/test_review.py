import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.app.review.page import ReviewPage
from tests.app.helpers import EACH_GAME, PATIENCE, click, press
from tests.hosting import session_of, state_of
from tests.random_games import new_session, random_game


def finished(game):
    """Random moves, so there are mistakes to find."""
    if game == "pletrix":
        return random_game(game, 1)
    return random_game(game, 2, {"rounds": 1}, levels=(None, "casual"))


def reviewed(window, qtbot, session):
    window.play(session.record)
    press(qtbot, window, "Ctrl+R")
    return window.page


@pytest.mark.parametrize("game", EACH_GAME)
def test_from_the_end_to_the_costliest_move_and_a_practice_game(game, window, qtbot):
    session = finished(game)
    page = reviewed(window, qtbot, session)
    qtbot.waitUntil(lambda: not page.review.running, timeout=3 * PATIENCE)
    assert page.review.complete
    qtbot.waitUntil(lambda: not page.cancel_button.isVisible(), timeout=PATIENCE)

    click(page.summary.costliest[0])
    worst = max(page.review.mistakes(0), key=lambda entry: entry.loss)
    assert (state_of(page.model), page.model.suggestion) == (session.states[worst.index], worst.best)
    assert "mistake" in page.verdict.judgement.text()

    click(page.back_button)
    press(qtbot, window, "Ctrl+R")
    assert window.page.review.judged == page.review.judged and not window.page.review.running

    window.page.go_to(worst.index)
    click(window.page.verdict.try_button)
    practice = window.session.record
    assert (practice.kind, practice.moves) == ("practice", session.moves[: worst.index])
    assert window.model.persons_turn
    assert [entry.moves for entry in window.context.library.history()] == [len(session.moves)]


@pytest.mark.parametrize("game", EACH_GAME)
def test_stepping_by_keys_buttons_and_chart_works_without_a_review(game, window, qtbot):
    session = finished(game)
    page = reviewed(window, qtbot, session)
    click(page.cancel_button)
    assert not page.review.running
    for position in range(2, 25):
        press(qtbot, window, "Right")
        assert state_of(page.model) == session.states[position]
    click(page.steps["previous"])
    assert page.position == 23
    qtbot.mouseClick(page.chart, Qt.MouseButton.LeftButton, pos=QPoint(round(page.chart.x_of(40)), 50))
    assert state_of(page.model) == session.states[40]
    press(qtbot, window, "End")
    assert state_of(page.model).over and not page.verdict.try_button.isEnabled()


def test_closing_in_mid_review_keeps_the_game_and_what_was_judged(window, qtbot):
    page = reviewed(window, qtbot, random_game("lost-cities", 2, {"rounds": 5}))
    qtbot.waitUntil(lambda: len(page.review.judged) > 2, timeout=PATIENCE)
    window.close()
    assert len(window.context.library.load_review(session_of(page.model))) == len(page.review.judged)
    assert len(window.context.library.history()) == 1


def test_an_unfinished_game_offers_no_look_ahead_and_becomes_assisted(window, qtbot):
    page = reviewed(window, qtbot, random_game("lost-cities", 2, moves=11, levels=(None, "casual")))
    assert isinstance(page, ReviewPage) and not page.verdict.try_button.isEnabled()
    click(page.back_button)
    assert window.session.record.assisted and window.model.moves_made == 11


def test_a_game_without_moves_gets_a_plain_message(window, qtbot):
    page = reviewed(window, qtbot, new_session("pletrix", 1))
    assert not isinstance(page, ReviewPage) and "nothing to review" in window.notices.text()
