"""The daily challenge, from the home screen to the medal."""

import hashlib
import json
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from boardgames.app.daily.page import DailyPage
from boardgames.app.history import export
from boardgames.app.review.page import ReviewPage
from boardgames.app.window import file_dialogs
from boardgames.catalogue import GAMES
from boardgames.coach.quality import quality
from boardgames.coach.recent_games import RecentGames
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player, record_bytes
from boardgames.engine.session import Session
from boardgames.household import medals
from boardgames.household.daily import challenge, difficulty
from boardgames.household.overview import overview
from tests.app.helpers import PATIENCE, click, open_dialog
from tests.hosting import session_of
from tests.storage.samples import store

DAY, BEGUN = date(2026, 12, 25), "2026-12-25T00:00:00+00:00"
CITIES = "lost-cities"


@cache
def played_by(level, game, day):
    session = Session(challenge(game, day, Player("Computer", level)))
    while not (state := session.state).over:
        if (seat := state.to_move) is None:
            session.play_chance()
        else:
            player, seats_level = GAMES[game].computer.player(), session.players[seat].level
            session.play(player.choose(state.view(seat), seats_level, len(session.moves)).move)
    return session.record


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


def test_the_week_gets_harder():
    assert [difficulty(date(2026, 12, day)) for day in range(21, 28)] == [0, 0, 1, 1, 1, 2, 2]


@pytest.fixture
def set_date(window):
    def set_date(day):
        window.navigator.date.today = lambda: day
        window.navigator.date.look()

    set_date(DAY)
    return set_date


@pytest.fixture
def ungraded(window, monkeypatch):
    """For speed, where the grade is beside the point."""
    monkeypatch.setattr(window.navigator.reviewer, "grade", lambda entry, first=False: None)


def a_try(context, name, moves=None, **changes):
    record = challenge(CITIES, DAY, context.people.player(name))
    moves = played_by("novice", CITIES, DAY).moves[:moves]
    return Session(replace(record, moves=moves, started=BEGUN, **changes))


def keep_try(context, name, *grade, **changes):
    entry = context.library.entry(store(context.library, a_try(context, name, **changes)))
    if grade:
        context.folders.changes.add(medals.earning(entry, *grade))
    return entry


def open_as(window, name):
    window.navigator.go_home()
    click(window.page.tiles[window.context.settings.get("last_game", "lost-cities")].daily_button)
    window.page.person.field.selectAll()
    QTest.keyClicks(window.page.person, name)
    return window.page


def start(window, qtbot, name):
    click(open_as(window, name).play_button)
    qtbot.waitUntil(lambda: window.page.model.persons_turn, timeout=PATIENCE)


def says(window, words):
    return any(words in each.text() for each in window.findChildren(QLabel) if each.isVisible())


def open_copy(window, tmp_path, record):
    (tmp_path / "copy.boardgame").write_bytes(record_bytes(record))
    window.navigator.open_file(tmp_path / "copy.boardgame")


# The grade.


def test_a_finished_try_is_graded_in_the_background_by_its_review(window, context, qtbot, set_date):
    window.navigator.resume(session := a_try(context, "Mina"))
    with qtbot.waitSignal(window.navigator.reviewer.changed, timeout=4 * PATIENCE):
        window.navigator.go_home()
    found = quality(
        context.library.load_review(session), 0, session.state.side_of, GAMES[CITIES].computer.scale()
    )
    (entry,) = context.library.history()
    assert medals.earned(context.folders.changes, entry) == (found.medal, found.figure)
    page = open_as(window, "Mina")
    assert page.result.heading.endswith(f"Quality of play {found.figure}") and len(found.costliest) == 3
    click(page.costliest.rows[1])
    assert isinstance(window.page, ReviewPage) and window.page.position == found.costliest[1].index
    click(window.page.back_button)
    assert window.page.person.currentText() == "Mina"

    # The review is kept now, so these need no waiting: one that arrives ungraded, and one that has a medal.
    for name, grade in (("Jun", ()), ("Tom", (Medal.GOLD,))):
        entry = keep_try(context, name, *grade)
        context.library.save_review(context.library.load(entry.id), context.library.load_review(session))
        page = open_as(window, name)
        qtbot.waitUntil(page.costliest.isVisible, timeout=PATIENCE)
        expected = (Medal.GOLD, None) if grade else (found.medal, found.figure)
        assert medals.earned(context.folders.changes, entry) == expected


