import codecs
import csv
import itertools

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel

from boardgames.app import bulk_work
from boardgames.app.history import export
from boardgames.engine import score_file
from boardgames.engine.record import Player
from tests.app.helpers import PATIENCE, click, press
from tests.storage.samples import AWKWARD_NAMES, DRAWN, JUN, MINA, date, game, review_of, store


@pytest.fixture
def stored(context):
    """The newest first."""
    sessions = [
        game(updated=date(3)),
        game(name=DRAWN, players=(JUN, MINA, Player("Tom"), Player("Ann")), assisted=True, updated=date(2)),
        game(name="pletrix-01", players=(JUN,), updated=date(1)),
    ]
    context.library.save_review(sessions[0], review_of(sessions[0], [1, 0]))
    return [store(context.library, session) for session in sessions]


@pytest.fixture
def page(window, stored):
    window.navigator.show_history()
    return window.page


def shown(page):
    return [entry.id for entry in page.list.games.entries]


def chosen(page):
    return [entry.id for entry in page.list.chosen()]


def spoken(page, row):
    return page.list.games.index(row).data(Qt.ItemDataRole.AccessibleTextRole)


def test_an_empty_history_says_so(window, qtbot):
    window.navigator.show_history()
    page = window.page
    assert page.empty.isVisible() and page.empty.heading.text() == "No finished games yet"
    assert not any(each.isEnabled() for each in (page.delete_button, page.export_button, page.review_button))
    press(qtbot, window, "Esc")
    assert window.page is not page


def test_each_row_is_told_in_words(page, stored, qtmodeltester):
    assert shown(page) == stored
    assert "1 round. Mina: −52. Olga · Expert: −122. Mina won" in spoken(page, 0)
    assert "Assisted" in spoken(page, 1) and "Draw" in spoken(page, 1)
    assert "Pletrix · Orbit · Solo. 준호: 250" in spoken(page, 2)
    qtmodeltester.check(page.list.games)


def test_filters(page, stored, window, qtbot):
    click(page.game_choice.buttons["lost-cities"])
    assert shown(page) == stored[:2]
    page.category.setCurrentIndex(page.category.findData("assisted"))
    assert shown(page) == stored[1:2]
    page.category.setCurrentIndex(0)
    press(qtbot, window, "Ctrl+F")
    QTest.keyClicks(window.focusWidget(), "EXPERT min")
    assert shown(page) == stored[:1]
    page.search.setText("주")  # On the way to 준호.
    assert shown(page) == stored[1:2]
    page.search.setText("nobody")
    assert page.empty.isVisible() and page.empty.heading.text() == "No game matches"


def test_a_game_is_opened_by_keys_and_the_page_comes_back_at_it(page, stored, window, qtbot):
    click(page.game_choice.buttons["lost-cities"])
    page.setFocus()
    press(qtbot, window, "Down")
    press(qtbot, window, "Return")
    assert window.page.shown_session().record.id == stored[1]
    assert window.page.back_button.accessibleName() == "History"
    click(window.page.back_button)
    assert (shown(window.page), chosen(window.page)) == (stored[:2], stored[1:2])


