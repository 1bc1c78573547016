import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.app.review.page import ReviewPage
from boardgames.catalogue import GAMES
from tests.app.helpers import EACH_GAME, PATIENCE, click, press
from tests.hosting import session_of, state_of
from tests.random_games import new_session, random_game


def finished(game):
    """Random moves, so there are mistakes to find."""
    if game == "pletrix":
        return random_game(game, 1)
    return random_game(game, 2, {"rounds": 1}, levels=(None, "casual"))


def reviewed(window, qtbot, session):
    window.navigator.play(session.record)
    press(qtbot, window, "Ctrl+R")
    return window.page


def try_move(qtbot, board, move):
    assert board.model.submit(move)
    qtbot.waitUntil(lambda: not board.tries.judging, timeout=PATIENCE)


@pytest.mark.parametrize("game", EACH_GAME)
def test_from_the_takeaways_to_a_move_of_ones_own_a_practice_game_and_learn(game, window, qtbot):
    session = finished(game)
    page = reviewed(window, qtbot, session)
    qtbot.waitUntil(lambda: not page.review.running, timeout=3 * PATIENCE)
    qtbot.waitUntil(lambda: "You played like" in page.summary.level.text(), timeout=PATIENCE)
    assert all(row.isVisible() for row in page.summary.rows)

    click(page.summary.rows[0])
    position, verdict = page.position, page.review.at(page.position).verdict
    assert state_of(page.model) == session.states[position]
    assert (page.model.suggestion, page.model.advice.played) == (verdict.best, verdict.move)
    assert (page.model.marks, page.verdict.reason.text()) == (
        verdict.reason.marks,
        str(GAMES[game].computer.scale().explain(verdict.reason)),
    )
    assert "%" not in page.strip.chart.accessibleDescription()  # Only the verdict gives a chance of winning.
    other = next(place for place, each in enumerate(verdict.candidates) if each.move == verdict.move)
    click(page.verdict.rows[other])
    assert page.model.suggestion is None

    click(page.own_button)
    try_move(qtbot, page.trying, verdict.best)
    assert page.verdict.judgement.text() == "The best move"
    assert page.trying.model.moves_made == position
    click(page.own_button)

    click(page.try_button)
    practice = window.page.host.session.record
    assert (practice.kind, practice.moves, window.page.model.persons_turn) == (
        "practice",
        session.moves[:position],
        True,
    )
    assert [entry.moves for entry in window.context.library.history()] == [len(session.moves)]
    window.navigator.notices.notices[-1].accept()
    page = window.page
    assert (page.position, page.review.complete, page.review.running) == (position, True, False)

    click(page.tabs.buttons["summary"])
    click(page.summary.learn_button)
    assert window.page.game == game
    click(window.page.back_button)
    assert isinstance(window.page, ReviewPage)


@pytest.mark.parametrize("game", EACH_GAME)
def test_stepping_by_keys_buttons_list_and_chart_works_without_a_review(game, window, qtbot):
    session = finished(game)
    page = reviewed(window, qtbot, session)
    click(page.cancel_button)
    assert not page.review.running
    choices = [index for index, state in enumerate(session.states[:30]) if len(state.legal_moves()) > 1]
    for position in choices[1:12]:
        press(qtbot, window, "Right")
        assert state_of(page.model) == session.states[position]
    click(page.strip.steps["previous"])
    assert page.position == choices[10]
    assert page.moves.lines[page.moves.currentRow()].position == choices[10]
    place = page.moves.visualItemRect(page.moves.itemAt(60, 12))
    line = page.moves.lines[page.moves.indexAt(place.center()).row()]
    qtbot.mouseClick(page.moves.viewport(), Qt.MouseButton.LeftButton, pos=place.center())
    assert page.position == line.position
    chart = page.strip.chart
    qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(round(chart.x_of(choices[-1])), 50))
    assert state_of(page.model) == session.states[choices[-1]]
    press(qtbot, window, "End")
    assert state_of(page.model).over and not page.try_button.isEnabled()


def test_a_finished_match_shows_the_count_both_hands_and_the_pad(window, qtbot):
    session = finished("lost-cities")
    page = reviewed(window, qtbot, session)
    click(page.cancel_button)
    assert (page.model.view.cards_left, page.model.view.known[1]) == (44, ())
    page.strip.hands.click()
    assert page.model.view.known[1] == session.states[1].hands[1]
    click(page.strip.pad_button)
    assert page.table.end_screen.is_open


def test_closing_in_mid_review_keeps_the_game_and_what_was_judged(window, qtbot):
    page = reviewed(window, qtbot, random_game("lost-cities", 2, {"rounds": 5}))
    qtbot.waitUntil(lambda: len(page.review.judged) > 2, timeout=PATIENCE)
    window.close()
    assert len(window.context.library.load_review(session_of(page.model))) == len(page.review.judged)
    assert len(window.context.library.history()) == 1


def test_an_unfinished_game_offers_no_look_ahead_and_becomes_assisted(window, qtbot):
    page = reviewed(window, qtbot, random_game("lost-cities", 2, moves=5, levels=(None, "casual")))
    qtbot.waitUntil(lambda: not page.review.running, timeout=PATIENCE)
    page.go_to(1)
    assert page.own_button.isEnabled() and not page.try_button.isEnabled()
    assert page.model.view.cards_left is None and not page.strip.hands.isVisible()
    page.go_to(2)
    assert not page.own_button.isEnabled() and not any(row.isVisible() for row in page.verdict.rows)
    click(page.back_button)
    assert window.page.host.session.record.assisted and window.page.model.moves_made == 5


def test_a_game_without_moves_gets_a_plain_message(window, qtbot):
    page = reviewed(window, qtbot, new_session("pletrix", 1))
    assert not isinstance(page, ReviewPage) and "nothing to review" in window.navigator.notices.text()