def test_the_stored_grade_is_shown_copied_and_printed(window, context, set_date, ungraded):
    keep_try(context, "Mina", Medal.BRONZE, 58)
    keep_try(context, "Jun", None, 31)
    assert not open_as(window, "Tom").result.lines
    page = open_as(window, "Mina")
    assert [(line.name, line.figure) for line in page.result.lines] == [("Mina", 58), ("Jun", 31)]
    assert [day.mark for day in page.calendar.days if day.day == DAY] == [Medal.BRONZE]
    click(page.copy_button)
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Lost Cities · Daily challenge 2026-12-25",
        "🥉 Bronze medal · Quality of play 58",
        "1 day in a row",
    ]
    page = open_as(window, "Jun")
    assert (page.result.heading, page.streak.text()) == ("Quality of play 31", "1 day in a row")
    assert [line["medals"] for line in overview(context.library)] == [{}, {CITIES: {str(DAY): "bronze"}}]
    click(page.again_button)
    assert window.page.model.timeline.kind == "practice"
    assert not window.actions_by_name["code"].isEnabled()


def test_a_pletrix_challenge_ends_by_pointing_to_its_grade(window, qtbot, ungraded):
    moves = played_by("novice", "pletrix", DAY).moves
    window.navigator.resume(Session(replace(challenge("pletrix", DAY, Player("Mina")), moves=moves)))
    qtbot.waitUntil(lambda: window.page.table.results.open, timeout=PATIENCE)
    words = str(window.page.table.results._text())
    assert "Now see how well you played." in words and "score to beat" not in words


# The date.


def test_the_open_page_follows_the_date_unless_another_day_was_chosen(window, set_date):
    page = open_as(window, "Mina")
    set_date(DAY + timedelta(1))
    assert "December 26" in page.date.text()
    click(next(cell for cell in page.calendar.days if cell.day == date(2026, 12, 3)))
    set_date(DAY + timedelta(2))
    assert "December 3," in page.date.text()
    assert [cell.day.day for cell in page.calendar.days if cell.is_today] == [27]


def test_a_try_keeps_its_day_past_midnight_and_when_the_clock_goes_back(window, context, set_date, ungraded):
    entry = keep_try(context, "Mina", Medal.GOLD, 90)
    set_date(date(2026, 12, 26))
    window.navigator.show_daily(context.library.record(entry.id))
    assert "December 25" in window.page.date.text()
    assert open_as(window, "Mina").play_button.isVisible()
    set_date(date(2026, 12, 23))
    page = open_as(window, "Mina")
    days = {cell.day.day: cell for cell in page.calendar.days if cell.isVisible()}
    assert [days[day].isEnabled() for day in (22, 23, 24, 25, 26)] == [True, True, False, True, False]
    click(days[25])
    assert page.result.badge is Medal.GOLD and not page.play_button.isVisible()


# One try.


def test_of_several_people_none_is_preselected(window, context, set_date):
    context.people.player("Mina")
    window.navigator.show_daily()
    assert window.page.person.currentText() == "Mina" and window.page.play_button.isEnabled()
    context.people.player("Jun")
    window.navigator.show_daily()
    assert window.page.person.currentText() == "" and not window.page.play_button.isEnabled()
    assert open_as(window, "Jun").play_button.isEnabled()


def test_deleting_a_try_does_not_give_another(window, qtbot, set_date):
    start(window, qtbot, "Mina")
    game_id = session_of(window.page.model).record.id
    window.navigator.go_home()
    window.page.shelf.delete_requested.emit(game_id)
    click(open_as(window, "Mina").resume_button)
    assert session_of(window.page.model).record.id == game_id


def test_a_try_under_way_gives_no_hint_code_or_copy(window, qtbot, set_date, monkeypatch):
    monkeypatch.setattr(file_dialogs, "ask_file_to_save", lambda *_: pytest.fail("It was offered."))
    start(window, qtbot, "Mina")
    assert not (window.page.model.can_hint or window.actions_by_name["code"].isEnabled())
    window.page.toggle_side("moves")
    assert not says(window, "Game code")
    window.actions_by_name["save"].trigger()
    assert says(window, "can't be saved as a file")


@pytest.mark.parametrize("same_id", [True, False])
@pytest.mark.parametrize("moves", [20, None])
def test_a_copy_from_the_start_is_no_second_try(
    window, context, set_date, ungraded, tmp_path, same_id, moves
):
    entry = keep_try(context, "Mina", moves=moves)
    record = context.library.record(entry.id)
    open_copy(window, tmp_path, replace(record, moves=record.moves[:1], id=record.id if same_id else None))
    assert isinstance(window.page, DailyPage) and says(window, "Each person has one try")
    assert [*context.library.history(), *context.library.unfinished()] == [entry]


