"""Reviews in the background."""

import os
import sys

import pytest
from PySide6.QtCore import QProcess, QTimer

from boardgames.ai.requests import Request
from boardgames.app import reviewer as module
from tests.app.helpers import PATIENCE, click
from tests.coach.erring import keep_game
from tests.random_games import new_session, random_game


@pytest.fixture
def reviewer(window, monkeypatch):
    monkeypatch.setattr(module, "QUIET_MS", 0)
    return window.navigator.reviewer


def working(reviewer):
    """The ids of its processes."""
    return [each.processId() for each in reviewer.findChildren(QProcess) if each.processId()]


def test_a_finished_game_is_reviewed_and_gives_habits_and_a_puzzle_and_then_nothing_runs(
    window, reviewer, qtbot
):
    window.context.set_playing("P0")
    window.navigator.play(random_game("pletrix", 1).record)
    qtbot.waitUntil(lambda: bool(working(reviewer)), timeout=PATIENCE)
    window.navigator.show_learn("pletrix")
    habits = window.page.habits
    assert "Studying 1 game" in habits.empty.text()
    qtbot.waitUntil(habits.rows[0].isVisible, timeout=4 * PATIENCE)
    qtbot.wait(20)
    assert not working(reviewer) and not any(timer.isActive() for timer in reviewer.findChildren(QTimer))

    click(window.page.puzzles_button)
    page = window.page
    qtbot.waitUntil(lambda: page.queue.new()[0].is_own, timeout=4 * PATIENCE)
    click(page.skip_button)
    assert page.series.current.puzzle.is_own and page.kicker.text().startswith("From your game of")


def test_it_takes_the_newest_at_low_priority_and_gives_way_to_all_thinking(window, reviewer, worker, qtbot):
    def resumes():
        qtbot.waitUntil(lambda: bool(working(reviewer)), timeout=PATIENCE)
        return reviewer._current[0].id

    window.context.set_playing("Mina")
    newest = [keep_game(window.context.library, day, reviewed=False) for day in (1, 2)][-1]
    window.navigator.show_learn("lost-cities")
    assert resumes() == newest
    if sys.platform != "win32":
        least = min(os.nice(0) + 10, 19)
        qtbot.waitUntil(
            lambda: os.getpriority(os.PRIO_PROCESS, *working(reviewer)) >= least, timeout=PATIENCE
        )
    worker.ask(Request("lost-cities"), lambda _: None, lambda: None)
    assert not working(reviewer)
    assert resumes() == newest

    window.navigator.play(new_session("lost-cities", 2).record)  # A hint may be asked for at any moment.
    qtbot.wait(50)
    assert not working(reviewer)
    window.navigator.go_home()
    assert resumes() == newest
    window.close()
    qtbot.wait(20)
    assert not (working(reviewer) or reviewer.failed)
