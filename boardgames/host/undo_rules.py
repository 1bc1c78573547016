"""How far Undo and Take Back may go. A point is the number of moves that then remain."""

from collections.abc import Sequence

from boardgames.catalogue import GAMES
from boardgames.engine.game import State
from boardgames.engine.record import day_of
from boardgames.engine.session import Session
from boardgames.host.early_moves import EarlyMoves
from boardgames.host.tutorial import Tutorial
from boardgames.language import Text


class UndoRules:
    """`people` and `phones` are seats. Who is on a phone can change during a game."""

    def __init__(
        self, session: Session[State], early: EarlyMoves, people: Sequence[int], tutorial: Tutorial | None
    ) -> None:
        self._session, self._early, self._people, self._tutorial = session, early, people, tutorial
        self._game = GAMES[session.record.game].hosted()

    def undo_point(self, phones: Sequence[int]) -> int | None:
        """For the person who is to move."""
        if self._session.record.pending or self._session.record.held:
            return len(self._session.moves)
        point = self._game.undo_point(self._session.states, self._people)
        earliest = len(self._tutorial.record.moves) if self._tutorial else 0
        return None if point is None or point < earliest or self._binds_others(point, phones) else point

    def why_no_undo(self, is_awaited: bool, is_to_move: bool, phones: Sequence[int]) -> Text:
        if self._session.state.over:
            return Text("The game is over.")
        if not is_awaited:
            return Text("Undo works only during your turn. A turn that has ended stands.")
        point = self._game.undo_point(self._session.states, self._people) if is_to_move else None
        if point is not None and self._binds_others(point, phones):
            return Text("The others are already drawing the last group, so your choice stands.")
        return Text("There is nothing to undo.")

    def take_back_point(self) -> int | None:
        """A daily challenge has only one try, which Take Back would turn into an assisted game."""
        if self._tutorial or day_of(self._session.record.kind) is not None:
            return None
        return self._game.take_back_point(self._session.states, self._people)

    def _binds_others(self, point: int, phones: Sequence[int]) -> bool:
        """Whether the move at this point let others start their turns early, and must therefore stand."""
        if not self._early.rest_on(point):
            return False
        # On a phone it stands at once. Otherwise another's first figure would change this seat's offers.
        on_phone = self._session.state.to_move in phones
        return bool(self._early.seats) or (on_phone and any(map(self._early.line, phones)))
