"""Past results with only their totals, and a date for a game at the real table."""

import json
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.app.real_table.tallies import new_tally, remember_table
from boardgames.app.real_table.typed import typed_day, typed_total
from boardgames.engine.game import GameError
from boardgames.engine.record import Record, record_bytes, record_from_json
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.household.library import Library
from boardgames.household.notebook import Notebook, local_day
from boardgames.household.overview import overview
from boardgames.household.people import People
from boardgames.household.transfer.shared_folder import exchange
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings
from tests.app.helpers import click, open_dialog, press
from tests.storage.samples import JUN, MINA

TODAY, NEAR = date(2026, 6, 15), date(2019, 3, 20)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2019-03-02",
            "2019. 3. 2.",
            "2019/3/2",
            "20190302",
            "190302",
            "２０１９．３．２",
            "2/3/19",
            "2.3.2019",
        ),
        *("2 Mar 2019", "March 2, 2019", "Sat 2nd of march '19", "mar 2 19", "2-MAR-19", "2/3", "2 Mar", "2"),
        *("2019년 3월 2일", "19년3월2일 (토)", "3월 2일 토요일", "2일", " 2019 3 2 "),
    ],
)
def test_a_date_is_read_however_it_is_typed(text):
    assert typed_day(text, NEAR, TODAY, "dmy") == date(2019, 3, 2)


@pytest.mark.parametrize(
    ("text", "order", "day"),
    [
        ("2/3/19", "mdy", (2019, 2, 3)),
        ("19.3.2", "ymd", (2019, 3, 2)),
        ("3.2", "ymd", (2019, 3, 2)),
        ("0302", "ymd", (2019, 3, 2)),
        ("25/12/2019", "mdy", (2019, 12, 25)),
        ("12/25/98", "dmy", (1998, 12, 25)),
        ("2021", "dmy", (2021, 1, 1)),
        ("Sept 2021", "dmy", (2021, 9, 1)),
        ("2021.9", "ymd", (2021, 9, 1)),
        ("Yesterday", "dmy", (2026, 6, 14)),
        ("오늘", "ymd", (2026, 6, 15)),
    ],
)
def test_what_a_date_leaves_open_follows_the_local_order(text, order, day):
    assert typed_day(text, NEAR, TODAY, order) == date(*day)


def test_a_day_without_a_year_is_never_in_the_future():
    assert typed_day("25 Dec", TODAY, TODAY, "dmy") == date(2025, 12, 25)


@pytest.mark.parametrize("text", ["soon", "31 Feb 2019", "2027-01-01", "1950", "1/2/3/4", "-", "9" * 50, "0"])
def test_what_is_no_past_day_is_refused(text):
    with pytest.raises(GameError):
        typed_day(text, NEAR, TODAY, "dmy")


def test_a_total_is_a_number_or_a_sum():
    totals = {" 41 ": 41, "+41": 41, "−12": -12, "- 12": -12, "ㅡ12": -12, "４１점": 41, "1,020": 1020}
    for text, total in (totals | {"41 + 30 - 12": 59, "41+(-12)": 29, "41 pts": 41}).items():
        assert typed_total(text) == total
    for text in ("41 30", "4.5", "4o", "41+", "--"):
        with pytest.raises(GameError):
            typed_total(text)


@pytest.mark.parametrize(
    ("points", "cause"),
    [([1], "one whole number"), ([1, "x"], "one whole number"), ([], "one whole"), ([1, 9000], "9000")],
)
def test_a_file_with_impossible_totals_is_refused(points, cause):
    top = {"format": "boardgames-tally", "version": 2, "game": "pletrix", "points": points}
    with pytest.raises(GameError, match=cause):
        Session(record_from_json(top | {"players": [{"name": "A"}, {"name": "B"}]}, or_tally=True))


def test_results_and_each_change_to_them_reach_another_computer(tmp_path):
    here, there = (Library(f, People(Settings(f))) for f in (Folders(tmp_path / name) for name in "ab"))
    (shared := tmp_path / "shared").mkdir()
    notebook = Notebook(here, "pletrix")
    result = Record("pletrix", (MINA, JUN), tally=Tally((), points=(150, 200)))

    def arrived():
        for library in (here, there, here):
            exchange(library, shared)
        assert (overview(there), there.history(), there.take_notices()) == (
            overview(here),
            here.history(),
            [],
        )
        return [(local_day(each.updated).year, each.totals[0]) for each in there.history()]

    first, second = (notebook.add(result, NEAR) for _ in range(2))
    assert arrived() == [(2019, 150)] * 2
    notebook.correct(first, result, date(2015, 1, 1))
    notebook.correct(second, replace(result, tally=Tally((), points=(160, 200))), NEAR)
    assert arrived() == [(2019, 160), (2015, 150)]
    notebook.delete(first)
    assert arrived() == [(2019, 160)]
    for _ in range(3):
        notebook.undo()
    assert arrived() == [(2019, 150)] * 2


