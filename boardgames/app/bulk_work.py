"""Work on many games, a slice of time at once. It outlives the page that asked for it."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer, Signal

_SLICE_SECONDS = 0.03


class BulkWork(QObject):
    progressed = Signal()
    ended = Signal()  # Only of work that took more than one slice.
    failed = Signal(str)  # For the window to say, once the page that asked has gone.

    def __init__(self) -> None:
        super().__init__()
        self.total = 0
        self._steps: deque[Callable[[], object]] = deque()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._carry_on)

    @property
    def left(self) -> int:
        return len(self._steps)

    def run(self, steps: Iterable[Callable[[], object]], then: Callable[[], object]) -> None:
        self._steps.extend([*steps, then])
        self.total = self.left
        self._work(_SLICE_SECONDS)

    def finish(self) -> None:
        """Does all that is left at once, as before quitting."""
        self._work(math.inf)

    def _carry_on(self) -> None:
        self._work(_SLICE_SECONDS)
        if not self._steps:
            self.ended.emit()

    def _work(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        try:
            # One game and the report on it are never worth a progress bar, however slow the disk.
            while self._steps:
                self._steps.popleft()()
                if time.monotonic() >= deadline and self.left > 1:
                    break
        finally:
            self.progressed.emit()
            if self._steps:
                self._timer.start()
