"""The coach's look at a move before it is made. The verdict is the one that a review will give it."""

from collections.abc import Callable
from functools import partial

from boardgames.ai.requests import VerdictRequest
from boardgames.engine.game import State
from boardgames.engine.review import Grade, Verdict
from boardgames.engine.session import Session
from boardgames.host.request_queue import RequestQueue
from boardgames.host.services import Timer

PATIENCE_MS = 5000  # After this long without a verdict, the move goes through.
_VERDICT = "verdict"

_Choice = tuple[tuple[str, ...], str]  # The moves before it, and the move.


class BlunderCheck:
    def __init__(self, session: Session[State], requests: RequestQueue, timer: Timer) -> None:
        self.objection: Verdict | None = None  # To the session's held move.
        self._session, self._requests, self._timer = session, requests, timer
        self._verdicts: dict[_Choice, Verdict] = {}
        self._asked: _Choice | None = None
        self._then: Callable[[], None] | None = None
        self._warned: set[tuple[_Choice, str]] = set()  # With the cause.

    def look_ahead(self, move: str) -> None:
        """Starts on a move that is likely to come, so that nobody waits for its verdict."""
        record, state = self._session.record, self._session.state
        choice = record.moves, move
        if choice not in self._verdicts and not (choice == self._asked and _VERDICT in self._requests):
            self._asked = choice
            request = VerdictRequest(record.game, state.view(state.to_move), (move,))
            self._requests.ask(_VERDICT, request, partial(self._answered, choice), self._decide)

    def check(self, move: str, then: Callable[[], None]) -> None:
        """Calls `then` once `objection` is settled, which may be at once."""
        self._then = then
        self._timer.start(PATIENCE_MS, self._decide, paced=False)
        if (self._session.moves, move) in self._verdicts:
            self._decide()
        else:
            self.look_ahead(move)

    def stop(self) -> None:
        self._requests.cancel(_VERDICT)
        self.objection = self._then = None

    def _answered(self, choice: _Choice, verdict: Verdict) -> None:
        self._verdicts[choice] = verdict
        self._decide()

    def _decide(self) -> None:
        then, record = self._then, self._session.record
        if then is None or record.held is None:
            return
        self._timer.stop()
        self.stop()
        verdict = self._verdicts.get((record.moves, record.held))
        if verdict and verdict.grade is Grade.BLUNDER and verdict.reason:
            # The same card with another draw is the same move, unless something else is now wrong with it.
            same = {record.held, record.pending or record.held}
            warnings = {((record.moves, words), verdict.reason.cause) for words in same}
            self.objection = None if warnings & self._warned else verdict
            self._warned |= warnings
        then()