@pytest.fixture(params=["lost-cities", "pletrix"])
def table(request, window, context):
    remember_table(context, new_tally(context, request.param, (MINA, JUN), {}))
    window.navigator.keep_score(request.param)
    return window.page


@pytest.fixture
def page(table, window):
    click(table.notebook_button)
    return window.page


def enter(window, *texts):
    for text in texts:
        QTest.keyClicks(window.focusWidget(), text)
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)


def stored(context):
    return [(str(local_day(each.updated)), each.totals) for each in reversed(context.library.history())]


def test_results_are_typed_by_keys_alone_and_count_in_the_order_of_their_dates(page, window, context):
    enter(window, "2019-03-02", "10", "40+6", "", "20", "56", "9", "30", "66", "1 Jan 2018", "0", "36")
    assert stored(context) == [
        ("2018-01-01", (0, 36)),
        ("2019-03-02", (10, 46)),
        ("2019-03-02", (20, 56)),
        ("2019-03-09", (30, 66)),
    ]
    assert page.list.games.entries == context.library.history()
    game, mina = page.form.table.game, overview(context.library)[0]
    assert (mina["games"], mina["ratings"][game] < 900) == (4, True)
    assert 32 < mina["head_starts"][game][JUN.name] <= 36
    written = json.loads(record_bytes(context.library.record(page.list.games.entries[0].id)))
    assert (written["version"], written["points"], "parts" in written) == (2, [30, 66], False)


def test_a_slip_is_refused_in_place_and_nothing_is_lost(page, window, context):
    enter(window, "")
    assert "the year is enough" in page.form.status.text()
    enter(window, "2019", "12", "9999")
    assert ("9999" in page.form.status.text(), stored(context)) == (True, [])
    enter(window, "34")
    assert stored(context) == [("2019-01-01", (12, 34))]


def test_correcting_deleting_and_adding_are_each_undone(page, window, context, qtbot):
    enter(window, "2019-03-02", "10", "20")
    click(page.correct_button)
    enter(window, "2020-05-06", "30", "")
    assert stored(context) == [("2020-05-06", (30, 20))]
    click(page.delete_button)
    assert stored(context) == []
    for left in ([("2020-05-06", (30, 20))], [("2019-03-02", (10, 20))], []):
        press(qtbot, window, "Ctrl+Z")
        assert stored(context) == left
    assert [field.text() for field in page.form.totals] == ["10", "20"]
    assert context.library.take_notices() == []


def test_other_players_are_chosen_and_history_leads_back_to_a_result(page, window, context):
    click(page.players_button)
    dialog = open_dialog(window)
    assert not dialog.head_start.isVisible()
    click(dialog.count.buttons[4])
    for field, name in zip(dialog.fields[2:], ("Tom", "Ann"), strict=False):
        field.setEditText(name)
    click(dialog.start_button)
    page.form.date.setText("2019")
    for field in page.form.totals:
        field.setText("50")
    click(page.form.add_button)
    [result] = context.library.history()
    assert (len(result.players), len(result.winners)) == (4, len(result.totals))
    window.navigator.show_history()
    click(window.page.score_button)
    assert window.page.list.chosen() == [result]


def test_a_tally_keeps_its_date_while_it_is_entered_and_after(table, window, context):
    def set_date(text):
        click(table.date_button)
        open_dialog(window).field.setText(text)
        open_dialog(window).accept()

    set_date("2019-03-02")
    assert context.library.unfinished() == []
    is_cities = table.keeper.record.game == "lost-cities"
    table.keeper.enter(Tally(((10, 20, 30) if is_cities else (0, 0, 0, 0, 0),) * 2))
    assert stored(context)[0][0] == "2019-03-02"
    set_date("2018-01-05")
    assert [day for day, _ in stored(context)] == ["2018-01-05"]
