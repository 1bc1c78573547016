"""Does work that grows with the history a slice of time at once."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.012


class Slices(QObject):
    """The work is a generator that yields wherever it can pause. New work takes the place of the old."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Iterator[object] = iter(())
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(self._carry_on)

    def run(self, work: Iterator[object], at_once: float = _SLICE_SECONDS) -> None:
        """The first slice is done before it returns."""
        self._work = work
        self._carry_on(at_once)

    def _carry_on(self, seconds: float = _SLICE_SECONDS) -> None:
        deadline = time.monotonic() + seconds
        for _ in self._work:
            if time.monotonic() > deadline:
                self._timer.start()
                return
