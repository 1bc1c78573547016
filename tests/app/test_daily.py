"""The daily challenge, from the home screen to the medal."""

import hashlib
import json
import time
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from boardgames.ai.requests import PlayOutRequest
from boardgames.app.daily import page as daily_page
from boardgames.app.review.practice import PracticePage
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player, record_bytes
from boardgames.engine.session import Session
from boardgames.household.daily import challenge, difficulty, medal
from tests.app.helpers import PATIENCE, click
from tests.hosting import session_of

DAY = date(2026, 12, 25)


def played_by(level, game, day):
    return list(PlayOutRequest(game, challenge(game, day, Player("Computer", level))).answers())[-1]


@pytest.mark.parametrize(
    ("game", "day", "digest"),
    [
        ("lost-cities", DAY, "99d9d471"),
        ("lost-cities", date(2028, 2, 29), "27083bc4"),
        ("pletrix", DAY, "2d30078b"),
        ("pletrix", date(2027, 1, 3), "0128657c"),
    ],
)
def test_a_date_gives_the_same_sheet_luck_and_rival_for_ever(game, day, digest):
    record = played_by("novice", game, day)
    assert hashlib.sha256(json.dumps([record.options, record.moves]).encode()).hexdigest()[:8] == digest


def test_the_week_gets_harder_and_medals_go_by_the_distance_from_expert():
    assert [difficulty(date(2026, 12, day)) for day in range(21, 28)] == [0, 0, 1, 1, 1, 2, 2]
    assert [medal("pletrix", own, 250) for own in (0, 199, 200, 229, 230, 260)] == [0, 0, 1, 1, 2, 2]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The zone can't be changed")
def test_today_is_the_local_date(monkeypatch):
    days = []
    for zone in ("EAST-14", "WEST+11"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            days.append(daily_page.today())
    time.tzset()
    assert days[0] > days[1]


@pytest.fixture
def clock(context, monkeypatch):
    """Expert's game is already kept, with Casual's moves for speed."""
    days = [DAY]
    monkeypatch.setattr(daily_page, "today", lambda: days[-1])
    context.folders.daily.mkdir(parents=True)
    kept = context.folders.daily / f"lost-cities-{DAY}.boardgame"
    kept.write_bytes(record_bytes(played_by("casual", "lost-cities", DAY)))
    return days


def open_as(window, name):
    window.navigator.go_home()
    click(window.page.buttons["daily"])
    window.page.person.field.selectAll()
    QTest.keyClicks(window.page.person, name)
    return window.page


def finish(window, qtbot, level):
    record = session_of(window.page.model).record
    window.navigator.go_home()
    window.navigator.resume(
        Session(replace(record, moves=played_by(level, "lost-cities", DAY).moves, pending=None))
    )
    qtbot.waitUntil(lambda: window.page.table.end_screen.is_open, timeout=PATIENCE)
    click(window.page.table.end_screen.buttons["rematch"])
    return window.page


def start(window, qtbot, name):
    click(open_as(window, name).play_button)
    qtbot.waitUntil(lambda: window.page.model.persons_turn, timeout=PATIENCE)


def test_each_person_has_one_try_and_sees_the_others_only_afterwards(window, qtbot, clock):
    start(window, qtbot, "Mina")
    assert not window.page.model.can_hint
    page = finish(window, qtbot, "casual")
    assert (page.result.heading, page.streak.text()) == ("Gold medal", "1 day in a row")
    assert [day.mark for day in page.calendar.days if day.day == DAY] == [Medal.GOLD]
    click(page.copy_button)
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Lost Cities · Daily challenge 2026-12-25",
        "🥇 Gold medal · 0 against Expert",
        "1 day in a row",
    ]
    click(page.again_button)
    assert window.page.model.timeline.kind == "practice"
    assert not open_as(window, "Jun").result.lines
    start(window, qtbot, "Jun")
    page = finish(window, qtbot, "novice")
    assert {line.name for line in page.result.lines} == {"Mina", "Jun", "Olga · Expert"}
    click(page.watch_button)
    click(window.page.back_button)
    assert window.page.person.currentText() == "Jun"


def test_a_try_keeps_its_day_past_midnight_and_when_the_clock_goes_back(window, qtbot, clock):
    start(window, qtbot, "Mina")
    clock.append(date(2026, 12, 26))
    assert "December 25" in finish(window, qtbot, "casual").date.text()
    assert open_as(window, "Mina").play_button.isVisible()
    clock.append(date(2026, 12, 23))
    page = open_as(window, "Mina")
    days = {cell.day.day: cell for cell in page.calendar.days if cell.isVisible()}
    assert [days[day].isEnabled() for day in (22, 23, 24, 25, 26)] == [True, True, False, True, False]
    click(days[25])
    assert page.result.heading == "Gold medal" and not page.play_button.isVisible()


def test_deleting_a_try_does_not_give_another(window, qtbot, clock):
    start(window, qtbot, "Mina")
    game_id = session_of(window.page.model).record.id
    window.navigator.go_home()
    window.navigator.go_home()
    window.page.shelf.delete_requested.emit(game_id)
    click(open_as(window, "Mina").resume_button)
    assert session_of(window.page.model).record.id == game_id


def test_experts_game_is_played_in_the_background_and_kept(window, qtbot):
    day = date(2027, 1, 3)
    with qtbot.waitSignal(window.navigator.expert_games.changed, timeout=4 * PATIENCE):
        assert window.navigator.expert_games.get("pletrix", day) is None
    assert window.navigator.expert_games.get("pletrix", day).state.over
    assert (window.context.folders.daily / "pletrix-2027-01-03.boardgame").exists()


def test_a_pletrix_challenge_ends_by_pointing_to_experts_score(window, qtbot):
    moves = played_by("novice", "pletrix", DAY).moves
    window.navigator.resume(Session(replace(challenge("pletrix", DAY, Player("Mina")), moves=moves)))
    qtbot.waitUntil(lambda: window.page.table.results.open, timeout=PATIENCE)
    words = str(window.page.table.results._text())
    assert "Now see what Expert scored." in words and "score to beat" not in words


def test_the_puzzles_are_one_click_away(window, clock):
    click(open_as(window, "Mina").puzzles_button)
    assert isinstance(window.page, PracticePage)
