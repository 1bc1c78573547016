"""The help in one game: how much each seat has, and the hints that people have asked for."""

from collections.abc import Callable, Sequence

from boardgames.ai.contract import Hint
from boardgames.ai.requests import HintRequest
from boardgames.catalogue import GAMES
from boardgames.engine.game import State
from boardgames.engine.record import day_of
from boardgames.engine.session import Session
from boardgames.host.assistance import Assistance
from boardgames.host.request_queue import RequestQueue


class Assistant:
    """Screens read it. Only the host changes it, and tells them."""

    def __init__(
        self,
        session: Session[State],
        requests: RequestQueue,
        people: Sequence[int],
        levels: Sequence[Assistance],
        is_fixed: bool,
    ) -> None:
        self._session, self._requests, self._people = session, requests, people
        # There is only one try, so a slip of the finger mustn't turn it into an assisted game.
        self._is_challenge = day_of(session.record.kind) is not None
        self._is_fixed = is_fixed or self._is_challenge
        self.levels = tuple(Assistance.NONE if self._is_challenge else level for level in levels)
        self.hints: dict[int, Hint] = {}  # By seat, and for that seat alone.

    @property
    def is_adjustable(self) -> bool:
        """Whether people may choose how much help they have."""
        return not (self._is_fixed or self._session.state.over)

    @property
    def coached(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if level is Assistance.COACH]

    @property
    def medal_at_stake(self) -> bool:
        """Whether help would cost one. Every screen then asks first."""
        session, game = self._session, GAMES[self._session.record.game].hosted()
        return not session.record.assisted and (self._is_challenge or game.plays_for_medal(session))

    def levels_shown(self) -> dict[int, Assistance]:
        """By seat, on every screen. Hints at hand are no news where there is nobody else to tell."""
        quiet = (Assistance.NONE, Assistance.HINTS) if len(self._people) == 1 else (Assistance.NONE,)
        shown = {seat: self.levels[seat] for seat in self._people if self.levels[seat] not in quiet}
        return shown if self.is_adjustable else {}

    def set_level(self, seat: int, level: Assistance) -> bool:
        """Whether that has changed anything."""
        if not self.is_adjustable or seat not in self._people or level is self.levels[seat]:
            return False
        self.levels = (*self.levels[:seat], level, *self.levels[seat + 1 :])
        if level is Assistance.NONE:
            self.drop_hint(seat)
        return True

    def should_check(self, seat: int, move: str) -> bool:
        """Whether the coach is to look at a move. What a hint has found best needs no second look."""
        hint = self.hints.get(seat)
        return seat in self.coached and not (hint and hint.verdict and hint.verdict.best == move)

    def seeks_hint(self, seat: int | None) -> bool:
        return seat in self._requests

    def seek_hint(
        self, seat: int, position: State, seed: int, found: Callable[[], None], failed: Callable[[], None]
    ) -> None:
        def give(hint: Hint) -> None:
            self.hints[seat] = hint
            self._session.mark_assisted(seat)
            found()

        record = self._session.record
        request = HintRequest(record.game, position.view(seat, pending=record.pending), seed)
        self._requests.ask(seat, request, give, failed)

    def follow_half(self, seat: int, words: str) -> None:
        """A hint outlasts the first words of its own move."""
        if seat not in self.hints or not self.hints[seat].move.startswith(f"{words} "):
            self.drop_hint(seat)

    def drop_hint(self, seat: int | None) -> None:
        if seat is not None:
            self._requests.cancel(seat)
            self.hints.pop(seat, None)
