"""The window's end of a backup, a restore or an exchange. household/transfer/job.py is the other."""

import base64
import json
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, QProcess, Signal

from boardgames.language import current_language, tr
from boardgames.processes.child_process import end_child, start_child
from boardgames.storage.folders import Folders

Job = Literal["backup", "restore", "exchange", "automatic backup"]


class RecordsJob(QObject):
    progressed = Signal(int, int)
    asked = Signal(object)
    done = Signal(object)
    failed = Signal(str)

    def __init__(self, job: Job, folders: Folders, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        unsaved = folders.files.all_in_memory() if job == "backup" else {}
        request = {
            "job": job,
            "root": str(folders.root),
            "path": str(path),
            "language": current_language(),
            "unsaved": {str(place): base64.b64encode(data).decode() for place, data in unsaved.items()},
        }
        self._process: QProcess | None = start_child("records", self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._lost)
        self._process.errorOccurred.connect(self._lost)
        self._process.write(json.dumps(request).encode() + b"\n")

    def agree(self) -> None:
        if self._process:
            self._process.write(b"yes\n")

    def wait(self, ms: int) -> None:
        """Only for when the window has gone."""
        if self._process:
            self._process.waitForFinished(ms)

    def close(self) -> None:
        """Ends it wherever it has got to, which harms nothing."""
        process, self._process = self._process, None
        if process:
            end_child(process, patience_ms=50)  # One that hangs on a drive may be slow to die.
        self.deleteLater()

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            message = json.loads(bytes(self._process.readLine().data()))
            if "progress" in message:
                self.progressed.emit(*message["progress"])
            elif "question" in message:
                self.asked.emit(message["question"])
            else:
                self.close()
                if "done" in message:
                    self.done.emit(message["done"])
                else:
                    self.failed.emit(message["failed"])

    def _lost(self) -> None:
        self._read()
        if self._process:
            self.close()
            self.failed.emit(tr("It stopped before it had finished. Nothing is lost, so please try again."))
