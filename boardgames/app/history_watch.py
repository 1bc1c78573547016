"""Has the library read the history a slice of time at once, so that the window never waits for it."""

from __future__ import annotations

import gc
import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

if TYPE_CHECKING:
    from boardgames.household.history import History
    from boardgames.household.library import Library

_SLICE_SECONDS, _PAUSE_MS = 0.012, 2
_TELLING_SECONDS = 0.25


class HistoryWatch(QObject):
    progressed = Signal()
    ready = Signal()  # `whole` has an answer, after it had none or after `look_again`.

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.patience = 0.015  # How long a page works on the history before it shows itself without.
        self._library = library
        self._has_been_whole = False
        self._told = 0.0
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._read_on)

    def whole(self, seconds: float | None = None) -> History | None:
        """None while it is being read. Ask again when it is `ready`."""
        history = self._library.whole(self.patience if seconds is None else seconds)
        if history is None:
            self._timer.start()
        return history

    def look_again(self) -> None:
        """The files may have changed."""
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _read_on(self) -> None:
        if self._library.whole(_SLICE_SECONDS):
            self._has_been_whole = True
            self.ready.emit()
            return
        if not self._has_been_whole:
            gc.freeze()  # The entries stay, and searching thousands for garbage would stall the window.
        self._timer.start()
        if time.monotonic() - self._told > _TELLING_SECONDS:
            self._told = time.monotonic()
            self.progressed.emit()
