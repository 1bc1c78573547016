"""One position in which a person may try moves. None is ever made, so nothing new comes into sight."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from boardgames.engine.game import State
from boardgames.engine.record import Record
from boardgames.engine.session import Session
from boardgames.host.host import Host, Update
from boardgames.host.seats import Computer, Person
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.host.undo_rules import UndoRules


class _OnlyHalfMoves(UndoRules):
    """The moves that lead up to the position stand."""

    def undo_point(self, phones: Sequence[int]) -> int | None:
        return len(self._session.moves) if self._session.record.pending else None

    def take_back_point(self) -> int | None:
        return None


class TryMoveHost(Host):
    only_tries = True

    def __init__(self, record: Record, finished: bool, tried: Callable[[str], None]) -> None:
        """`record` leads up to the position. `finished` says whether the game that it is from has ended."""
        session: Session[State] = Session(replace(record, pending=None, held=None, assisted=False))
        mover, others = session.state.to_move, Computer("expert")
        seats = [Person() if seat == mover else others for seat in range(len(record.players))]
        # A host that is never started asks nothing of its timer or its worker.
        super().__init__(session, ManualTimer(), InlineWorker(), seats=seats)
        self._undo = _OnlyHalfMoves(session, self.early, self.people, None)
        self.in_hindsight = finished
        self.listening = True  # False from a move until its owner is ready for another.
        self._tried = tried

    def offer(self, seat: int, move: str) -> None:
        if self.listening:
            state = self.session.state
            state.apply(move)
            self.listening = False
            self.session.set_pending(None)
            self._tell(Update.JUMP)
            self._tried(state.normal(move))

    def can_hint(self, seat: int | None) -> bool:
        return False
