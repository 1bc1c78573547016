import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from boardgames.app.pletrix.sheets import dialog as sheets_dialog
from boardgames.app.pletrix.sheets.chooser import SheetChooser
from boardgames.app.pletrix.sheets.dialog import SheetsDialog
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.sheet_file import orbit, read_sheet, sheet_from_json, sheet_to_json
from boardgames.language import speaking
from boardgames.storage.sheet_shelf import SheetShelf
from tests.views.paper.pdf import largest_sheet

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def dialog(context, qtbot):
    dialog = SheetsDialog(context, None)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


@pytest.fixture
def shelf(context):
    return SheetShelf(context.folders)


def named(parent, name):
    return next(each for each in parent.findChildren(QPushButton) if each.accessibleName() == name)


def test_new_sheets_are_kept_and_can_be_removed_and_brought_back(dialog, shelf, qtbot):
    assert not dialog.remove_button.isEnabled()
    qtbot.mouseClick(dialog.new_button, LEFT)
    sheet = dialog.sheet()
    assert shelf.own() == [generate_sheet(sheet.code)]
    qtbot.mouseClick(dialog.remove_button, LEFT)
    assert shelf.own() == []
    qtbot.mouseClick(dialog.undo_button, LEFT)
    assert shelf.own() == [sheet]


@pytest.mark.parametrize(
    ("name", "signal"), [("Play This Sheet", "play_requested"), ("Print…", "print_requested")]
)
def test_a_typed_code_gives_its_sheet(dialog, qtbot, name, signal):
    qtbot.keyClicks(dialog.code, "1k7m q2x\r")
    assert "eight letters" in dialog.status.text()
    qtbot.keyClicks(dialog.code, "d\r")
    with qtbot.waitSignal(getattr(dialog, signal)) as request:
        qtbot.mouseClick(named(dialog, name), LEFT)
    assert request.args == [generate_sheet("1K7M-Q2XD")]


def test_import_and_export(dialog, shelf, qtbot, monkeypatch, tmp_path):
    sheet, file = replace(largest_sheet(), name="<i>우리 집</i>"), tmp_path / "in.json"
    file.write_text(json.dumps(sheet_to_json(sheet)))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    monkeypatch.setattr(sheets_dialog, "ask_where_to_save", lambda *_: tmp_path / "out.json")
    for button in (dialog.import_button, dialog.import_button, dialog.export_button):
        qtbot.mouseClick(button, LEFT)
    assert shelf.own() == [sheet] == [read_sheet(tmp_path / "out.json")]
    assert dialog.list.currentItem().text() == "<i>우리 집</i>"
    assert not dialog.preview.grab().isNull()


def test_an_edited_sheet_loses_its_code(dialog, tmp_path):
    contents, file = sheet_to_json(generate_sheet("1K7M-Q2XD")), tmp_path / "in.json"
    for code in ("1K7M-Q2XD", None):
        file.write_text(json.dumps(contents))
        dialog.import_file(file)
        assert dialog.sheet().code == code
        contents["panels"]["A"]["bonus"] = {}


def test_a_wrong_file_is_refused_with_the_panel_and_the_reason(dialog, shelf, tmp_path):
    wrong, file = sheet_to_json(orbit()), tmp_path / "wrong.json"
    wrong["panels"]["C"]["cells"].pop()
    file.write_text(json.dumps(wrong))
    dialog.import_file(file)
    assert dialog.status.text().startswith("wrong.json can't be used. Panel C: It must be 10 cells wide")
    assert shelf.own() == [] and file.exists()


def test_a_sheet_that_cannot_be_kept_can_still_be_used(dialog, context, qtbot):
    context.folders.sheets.write_text("A file is in the folder's way.")
    qtbot.mouseClick(dialog.new_button, LEFT)
    assert dialog.status.text().startswith("The sheet can't be kept.")
    assert dialog.sheet().code


def test_a_damaged_sheet_is_set_aside_and_the_rest_stay(context, shelf, qtbot):
    shelf.add(generate_sheet("1K7M-Q2XD"))
    (context.folders.sheets / "broken.json").write_text("{")
    with speaking("ko"):
        dialog = SheetsDialog(context, None)
    qtbot.addWidget(dialog)
    assert dialog.list.count() == 9 and "broken" in dialog.status.text()
    assert dialog.minimumSizeHint().width() <= 1000


def test_the_chooser_lists_generates_and_browses(context, shelf, qtbot):
    kept = generate_sheet("1K7M-Q2XD")
    shelf.add(kept)
    chooser = SheetChooser(context, orbit())
    qtbot.addWidget(chooser)
    with qtbot.waitSignal(chooser.changed):
        qtbot.keyClick(chooser.box, Qt.Key.Key_End)
    assert chooser.sheet() == kept
    for _ in range(2):
        qtbot.mouseClick(chooser.new_button, LEFT)
    assert chooser.box.count() == 10 and chooser.sheet() not in shelf.sheets()

    def pick_orbit():
        dialog = QApplication.activeModalWidget()
        qtbot.keyClick(dialog.list, Qt.Key.Key_Home)
        qtbot.mouseClick(named(dialog, "Use This Sheet"), LEFT)

    QTimer.singleShot(0, pick_orbit)
    qtbot.mouseClick(chooser.more_button, LEFT)
    assert chooser.sheet() == orbit()


def test_the_example_in_the_manual_is_a_valid_sheet():
    manual = (Path(__file__).parents[3] / "docs" / "sheets.md").read_text(encoding="utf-8")
    assert sheet_from_json(json.loads(re.search("```json\n(.*?)```", manual, re.DOTALL)[1])).name == "Pocket"
