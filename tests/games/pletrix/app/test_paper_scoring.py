import pytest
from PySide6.QtCore import Qt

from boardgames.app.real_table.tallies import new_tally, remember_table
from boardgames.catalogue import GAMES
from boardgames.engine.record import Player, Record
from boardgames.games.pletrix.engine.sheet import A, C
from boardgames.games.pletrix.engine.sheet_file import options_for, orbit
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.paper.subjects import BlankSheet
from tests.app.helpers import click, open_dialog

LEFT = Qt.MouseButton.LeftButton
PLAYERS = (Player("Mina"), Player("지훈"))
ROCKET, BLACK_HOLE = SHIPPED[1].sheet, SHIPPED[-1].sheet


@pytest.fixture
def table_dice(context, window):
    remember_table(context, new_tally(context, "pletrix", PLAYERS, {}))

    def opened():
        window.navigator.keep_score("pletrix")
        click(window.page.part.buttons["scores"])
        return window.page

    return opened


def drag(qtbot, picture, start, end, release=True):
    start, end = (picture.box.cell_rect(cell).center().toPoint() for cell in (start, end))
    qtbot.mousePress(picture, LEFT, pos=start)
    qtbot.mouseMove(picture, end)
    if release:
        qtbot.mouseRelease(picture, LEFT, pos=end)


def test_marked_cells_are_scored_explained_and_remembered(table_dice, qtbot):
    page = table_dice()
    click(page.form.rows[1].markers[C])
    dialog = open_dialog(page)
    drag(qtbot, dialog.picture, (0, 0), (9, 0))
    drag(qtbot, dialog.picture, (9, 0), (5, 0))  # From an empty cell, it fills.
    drag(qtbot, dialog.picture, (0, 3), (9, 3), release=False)
    qtbot.keyClick(dialog.picture, Qt.Key.Key_Escape)
    assert dialog.why.text() == "Full rows: 4. Full halves: 1. 5 × 10 = 50"
    filled = dialog.picture.filled
    click(dialog.use_button)
    assert (page.form.rows[1].fields[C].text(), page.keeper.tally.draft[1][C]) == ("50", 50)
    qtbot.mouseClick(page.form.heads[C], LEFT)
    click(open_dialog(page).use_button)
    assert page.keeper.tally.draft[0][C] == 70
    click(page.form.rows[1].markers[C])
    assert open_dialog(page).picture.filled == filled


def test_marking_by_keys_and_a_score_below_zero(table_dice, qtbot):
    page = table_dice()
    click(page.form.rows[0].markers[A])
    dialog = open_dialog(page)
    click(dialog.empty_button)
    qtbot.keyClick(dialog.picture, Qt.Key.Key_Space)
    qtbot.keyClick(dialog.picture, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(dialog.picture, Qt.Key.Key_Return)
    assert (page.form.rows[0].fields[A].text(), page.keeper.tally.draft[0][A]) == ("−46", -46)


def test_cancelled_marks_leave_no_trace(table_dice, qtbot):
    page = table_dice()
    click(page.form.rows[0].markers[C])
    dialog = open_dialog(page)
    drag(qtbot, dialog.picture, (0, 0), (3, 0))
    qtbot.keyClick(dialog.picture, Qt.Key.Key_Escape)
    assert page.keeper.is_blank and not page.keeper.can_undo and not page.form.rows[0].fields[C].text()
    click(page.form.rows[0].markers[C])
    assert open_dialog(page).picture.filled == orbit().panels[C].cells


def test_it_starts_on_the_sheet_last_printed_or_played_and_names_it(table_dice, context, window, qtbot):
    GAMES["pletrix"].paper.chooser(context, BlankSheet(BLACK_HOLE)).keep()
    assert table_dice().table_label.text() == "Sheet: Black Hole · Mina, 지훈"
    window.navigator.play(Record("pletrix", PLAYERS, options_for(ROCKET)))
    window.navigator.start_tutorial("pletrix")
    page = table_dice()
    assert page.dice.sheet == ROCKET
    qtbot.keyClicks(page.form.rows[0].fields[1], "7")
    GAMES["pletrix"].paper.chooser(context, BlankSheet(BLACK_HOLE)).keep()
    assert table_dice().dice.sheet == ROCKET  # A game that has begun keeps its sheet.
    window.page.play_again()
    assert window.page.keeper.is_blank and window.page.dice.sheet == ROCKET


def test_a_sheet_that_is_chosen_for_the_table_wins(table_dice, context, window):
    GAMES["pletrix"].paper.chooser(context, BlankSheet(BLACK_HOLE)).keep()
    click(table_dice().players_button)
    dialog = open_dialog(window.page)
    dialog.chooser.set_sheet(orbit())
    click(dialog.start_button)
    assert window.page.dice.sheet == orbit()