def test_a_copy_that_has_got_further_is_played_on(window, context, set_date, tmp_path):
    record = context.library.record(keep_try(context, "Mina", moves=10).id)
    open_copy(window, tmp_path, replace(record, moves=played_by("novice", CITIES, DAY).moves[:20]))
    assert window.page.playing


def test_a_challenges_code_starts_no_other_game(window, context):
    window.navigator.dialogs.new_game(CITIES)
    dialog = open_dialog(window)
    dialog.code.setText(challenge(CITIES, date.today(), Player("")).code.lower())
    click(dialog.start_button)
    assert "daily challenge" in dialog.problem.text() and not context.library.unfinished()
    dialog.reject()


@pytest.mark.parametrize("changes", [{}, {"kind": "practice"}])
@pytest.mark.parametrize("way", ["review_button", "score_button"])
def test_history_shows_the_deal_only_when_everybody_has_played(
    window, context, set_date, ungraded, changes, way
):
    keep_try(context, "Mina", **changes)
    context.people.player("Jun")
    window.navigator.show_history()
    click(getattr(window.page, way))
    assert isinstance(window.page, DailyPage) and not window.page.result.lines
    for name in ("Mina", "Jun"):
        keep_try(context, name)
    window.navigator.show_history()
    click(getattr(window.page, way))
    assert window.page.shown_session().state.over


def test_somebody_elses_try_from_a_file_is_kept_but_not_shown(window, context, set_date, ungraded, tmp_path):
    context.people.player("Jun")
    open_copy(window, tmp_path, a_try(context, "Mina").record)
    assert isinstance(window.page, DailyPage) and len(context.library.history()) == 1


def test_todays_try_is_exported_only_once_the_day_is_over(
    window, context, qtbot, set_date, tmp_path, monkeypatch
):
    monkeypatch.setattr(export, "ask_for_paths", lambda *_: [tmp_path / "out.boardgame"])
    keep_try(context, "Mina")
    context.people.player("Jun")
    for day in (DAY, DAY + timedelta(1)):
        set_date(day)
        window.navigator.show_history()
        click(window.page.export_button)
        qtbot.waitUntil(lambda: bool(window.page.status.text()), timeout=PATIENCE)
        assert (tmp_path / "out.boardgame").exists() == (day > DAY)


def test_a_try_counts_once_its_day_is_over_and_gives_puzzles_once_everybody_has_played(context):
    def uses(day):
        recent = RecentGames(context.library, Player("Mina"), CITIES)
        list(recent.read(context.library.read_all(), day))
        return recent.unreviewed == [entry], recent.may_show(entry)

    entry, later = keep_try(context, "Mina"), DAY + timedelta(1)
    assert (uses(DAY), uses(later)) == ((False, False), (True, True))
    context.people.player("Jun")
    assert uses(later) == (True, False)
    begun = keep_try(context, "Jun", moves=10)
    assert uses(later) == (False, False)
    keep_try(context, "Jun", id=begun.id)
    assert uses(later) == (True, True)


def test_statistics_count_a_try_among_all_games(window, context):
    keep_try(context, "Mina")
    keep_try(context, "Mina", kind="practice")
    window.navigator.show_statistics()
    page = window.page
    assert (page.category.currentData(), page.dashboard.played.figure.text()) == ("all", "1")
    assert page.apart.text().endswith("apart: 1") and page.dashboard.progress.isVisible()
    page.category.setCurrentIndex(page.category.findData("practice"))
    assert not (page.apart.isVisible() or page.dashboard.progress.isVisible())


def test_whoever_is_playing_is_chosen_only_while_no_click_can_spend_their_try(
    window, context, set_date, ungraded
):
    keep_try(context, "Mina", Medal.GOLD, 90)
    for name, shown in (("Jun", ""), ("Mina", "Mina")):
        context.set_playing(name)
        window.navigator.show_daily(game=CITIES)
        assert window.page.person.currentText() == shown
    page = window.page
    assert page.review_button.isVisible()
    click(page.games.buttons["pletrix"])
    assert page.person.currentText() == "" and not page.play_button.isEnabled()
    QTest.keyClicks(page.person, "Jun")
    click(page.games.buttons[CITIES])
    assert page.person.currentText() == "Jun"
