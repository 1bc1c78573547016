"""Does something to many games, a slice of time at once, so that the window stays alive."""

import time
from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

_SLICE_SECONDS = 0.05


class BatchProgress(QProgressBar):
    """It is shown only for work that outlasts the first slice."""

    def __init__(self) -> None:
        super().__init__(textVisible=False)
        self.hide()
        self._steps: deque[Callable[[], object]] = deque()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def run(self, steps: Iterable[Callable[[], object]], then: Callable[[], object]) -> None:
        self._steps.extend([*steps, then])
        self.setRange(0, len(self._steps))
        self._work()

    def _work(self) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        try:
            # One game and the report on it are never worth a progress bar, however slow the disk.
            while self._steps:
                self._steps.popleft()()
                if time.monotonic() >= deadline and len(self._steps) > 1:
                    break
        finally:
            self.setValue(self.maximum() - len(self._steps))
            self.setVisible(self.busy)
            if self.busy:
                self._timer.start()
