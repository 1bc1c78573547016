"""Keeps garbage collection on the window's thread while another thread runs Python.

Python collects on whichever thread happens to allocate, and a Qt object that is freed there can crash Qt.
"""

import gc
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_TICK_MS = 500
_TICKS_A_FULL_COLLECTION = 600


class Collector(QObject):
    def __init__(self, parent: QObject, needed: Callable[[], bool]) -> None:
        """Once started, it runs until `needed` says no."""
        super().__init__(parent)
        self._needed = needed
        self._ticks = 0
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.collect)

    def start(self) -> None:
        gc.disable()
        self._timer.start()

    def collect(self) -> None:
        self._ticks += 1
        if self._needed():
            gc.collect(1 if self._ticks % _TICKS_A_FULL_COLLECTION else 2)
        elif self._timer.isActive():
            self._timer.stop()
            gc.enable()
