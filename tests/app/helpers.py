"""Drives the window as a person does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from boardgames.catalogue import GAMES
from tests.hosting import forced_move, state_of

PATIENCE = 60_000
EACH_GAME = list(GAMES)


def click(widget):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def press(qtbot, window, keys):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow, timeout=PATIENCE)
    QTest.keySequence(window.focusWidget() or window, keys)


def open_dialog(window):
    (dialog,) = [each for each in window.findChildren(QDialog) if each.isVisible()]
    return dialog


def at_the_real_table(window, game, choice="tally"):
    click(window.page.tiles[game].real_table_button)
    click(open_dialog(window).buttons[choice])


def persons_turn(qtbot, window):
    model = window.page.model
    qtbot.waitUntil(lambda: model.persons_turn and not forced_move(model), timeout=PATIENCE)


def make_a_move(qtbot, window):
    persons_turn(qtbot, window)
    assert window.page.model.submit(state_of(window.page.model).legal_moves()[0])
