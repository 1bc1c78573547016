"""The review of one game: computed in a process of its own, and kept in the library."""

from dataclasses import asdict, dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.ai.contract import MoveReview
from boardgames.ai.requests import ReviewRequest
from boardgames.engine.session import Session
from boardgames.models.worker_process import WorkerProcess
from boardgames.storage.library import Library


@dataclass(frozen=True)
class Performance:
    """One seat's skill and luck, in points."""

    decisions: int
    loss: float
    mistakes: int
    luck: float

    @property
    def mean_loss(self) -> float:
        return self.loss / self.decisions if self.decisions else 0.0


class ReviewModel(QObject):
    changed = Signal()

    def __init__(self, session: Session[Any], library: Library, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.running = False
        self.failed = False
        self._library = library
        self._worker = WorkerProcess(self)
        self.judged = [
            MoveReview(**{**entry, "luck": tuple(entry["luck"]), "outlook": tuple(entry["outlook"])})
            for entry in library.load_review(session) or []
        ]

    @property
    def complete(self) -> bool:
        return len(self.judged) >= len(self.session.moves)

    def start(self) -> None:
        if self.complete or self.running:
            return
        self.running, self.failed = True, False
        self._worker.ask(
            ReviewRequest(self.session.record.game, self.session), self._add, self._fail, self.stop
        )
        self.changed.emit()

    def stop(self) -> None:
        """Keeps what has been judged so far."""
        if self.running:
            self.running = False
            self._worker.close()
            if self.judged:
                self._library.save_review(self.session, [asdict(entry) for entry in self.judged])
            self.changed.emit()

    def at(self, index: int) -> MoveReview | None:
        return self.judged[index] if index < len(self.judged) else None

    def mistakes(self, seat: int) -> list[MoveReview]:
        return [entry for entry in self.judged if entry.seat == seat and entry.mistake]

    def costliest(self, seat: int) -> list[MoveReview]:
        return sorted(self.mistakes(seat), key=lambda entry: entry.loss, reverse=True)[:3]

    def outlook(self, seat: int) -> list[float]:
        return [entry.outlook[self.session.state.side_of(seat)] for entry in self.judged]

    def performance(self, seat: int) -> Performance:
        losses = [entry.loss for entry in self.judged if entry.seat == seat and entry.best]
        luck = sum(entry.luck[self.session.state.side_of(seat)] for entry in self.judged)
        return Performance(len(losses), sum(losses), len(self.mistakes(seat)), luck)

    def _add(self, entry: MoveReview) -> None:
        # A review that is taken up again repeats its first judgements.
        if entry.index == len(self.judged):
            self.judged.append(entry)
            self.changed.emit()

    def _fail(self) -> None:
        self.failed = True
        self.stop()
