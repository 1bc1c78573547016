"""Presses at a person's speed, without waiting: each goes to the window, stamped with its time."""

from itertools import count

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
LATER = 5000
_starts = count(10**6, 10**6)


class Gestures:
    def __init__(self, window):
        self.window = window
        self.now = next(_starts)

    def key(self, key, after=LATER, held=False, text=""):
        self.now += after
        top = QApplication.activeModalWidget() or self.window
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, key, PLAIN, text, held)
            event.setTimestamp(self.now)
            QApplication.sendEvent(top.windowHandle(), event)
        QApplication.processEvents()

    def hold(self, key, text=""):
        self.key(key, text=text)
        for after in (660, *[40] * 30):
            self.key(key, after, held=True, text=text)

    def spot(self, widget, point=None):
        return widget.mapTo(self.window, widget.rect().center() if point is None else point)

    def click(self, spot, after=LATER, drag_to=None):
        handle = self.window.windowHandle()
        QTest.mousePress(handle, LEFT, PLAIN, spot, after)
        if drag_to:
            QTest.mouseMove(handle, (spot + drag_to) / 2)
            QTest.mouseMove(handle, drag_to)
        QTest.mouseRelease(handle, LEFT, PLAIN, drag_to or spot, 1)
        QApplication.processEvents()

    def double_click(self, spot, gap=150, slip=0):
        self.click(spot)
        self.click(spot + QPoint(slip, 0), gap)
