"""The gallery of sheets, by real clicks and keys."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from boardgames.engine.record import record_bytes
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import code_difficulty, generate_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit, read_sheet, sheet_from_json, sheet_to_json
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.sheets import export
from boardgames.games.pletrix.sheets.chooser import SheetChooser
from boardgames.games.pletrix.sheets.dialog import SheetsDialog
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.language import speaking
from tests.app.helpers import click, open_dialog
from tests.engine.typed import INPUTS, retyped
from tests.games.pletrix.models.games import MINA, record
from tests.views.paper.pdf import largest_sheet

KITCHEN = [replace(each.sheet, name="Kitchen") for each in SHIPPED[:3]]


@pytest.fixture
def dialog(context, qtbot):
    dialog = SheetsDialog(context, None)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


@pytest.fixture
def shelf(context):
    return SheetShelf(context.folders)


@pytest.fixture
def bring(dialog, tmp_path):
    """Imports a sheet, and presses the button of that name if a question comes."""

    def bring(sheet, answer=None):
        (tmp_path / "in.json").write_text(json.dumps(sheet_to_json(sheet)))
        if answer:
            in_next_dialog(lambda question: click(named(question, answer)))
        dialog.import_file(tmp_path / "in.json")

    return bring


def named(parent, name):
    return next(each for each in parent.findChildren(QPushButton) if each.accessibleName() == name)


def in_next_dialog(*steps):
    def act():
        dialog = QApplication.activeModalWidget()
        try:
            for step in steps:
                step(dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()

    QTimer.singleShot(0, act)


def click_card(gallery, row):
    centre = gallery.visualItemRect(gallery.item(row)).center()
    QTest.mouseClick(gallery.viewport(), Qt.MouseButton.LeftButton, pos=centre)


def test_each_card_tells_its_difficulty_and_length_and_shows_its_sheet(dialog):
    click_card(dialog.gallery, 1)
    assert dialog.preview.sheet == dialog.sheet() == SHIPPED[1].sheet
    assert re.fullmatch(r"Children · \d rounds", dialog.gallery.chosen.caption)
    QTest.keyClick(dialog.gallery, Qt.Key.Key_End)
    spoken = dialog.gallery.currentItem().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.startswith("Black Hole. Hard · ") and f"Gold medal {SHIPPED[-1].targets.gold}" in spoken
    assert not dialog.remove_button.isVisible() and not dialog.rename_button.isVisible()


def test_a_new_sheet_is_listed_only_once_it_is_kept(dialog, shelf):
    QTest.keyClick(dialog.difficulty, Qt.Key.Key_End)
    for _ in range(3):
        click(dialog.new_button)
    sheet = dialog.sheet()
    assert code_difficulty(sheet.code) == Difficulty.HARD
    assert shelf.own() == [] and dialog.gallery.count() == len(SHIPPED) + 1
    click(dialog.keep_button)
    assert shelf.own() == [generate_sheet(sheet.code)]
    click(dialog.remove_button)
    assert shelf.own() == []
    click(dialog.undo_button)
    assert shelf.own() == [sheet]


@pytest.mark.parametrize(
    ("name", "signal"), [("Play This Sheet", "play_requested"), ("Print…", "print_requested")]
)
def test_a_typed_code_gives_its_sheet_which_playing_or_printing_keeps(dialog, shelf, qtbot, name, signal):
    qtbot.keyClicks(dialog.code, "1k7m q2x\r")
    assert "eight letters" in dialog.status.text()
    qtbot.keyClicks(dialog.code, "d\r")
    assert shelf.own() == []
    with qtbot.waitSignal(getattr(dialog, signal)) as request:
        click(named(dialog, name))
    assert request.args == shelf.own() == [generate_sheet("1K7M-Q2XD")]


def test_a_sheet_made_in_new_game_is_kept_when_the_game_starts(window, shelf):
    window.navigator.dialogs.new_game("pletrix")
    new_game = open_dialog(window)
    in_next_dialog(lambda d: click(d.new_button), lambda d: click(named(d, "Use This Sheet")))
    click(new_game.form.more_button)
    assert new_game.form.gallery.sheet().code and shelf.own() == []
    click(new_game.start_button)
    assert shelf.own() == [window.page.model.view.sheet]


def test_import_and_export(dialog, shelf, monkeypatch, tmp_path):
    sheet, file = replace(largest_sheet(), name="<i>우리 집</i>"), tmp_path / "in.json"
    file.write_text(json.dumps(sheet_to_json(sheet)))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    monkeypatch.setattr(export, "ask_where_to_save", lambda *_: tmp_path / "out.json")
    for button in (dialog.import_button, dialog.import_button, dialog.export_button):
        click(button)
    assert shelf.own() == [sheet] == [read_sheet(tmp_path / "out.json")]
    assert dialog.name.text() == "<i>우리 집</i>"
    assert not dialog.grab().isNull()


def test_importing_a_name_that_exists_offers_to_replace_it(dialog, shelf, bring):
    bring(KITCHEN[0])
    bring(KITCHEN[1], "Cancel")
    assert shelf.own() == KITCHEN[:1]
    bring(KITCHEN[1], "Replace")
    assert shelf.own() == [KITCHEN[1]]
    click(dialog.undo_button)
    bring(KITCHEN[2], "Keep Both")
    assert set(shelf.own()) == {KITCHEN[0], replace(KITCHEN[2], name="Kitchen 2")}


def test_three_changed_orbits_make_one_sheet_beside_orbit(dialog, shelf, bring):
    for each, answer in zip(SHIPPED[1:4], (None, "Replace", "Replace"), strict=True):
        bring(replace(each.sheet, name="Orbit"), answer)
    bring(orbit())
    assert shelf.own() == [replace(SHIPPED[3].sheet, name="Orbit 2")]


def test_renaming(dialog, shelf, bring):
    bring(KITCHEN[0])
    said = []

    def enter(name):
        return lambda d: (
            d.field.selectAll(),
            QTest.keyClicks(d.field, name + "\r"),
            said.append(d.status.text()),
        )

    in_next_dialog(enter(" "), enter("moon base"), enter("Attic"))
    click(dialog.rename_button)
    assert said == ["Give the sheet a name.", "Another sheet has that name already.", ""]
    assert shelf.own() == [dialog.sheet()] == [replace(KITCHEN[0], name="Attic")]


def test_an_edited_sheet_loses_its_code(dialog, bring):
    sheet = generate_sheet("1K7M-Q2XD")
    bring(sheet)
    assert dialog.sheet().code == "1K7M-Q2XD"
    bring(replace(sheet, panels=orbit().panels))
    assert dialog.sheet().code is None


def test_all_problems_of_a_wrong_file_are_listed(dialog, shelf, tmp_path):
    (tmp_path / "wrong.json").write_text(retyped('"double"', '"triple"', '"c2"', '"c9"'), encoding="utf-8")
    dialog.import_file(tmp_path / "wrong.json")
    heading, first, second = dialog.problems.toPlainText().splitlines()
    assert heading == "wrong.json can't be used." and "Panel A: The bonus" in first and "Panel B" in second
    assert shelf.own() == []
    click_card(dialog.gallery, 1)
    assert not dialog.problems.isVisible()


def test_warnings_show_on_import_and_while_they_hold(dialog, shelf):
    dialog.import_file(INPUTS / "misspelt-key.json")
    assert dialog.problems.isVisible() and "Did you mean “bonus”?" in dialog.problems.toPlainText()
    in_next_dialog(lambda question: click(question.replace_button))
    dialog.import_file(INPUTS / "unplayable-panel.json")
    for key in (Qt.Key.Key_Home, Qt.Key.Key_End):
        QTest.keyClick(dialog.gallery, key)
    assert "Panel C: No figure can reach a start cell" in dialog.problems.toPlainText()


def test_an_opened_game_tells_its_sheets_warnings(window, tmp_path):
    sheet = json.loads(retyped('"bonus"', '"bonuses"'))
    (tmp_path / "typed.boardgame").write_bytes(record_bytes(record([MINA], sheet=sheet)))
    window.navigator.open_file(tmp_path / "typed.boardgame")
    assert (
        window.page.model.view.sheet.name == "주머니"
        and "“bonuses”" in window.navigator.notices.notices[-1].text
    )


def test_a_sheet_that_cannot_be_kept_can_still_be_used(dialog, context):
    (context.folders.root / "sheets").write_text("A file is in the folder's way.")
    click(dialog.new_button)
    click(dialog.keep_button)
    assert context.library.unsaved and dialog.gallery.chosen.kept and dialog.sheet().code


def test_a_damaged_sheet_is_set_aside_and_the_rest_stay(context, shelf, qtbot):
    shelf.add(generate_sheet("1K7M-Q2XD"))
    (context.folders.root / "sheets" / "broken.json").write_text("{")
    with speaking("ko"):
        dialog = SheetsDialog(context, None)
    qtbot.addWidget(dialog)
    assert dialog.gallery.count() == len(SHIPPED) + 1 and "broken" in dialog.status.text()
    assert dialog.minimumSizeHint().width() <= 900 and dialog.minimumSizeHint().height() <= 460


def test_the_chooser_opens_the_gallery(context, qtbot):
    chooser = SheetChooser(context, orbit())
    qtbot.addWidget(chooser)
    for answer, chosen in (("Cancel", orbit()), ("Use This Sheet", SHIPPED[2].sheet)):
        in_next_dialog(lambda d: click_card(d.gallery, 2), lambda d, answer=answer: click(named(d, answer)))
        QTest.mouseClick(chooser.more_button, Qt.MouseButton.LeftButton)
        assert (chooser.sheet(), chooser.name.text()) == (chosen, chosen.name)


def test_the_example_in_the_docs_is_a_valid_sheet():
    page = (Path(__file__).parents[4] / "docs/reference/sheet-files.md").read_text(encoding="utf-8")
    assert sheet_from_json(json.loads(re.search("```json\n(.*?)```", page, re.DOTALL)[1])).name == "Pocket"


def test_nothing_lies_over_the_gallery_in_new_game(window):
    window.navigator.dialogs.new_game("pletrix")
    form = open_dialog(window).form
    assert form.gallery.geometry().bottom() < form.more_button.geometry().top() - 30
