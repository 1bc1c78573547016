"""A reason in the window: the way to its lesson, and stepping through what it speaks of."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.app.learn.lesson_page import LessonPage
from boardgames.app.review.page import ReviewPage
from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import lesson_positions, shipped_record
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from tests.app.helpers import EACH_GAME, PATIENCE, click
from tests.hosting import state_of
from tests.random_games import random_game

THEMES = {"lost-cities": "gifts", "pletrix": "roofs"}


def before_an_error(game):
    """A game that ends with the trap of a lesson."""
    return shipped_record(game, lesson_positions(game, THEMES[game])[0], Player("Mina"))


def trying(window, qtbot, record):
    """Try a Move on the last move of the game, with no review running."""
    window.navigator.review(Session(record))
    page = window.page
    page.review.stop()
    page.go_to(len(record.moves) - 1)
    click(page.own_button)
    assert page.trying.model.submit(record.moves[-1])
    qtbot.waitUntil(lambda: not page.trying.tries.judging, timeout=PATIENCE)
    return page


@pytest.mark.parametrize("game", EACH_GAME)
def test_a_reason_says_what_the_best_move_achieves_and_leads_to_its_lesson(game, window, qtbot):
    page = trying(window, qtbot, before_an_error(game))
    card, position = page.verdict, page.position
    assert card.merit.text() == str(GAMES[game].computer.scale().praise(card.verdict.merit))
    # The rest of an unfinished round would show hidden cards.
    assert card.step_button.isVisible() == (game == "pletrix")
    assert all(row.picture for row in card.rows[:2]) == (game == "pletrix")
    click(card.lesson_button)
    assert isinstance(window.page, LessonPage) and window.page.rule.key == THEMES[game]
    window.navigator.pages.back()
    assert isinstance(window.page, ReviewPage) and window.page.position == position


def test_both_moves_can_be_stepped_through_and_the_game_stays_as_it_was(window, qtbot):
    session = random_game("lost-cities", 2, {"rounds": 1}, levels=(None, "casual"))
    window.navigator.review(session)
    window.activateWindow()
    page, moves = window.page, session.moves
    qtbot.waitUntil(lambda: len(page.review.judged) > 6, timeout=PATIENCE)
    page.review.stop()
    error = next(each for each in page.review.judged if each.verdict and each.verdict.reason)
    page.go_to(error.index)
    click(page.verdict.step_button)
    sequel, before = page.sequel, session.states[error.index]
    for move in (error.verdict.move, error.verdict.best):
        click(sequel.which.buttons[move])
        qtbot.waitUntil(lambda: sequel.model.moves_made == error.index + 1, timeout=PATIENCE)
        assert sequel.model.timeline.view(None) == before.apply(move).view(None)
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Right)
        assert sequel.model.moves_made == error.index + 2
        while not sequel.model.view.over:
            assert sequel.model.view.viewer == error.seat and not sequel.model.marks
            sequel.step(7)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    assert page.sequel is None and page.table.isVisible() and page.strip.isVisible()
    assert (state_of(page.model), page.host.session.moves) == (before, moves)


def test_a_hint_leads_to_the_lesson_of_its_reason_and_back_to_the_game(window, qtbot):
    record = before_an_error("pletrix")
    window.navigator.play(replace(record, moves=record.moves[:-1]))
    page = window.page
    assert not page.table.side.lesson.isVisible()
    page.model.ask_hint()
    page.model.answer_help(True)
    qtbot.waitUntil(lambda: page.model.hint is not None, timeout=PATIENCE)
    page.host.assistant.hints[page.model.seat] = replace(page.model.hint, theme="roofs")
    page.model.changed.emit()
    click(page.table.side.lesson)
    assert window.page.rule.key == "roofs"
    window.navigator.pages.back()
    assert window.page.host.session.moves == record.moves[:-1]


def test_back_from_habits_and_puzzles_finds_the_review_as_it_was(window):
    window.navigator.review(random_game("lost-cities", 2, {"rounds": 1}, levels=(None, "casual")))
    page = window.page
    page.go_to(15)
    page.seats.setCurrentIndex(1)
    page.tabs.set_value("summary")
    page.summary.learn_button.clicked.emit()
    window.navigator.pages.back()
    assert (window.page.position, window.page.tabs.value(), window.page.seat) == (15, "summary", 1)
