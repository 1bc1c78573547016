"""The review of one game: computed in a process of its own, and kept in the library."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.ai.requests import ReviewRequest
from boardgames.coach.reviews import GameReview
from boardgames.engine.review import MoveReview
from boardgames.engine.session import Session
from boardgames.household.library import Library
from boardgames.processes.worker_process import WorkerProcess


class ReviewModel(QObject):
    changed = Signal()
    stopped = Signal()  # Because it is complete, has failed or was cancelled.

    def __init__(
        self,
        session: Session[Any],
        library: Library,
        parent: QObject | None = None,
        in_background: bool = False,
    ) -> None:
        super().__init__(parent)
        self.session = session
        self.running = False
        self.failed = False
        self._worker = WorkerProcess(self, in_background)
        self._review = GameReview(session, library)

    @property
    def judged(self) -> list[MoveReview]:
        return self._review.judged

    @property
    def complete(self) -> bool:
        return self._review.complete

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
            self._review.save()
            self.changed.emit()
            self.stopped.emit()

    def at(self, index: int) -> MoveReview | None:
        return self.judged[index] if index < len(self.judged) else None

    def _add(self, entry: MoveReview) -> None:
        if self._review.add(entry):
            self.changed.emit()

    def _fail(self) -> None:
        self.failed = True
        self.stop()
