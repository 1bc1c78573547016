"""A position in which a person tries moves, and the verdict on the latest."""

from PySide6.QtCore import QObject, Signal

from boardgames.ai.requests import Request, VerdictRequest
from boardgames.coach.try_move import TryMoveHost
from boardgames.engine.record import Record
from boardgames.engine.review import Verdict
from boardgames.processes.worker_process import WorkerProcess


class TryMoveModel(QObject):
    changed = Signal()

    def __init__(
        self, record: Record, finished: bool, worker: WorkerProcess, original: str | None = None
    ) -> None:
        """`original` is a move to judge along with the first that is tried, such as the one from the game."""
        super().__init__()
        self.host = TryMoveHost(record, finished, self.judge)
        self.move: str | None = None  # The latest that was tried.
        self.failed = False
        self.verdicts: dict[str, Verdict] = {}
        self.worker, self._original = worker, original
        worker.ask(Request[None](record.game), lambda _: None, lambda: None)

    @property
    def judging(self) -> bool:
        return not self.host.listening

    @property
    def verdict(self) -> Verdict | None:
        return None if self.judging else self.verdicts.get(self.move or "")

    def judge(self, move: str) -> None:
        session = self.host.session
        self.move, self.failed, self.host.listening = move, False, False
        wanted = tuple(each for each in {move: 0, self._original: 0} if each and each not in self.verdicts)
        request = VerdictRequest(session.record.game, session.state.view(session.state.to_move), wanted)
        self.worker.ask(request, self._add, self._fail, self._done)
        self.changed.emit()

    def close(self) -> None:
        self.worker.cancel()
        self.deleteLater()

    def _add(self, verdict: Verdict) -> None:
        self.verdicts[verdict.move] = verdict

    def _fail(self) -> None:
        self.move, self.failed = None, True
        self._done()

    def _done(self) -> None:
        self.host.listening = True
        self.changed.emit()
