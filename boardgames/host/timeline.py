"""A game as a screen may read it: views, events and words, but never a whole position."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, Generic, Self, cast

from boardgames.catalogue import GAMES
from boardgames.engine.game import Event, State
from boardgames.engine.record import day_of
from boardgames.engine.session import Session
from boardgames.host.characters import Mood
from boardgames.host.hosted_game import HostedGame, Readout, V
from boardgames.host.names import assisted_mark, seat_names
from boardgames.household.people import People

_MOVES_REMEMBERED, _NOTABLE_POINTS = 3, 10


class Timeline(Generic[V]):
    """Each viewer has its own. A `seat` of None is an onlooker."""

    def __init__(self, session: Session[Any], people: People | None = None) -> None:
        """`people` gives the players the names that they have now, and their colours."""
        self.players = tuple(map(people.as_now, session.players)) if people else session.players
        self.colours = people.colours(self.players) if people else (None,) * len(self.players)
        self.replay_at: int | None = None  # A number of moves, to look back. None follows the game.
        self.show_hands = False  # It counts only in hindsight.
        self._session: Session[State] = session
        self._game: HostedGame[Any, V] = GAMES[session.record.game].hosted()
        self._events: dict[tuple[int, int | None, bool], tuple[State, tuple[Event, ...]]] = {}

    @property
    def game(self) -> str:
        return self._session.record.game

    @property
    def kind(self) -> str:
        return self._session.record.kind

    @property
    def options(self) -> Mapping[str, Any]:
        return self._session.record.options

    @property
    def is_challenge(self) -> bool:
        return day_of(self.kind) is not None

    @property
    def started(self) -> str | None:
        return self._session.record.started or self._session.record.updated

    @property
    def assisted(self) -> bool:
        return self._session.record.assisted

    @property
    def assisted_mark(self) -> str:
        """Empty until somebody has had help."""
        seats = self._session.record.assisted_seats
        return assisted_mark(self.players, self.game, seats) if self.assisted else ""

    @property
    def length(self) -> int:
        """The moves of the whole game so far."""
        return len(self._session.moves)

    @property
    def moves_made(self) -> int:
        return self.length if self.replay_at is None else self.replay_at

    @property
    def open_hands(self) -> bool:
        """By the game's options, or because computers are being watched at play."""
        watching = self.replay_at is None and all(player.level for player in self.players)
        return (
            watching or (self.show_hands and self.in_hindsight) or self._game.open_hands(self._session.record)
        )

    @property
    def in_hindsight(self) -> bool:
        """Whether a finished game is being replayed, in which nothing is secret any more."""
        return self.replay_at is not None and self._session.state.over

    def with_line(self, count: int, moves: Sequence[str], states: Sequence[State]) -> Self:
        """The game's first `count` moves, and then other moves, from `states[0]` to `states[-1]`."""
        twin, session = copy.copy(self), self._session
        twin._session = copy.copy(session)
        twin._session.states = [*session.states[:count], *states]
        twin._session.record = replace(session.record, moves=(*session.moves[:count], *moves), pending=None)
        return twin

    def view(self, seat: int | None, moves_made: int | None = None) -> V:
        """Of the present position, unless an earlier one is named."""
        live = moves_made is None and self.replay_at is None
        state = self._session.states[self.moves_made if moves_made is None else moves_made]
        return cast(V, state.view(seat, self.open_hands, self._session.record.pending if live else None))

    def events(self, index: int, seat: int | None) -> tuple[Event, ...]:
        """Those of the move with this index, from 0."""
        before, after = self._session.states[index : index + 2]
        key = (index, seat, self.open_hands or self.in_hindsight)
        if key not in self._events or self._events[key][0] is not after:  # It may have been taken back.
            self._events[key] = after, before.events(self._session.moves[index], seat, key[2])
        return self._events[key][1]

    def describe(self, index: int, seat: int | None, spoken: bool = False) -> str:
        """What is `spoken`, by a screen reader, also names the cells."""
        words = self._game.describe(self.events(index, seat), seat_names(self.players, self.game))
        return self._located(words, self._session.moves[index]) if spoken else words

    def phrase(self, move: str, seat: int | None, spoken: bool = False) -> str:
        words = self._game.phrase(self.view(seat), move)
        return self._located(words, move) if spoken else words

    def brief(self, move: str, index: int, seat: int | None) -> str:
        """A move that was open before the one with this index, in few words."""
        mover = self._session.states[index].to_move
        return self._game.brief(self.view(mover if self.in_hindsight else seat, index), move)

    def readout(self, seat: int | None) -> Readout:
        return self._game.readout(self.view(seat), seat_names(self.players, self.game), seat)

    def mood(self, seat: int) -> Mood:
        """It follows the turn and the scores alone, so a face can't give a hand away."""
        states = self._session.states[max(0, self.moves_made - _MOVES_REMEMBERED) : self.moves_made + 1]
        now, side = states[-1], states[-1].side_of(seat)
        if now.over:
            return "pleased" if side in now.result().winners else "dismayed"
        if now.to_move == seat:
            return "thinking"
        for after, before in pairwise(state.result().totals for state in reversed(states)):
            gains = [new - old for new, old in zip(after, before, strict=True)]
            if max(gains) >= _NOTABLE_POINTS:
                return "pleased" if gains[side] == max(gains) else "dismayed"
        return "calm"

    def progress(self) -> str:
        return self._game.progress(self.view(None))

    def _located(self, words: str, move: str) -> str:
        return f"{words} ({cells})" if (cells := self._game.coordinates(move)) else words
