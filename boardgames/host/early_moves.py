"""Moves made ahead of their turn, so that nobody queues. They enter the game when that turn comes."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError, IllegalMove, State
from boardgames.engine.session import Session
from boardgames.language import Text
from boardgames.storage.atomic import why_not_written
from boardgames.storage.early_moves import EarlyMoveFiles

Line = tuple[list[str], list[State]]  # Moves, and the position before each and after the last.


class NotSaved(GameError):
    """An early move, or its undoing, that couldn't be written and so hasn't happened."""


class EarlyMoves:
    def __init__(self, session: Session[Any], files: EarlyMoveFiles | None) -> None:
        self._session: Session[State] = session
        self._game = GAMES[session.record.game].hosted()
        self._files = files
        self._basis = self._present_basis()
        self._decisions: dict[int, list[str]] = {}  # By seat, without forced moves. Never an empty list.
        self._lines: dict[int, tuple[State, tuple[str, ...], Line | None]] = {}  # With what each came from.
        self._saved = True
        self.in_turn: Collection[int] = ()  # The seats that start no turn early.
        if files and self._basis is not None:
            for seat, moves in files.read(session.record, len(self._basis)).items():
                self._saved = False
                with suppress(GameError):  # A crash can leave moves here that are in the game already.
                    for move in moves:
                        self._decisions[seat] = self._with(seat, move)

    @property
    def seats(self) -> list[int]:
        """Those that have moves waiting."""
        return sorted(self._decisions)

    def line(self, seat: int) -> Line | None:
        """The seat's coming turn so far, with its forced moves. None unless it can be played early."""
        state, decisions = self._session.state, tuple(self._decisions.get(seat, ()))
        if seat in self.in_turn and not decisions:
            return None
        known = self._lines.get(seat)  # Every screen asks for every line.
        if known is None or known[0] is not state or known[1] != decisions:
            known = self._lines[seat] = state, decisions, self._play_out(seat, iter(decisions))
        return known[2]

    def ahead(self) -> dict[int, State]:
        """For each seat that has moves waiting, where they have led."""
        return {seat: line[1][-1] for seat in self._decisions if (line := self.line(seat))}

    @staticmethod
    def is_finished(seat: int, line: Line) -> bool:
        return line[1][-1].to_move != seat

    def still_to_move(self) -> tuple[int, ...]:
        """The seats whose turn has begun, or could have, and that haven't finished it."""
        state = self._session.state
        lines = {seat: self.line(seat) for seat in range(state.seats)}
        return tuple(
            seat
            for seat, line in lines.items()
            if (not self.is_finished(seat, line) if line else seat == state.to_move)
        )

    def add(self, seat: int, move: str) -> None:
        """Raises a GameError, and then changes nothing."""
        self._commit(seat, self._with(seat, move))

    def can_undo(self, seat: int) -> bool:
        line = self.line(seat) if seat in self._decisions else None
        return line is not None and not self.is_finished(seat, line)

    def undo(self, seat: int) -> None:
        """Raises NotSaved, and then changes nothing."""
        self._commit(seat, self._decisions[seat][:-1])

    def take(self, seat: int) -> list[str]:
        """Hands over the seat's moves, now that its turn has come."""
        line = self.line(seat)
        del self._decisions[seat]
        self._saved = False
        return line[0] if line else []

    def rest_on(self, moves_kept: int) -> bool:
        """Whether the early turns of this round would be void if the game went back so far."""
        return moves_kept < len(self._basis or ())

    def follow_game(self, ender: str) -> dict[int, Text]:
        """Drops the moves that a new position has made void, and says why, by seat. `ender` moved last."""
        basis, lost = self._present_basis(), {}
        if basis != self._basis and self._decisions:
            why = (
                Text("{name} ended the game before your turn, so your last figures don't count.", name=ender)
                if self._session.state.over
                else Text("A move was taken back, so you draw this round again.")
            )
            lost = dict.fromkeys(self._decisions, why)
            self._decisions, self._saved = {}, False
        self._basis = basis
        return lost

    def save(self) -> None:
        """Clears the file of moves that were entered or voided. It may fail, since reading skips those."""
        if not self._saved:
            with suppress(OSError):
                self._write(self._decisions)

    def _with(self, seat: int, move: str) -> list[str]:
        line = self.line(seat)
        if line is None or self.is_finished(seat, line):
            raise IllegalMove(Text("You have finished. The others are still playing."))
        state = line[1][-1]
        state.apply(move)
        return [*self._decisions.get(seat, ()), state.normal(move)]

    def _commit(self, seat: int, moves: list[str]) -> None:
        decisions = {each: made for each, made in {**self._decisions, seat: moves}.items() if made}
        try:
            self._write(decisions)
        except OSError as error:
            cause = why_not_written(error)
            raise NotSaved(
                Text("The computer couldn't save that move, so it wasn't made. {cause}", cause=cause)
            ) from None
        self._decisions = decisions

    def _write(self, decisions: dict[int, list[str]]) -> None:
        if self._files:
            self._files.write(self._session.record, len(self._basis or ()), decisions)
        self._saved = True

    def _play_out(self, seat: int, decisions: Iterator[str]) -> Line | None:
        state = self._game.early_turn(self._session.state, seat)
        if state is None:
            return None
        moves, states = list[str](), [state]
        while not self.is_finished(seat, (moves, states)):
            if (move := self._game.forced_move(states[-1]) or next(decisions, None)) is None:
                break
            moves.append(move)
            states.append(states[-1].apply(move))
        return moves, states

    def _present_basis(self) -> tuple[str, ...] | None:
        """The moves up to the one that let the early turns of this round begin, if there are any."""
        states, count = self._session.states, len(self._session.states)
        while count and any(self._game.early_turn(states[count - 1], s) for s in range(states[0].seats)):
            count -= 1
        return self._session.moves[:count] if count < len(states) else None