def test_a_double_click_opens_a_game(page, stored, window):
    spot = page.list.visualRect(page.list.games.index(2)).center()
    QTest.mouseClick(page.list.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    QTest.mouseDClick(page.list.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert window.page.shown_session().record.id == stored[2]


def test_delete_and_undo_by_keys(page, stored, window, qtbot):
    for keys in ("Down", "Del"):
        press(qtbot, window, keys)
    assert (shown(page), chosen(page)) == ([stored[0], stored[2]], [stored[2]])
    assert page.status.text() == "Deleted 1 game."
    press(qtbot, window, "Ctrl+Z")
    assert (shown(page), chosen(page), page.undo_button.isVisible()) == (stored, [stored[1]], False)


def test_many_games_are_deleted_in_slices_and_restored_later(page, stored, window, qtbot, monkeypatch):
    monkeypatch.setattr(bulk_work, "_SLICE_SECONDS", 0)
    press(qtbot, window, "Ctrl+A")
    click(page.delete_button)
    qtbot.waitUntil(page.empty.isVisible, timeout=PATIENCE)
    window.navigator.show_history()
    page = window.page
    page.category.setCurrentIndex(page.category.findText("Recently deleted"))
    assert shown(page) == stored
    click(page.restore_button)
    assert ([entry.id for entry in window.context.library.history()], shown(page)) == (stored[:1], stored[1:])


@pytest.mark.parametrize("then", ["go_home", "show_history", "close"])
def test_restoring_goes_on_after_the_page_is_left(page, stored, window, qtbot, monkeypatch, then):
    press(qtbot, window, "Ctrl+A")
    click(page.delete_button)
    qtbot.waitUntil(page.undo_button.isVisible, timeout=PATIENCE)
    monkeypatch.setattr(bulk_work, "_SLICE_SECONDS", 0)
    click(page.undo_button)
    assert window.context.bulk_work.left
    getattr(window if then == "close" else window.navigator, then)()
    if then == "show_history":
        qtbot.waitUntil(lambda: shown(window.page) == stored, timeout=PATIENCE)
    elif then == "go_home":
        qtbot.waitUntil(lambda: not window.context.bulk_work.left, timeout=PATIENCE)
    assert len(list(window.context.folders.history.iterdir())) == len(stored)


def test_one_game_is_exported(page, tmp_path, monkeypatch):
    paths = iter([tmp_path / "내 게임.boardgame", tmp_path / "absent" / "x.boardgame", None])
    monkeypatch.setattr(export, "ask_file_to_save", lambda *_: next(paths))
    click(page.export_button)
    assert score_file(tmp_path / "내 게임.boardgame").totals == (-52, -122)
    click(page.export_button)
    click(page.export_button)
    assert "wasn't written" in page.status.text()


def test_exporting_many_replaces_no_file(page, context, window, qtbot, tmp_path, monkeypatch):
    for name in [*AWKWARD_NAMES, "Mina", "MINA"]:
        store(context.library, game(players=(Player(name), JUN), updated=date(0)))
    folder = tmp_path / "out"
    folder.mkdir()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    page.refresh()
    for count in (11, 22):
        press(qtbot, window, "Ctrl+A")
        click(page.export_button)
        qtbot.waitUntil(page.export_button.isEnabled, timeout=PATIENCE)
        assert len({path.name.casefold() for path in folder.glob("*.boardgame")}) == count
    assert page.status.text() == "Exported 11 games to out"


def test_games_that_the_index_lacks_arrive_while_the_page_is_open(window, stored, qtbot):
    window.context.history.patience = -1
    window.navigator.show_history()
    page = window.page
    assert (shown(page), page.status.text()) == ([], "Reading games…")
    qtbot.waitUntil(lambda: shown(page) == stored, timeout=PATIENCE)
    assert page.status.text() == ""


@pytest.mark.parametrize("language", ["en", "ko"])
def test_awkward_names_stay_plain_and_widen_nothing(window, context, language):
    for pair in itertools.pairwise(AWKWARD_NAMES):
        store(context.library, game(players=tuple(map(Player, pair)), updated=date(len(pair[0]))))
    context.settings.set("language", language)
    window.follow_settings()
    window.navigator.show_history()
    page = window.page
    tips = [page.list.games.index(row).data(Qt.ItemDataRole.ToolTipRole) for row in range(5)]
    assert "&lt;b&gt;x&lt;/b&gt;" in "".join(tips) and "<b>" not in "".join(tips)
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in page.findChildren(QLabel))
    assert not page.grab().isNull() and page.minimumSizeHint().width() <= 1024


def test_the_list_is_exported_for_a_spreadsheet(window, context, monkeypatch, tmp_path):
    for day, name in enumerate(("=1+1", '민아, "큰"', "＠x", "가" * 200)):
        store(context.library, game(players=(Player(name), Player("Computer", "expert")), updated=date(day)))
    monkeypatch.setattr("boardgames.app.history.page.ask_where_to_save", lambda *_: tmp_path / "all.csv")
    window.navigator.show_history()
    click(window.page.csv_button)
    data = (tmp_path / "all.csv").read_bytes()
    assert data.startswith(codecs.BOM_UTF8) and b",-52," in data
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert [row["Name 1"] for row in rows] == ["가" * 200, "'＠x", '민아, "큰"', "'=1+1"]
    assert list(rows[3].values())[1:6] == ["Lost Cities", "1 round", "On screen", "Regular games", "'=1+1"]
