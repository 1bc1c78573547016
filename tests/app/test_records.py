"""Back Up, Restore and Keep in Step in the window, each with its real child process."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from boardgames.app.records import backup_dialog
from boardgames.household.transfer.restore import restore
from boardgames.household.transfer.shared_folder import exchange
from tests.app.helpers import PATIENCE, click, open_dialog
from tests.household.computers import Computer
from tests.storage.samples import EXAMPLES, JUN, MINA, game, play_on, store
from tests.storage.test_formats import FORMATS

BACKUP, SHEET = FORMATS / "1" / "backup.zip", EXAMPLES.parent / "inputs" / "clean.json"


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def laptop(tmp_path):
    return Computer(tmp_path / "laptop")


@pytest.mark.parametrize(("path", "words"), [(BACKUP, "10 finished games"), (SHEET, "1 Pletrix sheet")])
def test_opening_a_backup_or_a_sheet_says_what_it_adds_and_enter_agrees(window, context, wait, path, words):
    window.navigator.show_history()
    window.navigator.open_file(path)
    dialog = open_dialog(window)
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)  # Too early to mean anything.
    wait(dialog.add_button.isVisible)
    assert dialog.additions.text().startswith(words) and not context.folders.history.exists()
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    wait(lambda: window.navigator.notices.text().startswith(f"Added: {words}"))
    wait(lambda: len(window.page.list.games.entries) == 10 * (path == BACKUP))
    window.navigator.open_file(path)
    wait(lambda: "nothing that isn't here" in open_dialog(window).status.text())


def test_a_cut_backup_is_refused_by_name(window, wait, tmp_path):
    (path := tmp_path / "cut.zip").write_bytes(BACKUP.read_bytes()[:999])
    window.navigator.open_file(path)
    wait(lambda: "“cut.zip” can't be restored. The archive is cut" in open_dialog(window).status.text())


def test_a_backup_holds_even_what_the_data_folder_would_not_take(window, context, wait, laptop, monkeypatch):
    context.folders.history.write_text("in the way")
    store(context.library, game())
    monkeypatch.setattr(backup_dialog, "ask_where_to_save", lambda *_: laptop.root.with_suffix(".zip"))
    window.actions_by_name["back_up"].trigger()
    wait(open_dialog(window).done_button.isVisible)
    click(open_dialog(window).done_button)
    assert restore(laptop.library, laptop.root.with_suffix(".zip")).added() == ["1 finished game"]
    context.folders.history.unlink()


def test_keeping_in_step(window, context, wait, laptop, tmp_path, monkeypatch):
    (shared := tmp_path / "Dropbox").mkdir()
    game_id = store(laptop.library, game(9, players=(MINA, JUN)))
    exchange(laptop.library, shared)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(shared))
    window.actions_by_name["keep_in_step"].trigger()
    dialog, navigator = open_dialog(window), window.navigator
    click(dialog.choose_button)
    wait(lambda: dialog.last.text().startswith("Last exchanged today") and window.page.shelf.cards)
    assert dialog.status.text() == "Shared with 1 other computer."
    click(dialog.close_button)

    navigator.with_stored(game_id, navigator.resume)
    laptop.change(game_id, play_on)
    exchange(laptop.library, shared)
    navigator.records.exchanges.exchange()
    wait(navigator.notices.offer_button.isVisible)
    click(navigator.notices.offer_button)
    assert len(window.page.shown_session().moves) == 10

    shared.rename(away := tmp_path / "away")
    navigator.records.exchanges.exchange()
    wait(lambda: "can't be reached" in navigator.notices.text())
    away.rename(shared)
    store(context.library, game())
    window.close()
    navigator.send_last_records()
    assert exchange(laptop.library, shared).report.added() == ["1 finished game"]
