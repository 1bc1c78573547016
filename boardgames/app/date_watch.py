"""Tells when the local date changes: at midnight, after a sleep, or because the clock was set."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

_EVERY_MS = 5000


class DateWatch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.today: Callable[[], date] = date.today
        self._last = self.today()
        timer = QTimer(self, interval=_EVERY_MS)
        timer.timeout.connect(self.look)
        timer.start()

    def look(self) -> None:
        before, self._last = self._last, self.today()
        if before != self._last:
            self.changed.emit()
