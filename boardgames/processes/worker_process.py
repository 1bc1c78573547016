"""The window's end of the worker process. Nothing here waits for it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from boardgames.ai.requests import A, Request
from boardgames.ai.worker import ANSWER, DONE, framed, take_frames
from boardgames.processes.child_process import end_child, is_running, start_child

# Far beyond any search, so only a process that hangs is given up.
_SILENCE_MS = 30_000


@dataclass(frozen=True)
class _Listener:
    answered: Callable[[Any], None]
    failed: Callable[[], None]
    done: Callable[[], None] | None


class _Foreground(QObject):
    """Whether any computer is thinking about something that a person waits for."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._busy: WeakSet[WorkerProcess] = WeakSet()

    @property
    def is_busy(self) -> bool:
        return bool(self._busy)

    def note(self, worker: "WorkerProcess", busy: bool) -> None:
        if busy != (worker in self._busy):
            (self._busy.add if busy else self._busy.discard)(worker)
            self.changed.emit()


foreground = _Foreground()


class WorkerProcess(QObject):
    """The window's `Worker`. The process starts on demand, and again after it has died."""

    def __init__(self, parent: QObject | None = None, in_background: bool = False) -> None:
        """One that works `in_background` has a low priority, and doesn't count as thinking."""
        super().__init__(parent)
        self._in_background = in_background
        self._process: QProcess | None = None
        self._buffer = bytearray()
        self._number = 0
        self._listener: _Listener | None = None
        self._watchdog = QTimer(self, singleShot=True, interval=_SILENCE_MS)
        self._watchdog.timeout.connect(self._lost)

    @property
    def process_id(self) -> int | None:
        return self._process.processId() or None if self._process else None

    def ask(
        self,
        request: Request[A],
        answered: Callable[[A], None],
        failed: Callable[[], None],
        done: Callable[[], None] | None = None,
    ) -> None:
        self.cancel()
        self._listener = _Listener(answered, failed, done)
        self._watchdog.start()
        foreground.note(self, not self._in_background)
        process = self._process or self._start()
        if not is_running(process):
            QTimer.singleShot(0, self, self._lost)
        else:
            process.write(framed((self._number, request)))

    def cancel(self) -> None:
        self._number += 1
        self._listener = None
        self._watchdog.stop()
        foreground.note(self, False)

    def close(self) -> None:
        self.cancel()
        process, self._process = self._process, None
        if process:
            end_child(process)

    def _start(self) -> QProcess:
        self._buffer = bytearray()
        self._process = process = start_child("study" if self._in_background else "think", self)
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._lost)
        process.finished.connect(self._lost)
        return process

    def _read(self) -> None:
        if self._process:
            self._buffer += self._process.readAllStandardOutput().data()
        for number, kind, value in take_frames(self._buffer):
            listener = self._listener
            if number != self._number or listener is None:
                continue
            if kind == ANSWER:
                self._watchdog.start()
                listener.answered(value)
                continue
            self.cancel()
            if kind != DONE:
                logging.getLogger(__name__).error("The worker process failed:\n%s", value)
                listener.failed()
            elif listener.done:
                listener.done()

    def _lost(self) -> None:
        listener = self._listener
        self.close()
        if listener:
            listener.failed()
