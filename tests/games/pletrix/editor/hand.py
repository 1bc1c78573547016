"""Draws in the editor as a person does, with the pointer."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.games.pletrix.engine.cells import cells_of, parse_cell
from boardgames.games.pletrix.engine.sheet import LETTERS
from tests.app.helpers import click

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def mask(names):
    return sum(map(parse_cell, names.split()))


class Hand:
    def __init__(self, window):
        self.window = window

    @property
    def page(self):
        return self.window.page

    @property
    def sheet(self):
        return self.page.document.sheet

    @property
    def said(self):
        return self.page.status.text()

    def open(self, letter):
        """G is the dice."""
        click(self.page.choices.tabs[(LETTERS + "G").index(letter)])

    def take(self, tool):
        click(self.page.choices.tools[tool])

    def point(self, cell):
        cell = cells_of(parse_cell(cell))[0] if isinstance(cell, str) else cell
        return self.page.canvas.grid.centre(cell).toPoint()

    def drag(self, *cells, button=LEFT, release=True):
        """With one cell, it clicks."""
        canvas = self.page.canvas
        QTest.mousePress(canvas, button, pos=self.point(cells[0]))
        for cell in cells[1:]:
            QTest.mouseMove(canvas, self.point(cell))
        if release:
            QTest.mouseRelease(canvas, button, pos=self.point(cells[-1]))

    def keys(self, *sequences):
        for keys in sequences:
            QTest.keySequence(self.window.focusWidget(), keys)

    def shift_drag(self, *arrows):
        canvas = self.window.focusWidget()
        for arrow in arrows:
            key = getattr(Qt.Key, f"Key_{arrow}")
            QTest.sendKeyEvent(QTest.KeyAction.Press, canvas, key, "", Qt.KeyboardModifier.ShiftModifier)
        QTest.keyRelease(canvas, Qt.Key.Key_Shift)
