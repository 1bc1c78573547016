"""Keeps this computer in step with a shared folder, in the background."""

import time
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.app.context import AppContext
from boardgames.engine.session import now
from boardgames.language import tr
from boardgames.processes.records_job import RecordsJob

FOLDER, LAST = "shared_folder", "last_exchange"  # In the settings.

_EVERY_MS, _SOON_MS = 60_000, 1500
_SILENCE_MS = 120_000  # After which a folder counts as hanging.
_RESTED_SECONDS = 10
_LAST_EXCHANGE_MS = 4000


class Exchanges(QObject):
    changed = Signal()
    progressed = Signal(int, int)
    ended = Signal(object)  # The job's result.

    def __init__(self, context: AppContext, parent: QObject) -> None:
        super().__init__(parent)
        self.trouble = ""  # Why the last exchange failed.
        self.warnings: list[str] = []
        self.others: int | None = None  # How many other computers use the folder.
        self._context, self._settings = context, context.settings
        self._job: RecordsJob | None = None
        self._sent: object = None  # The records as they were when the last good exchange began.
        self._sending: object = None
        self._ended_at = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.exchange)
        self._silence = QTimer(self, singleShot=True, interval=_SILENCE_MS)
        self._silence.timeout.connect(self._give_up)

    @property
    def folder(self) -> Path | None:
        return Path(name) if (name := self._settings.get(FOLDER, "")) else None

    @property
    def last(self) -> str:
        """When the last exchange ended well, as a stored date. Empty if none has."""
        return self._settings.get(LAST, "")

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def choose(self, folder: Path | None) -> None:
        self.stop()
        self._settings.set(FOLDER, str(folder or ""))
        self._settings.set(LAST, "")
        self.trouble, self.warnings, self.others = "", [], None
        self.exchange()
        self.changed.emit()

    def exchange(self) -> None:
        if self._job or not (folder := self.folder):
            return
        self._sending = self._records()
        self._job = RecordsJob("exchange", self._context.folders, folder, self)
        self._job.progressed.connect(self._progress)
        self._job.done.connect(self._done)
        self._job.failed.connect(self._failed)
        self._silence.start()
        self.changed.emit()

    def soon(self) -> None:
        """For when somebody leaves a page or comes back to the window."""
        is_due = self.folder and (
            self._records() != self._sent or time.monotonic() > self._ended_at + _RESTED_SECONDS
        )
        if is_due and not 0 <= self._timer.remainingTime() < _SOON_MS:
            self._timer.start(_SOON_MS)

    def send_last(self) -> None:
        """Sends the last moves, once the window has closed. It doesn't wait long."""
        self.blockSignals(True)
        if self.folder and self._records() != self._sent:
            self.stop()
            self.exchange()
            if self._job:
                self._job.wait(_LAST_EXCHANGE_MS)
        self.stop()

    def _records(self) -> int:
        return self._context.folders.files.writes

    def _progress(self, done: int, total: int) -> None:
        self._silence.start()
        self.progressed.emit(done, total)

    def _done(self, result: dict[str, Any]) -> None:
        self._sent, self.trouble = self._sending, ""
        self.warnings, self.others = result["warnings"], result["others"]
        self._settings.set(LAST, now())
        self._end(result)

    def _failed(self, reason: str) -> None:
        self.trouble = reason
        self._end({})

    def _give_up(self) -> None:
        self.stop()
        self._failed(tr("The folder doesn't answer."))

    def _end(self, result: dict[str, Any]) -> None:
        self._job, self._ended_at = None, time.monotonic()
        self._silence.stop()
        self._timer.start(_EVERY_MS)
        self.changed.emit()
        self.ended.emit(result)

    def stop(self) -> None:
        job, self._job = self._job, None
        if job:
            job.close()
        self._timer.stop()
        self._silence.stop()
