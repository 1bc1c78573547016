"""The review of one game: computed in a process of its own, and kept in the library."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.ai.contract import MoveReview
from boardgames.ai.requests import ReviewRequest
from boardgames.coach.stored import from_stored, to_stored
from boardgames.engine.session import Session
from boardgames.household.library import Library
from boardgames.processes.worker_process import WorkerProcess


class ReviewModel(QObject):
    changed = Signal()
    stopped = Signal()  # Because it is complete, has failed or was cancelled.

    def __init__(self, session: Session[Any], library: Library, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.running = False
        self.failed = False
        self._library = library
        self._worker = WorkerProcess(self)
        stored = library.load_review(session) or []
        self.judged = from_stored(stored, session.states)
        # An earlier release's review still serves the statistics, so half a new one mustn't replace it.
        self._stored_moves = len(stored)

    @property
    def complete(self) -> bool:
        return len(self.judged) >= len(self.session.moves)

    def start(self) -> None:
        if self.complete or self.running:
            return
        self.running, self.failed = True, False
        request = ReviewRequest(self.session.record.game, self.session)
        self._worker.ask(request, self._add, self._fail, self.stop)
        self.changed.emit()

    def stop(self) -> None:
        """Keeps what has been judged so far."""
        if self.running:
            self.running = False
            self._worker.close()
            if self.complete or len(self.judged) > self._stored_moves:
                self._library.save_review(self.session, list(map(to_stored, self.judged)))
            self.changed.emit()
            self.stopped.emit()

    def at(self, index: int) -> MoveReview | None:
        return self.judged[index] if index < len(self.judged) else None

    def _add(self, entry: MoveReview) -> None:
        # A review that is taken up again repeats its first judgements.
        if entry.index == len(self.judged):
            self.judged.append(entry)
            self.changed.emit()

    def _fail(self) -> None:
        self.failed = True
        self.stop()
