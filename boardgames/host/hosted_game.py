"""What a host needs to know of a game beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from boardgames.engine.game import Event, State, View
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session

if TYPE_CHECKING:
    from boardgames.host.tutorial import Tutorial

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
Readout = list[tuple[str, list[str]]]  # Headings, each with its lines.


@dataclass(frozen=True)
class Setup:
    """The choices of New Game, which are remembered as JSON. The window adds the code and people's ids."""

    players: tuple[Player, ...]
    options: Mapping[str, Any] = field(default_factory=dict)


class HostedGame(ABC, Generic[S, V]):
    """`S` is the game's position, and `V` a view of it. `people` are seats."""

    # Starting a game.

    @abstractmethod
    def default_setup(self) -> Setup:
        """For the very first game: one person against a gentle computer."""

    @abstractmethod
    def new_record(self, setup: Setup) -> Record:
        """Draws any lots. For a damaged setup, it may raise a GameError or leave that to Session."""

    def rematch(self, session: Session[S], same_deal: bool) -> Record:
        """A record without moves or an id, and without a code unless `same_deal`."""
        record = session.record
        if not same_deal:
            return Record(record.game, record.players, record.options)
        prepared = session.branch(0).prepared  # The deals and rolls of a file with no code of its own.
        return Record(record.game, record.players, record.options, code=record.code, prepared=prepared)

    @abstractmethod
    def tutorials(self) -> Sequence["Tutorial"]:
        """A newcomer starts with the first."""

    # The turn loop.

    def open_hands(self, record: Record) -> bool:
        """Whether people are shown every hand. A computer player never is."""
        return False

    def plays_for_medal(self, session: Session[S]) -> bool:
        """Whether it can win a medal of the game's own, as long as nobody has help."""
        return False

    def is_break(self, state: S) -> bool:
        """Whether play stops here until somebody goes on, as at a score pad."""
        return False

    def forced_move(self, state: S) -> str | None:
        """A move that the host makes by itself, for a person or a computer."""
        return None

    def thrower(self, state: S) -> int | None:
        """The seat that would throw the dice that are due."""
        return None

    def halves(self, state: S) -> list[str]:
        """The first words of the legal moves that a person can make in two steps."""
        return []

    def completed(self, half: str) -> str:
        """A whole move that is legal whenever its first half is."""
        return half

    def early_turn(self, state: S, seat: int) -> S | None:
        """Where the seat's coming turn starts, if the seats before it can no longer change that turn."""
        return None

    def with_early_turn(self, state: S, seat: int, after: S) -> S:
        """The position as it looks to a seat whose finished early turn led to `after`."""
        return state

    def is_choice(self, state: S) -> bool:
        """Whether the seat to move has more than one move."""
        return True

    def pause_ms(self, session: Session[S], people: Sequence[int]) -> int:
        """The least time, at normal speed, before the next move that no person makes."""
        return 700

    def undo_point(self, states: Sequence[S], people: Sequence[int]) -> int | None:
        """How many moves remain after a free undo, or None if there is none."""
        return None

    def take_back_point(self, states: Sequence[S], people: Sequence[int]) -> int | None:
        """How many moves remain after Take Back: by default, all before a person's last move."""
        return next((i for i in reversed(range(len(states) - 1)) if states[i].to_move in people), None)

    # Words. They are given only what their reader may know.

    @abstractmethod
    def describe(self, events: Sequence[Event], names: Sequence[str]) -> str:
        """One move, in a sentence or two."""

    @abstractmethod
    def phrase(self, view: V, move: str) -> str:
        """A move that is open, as advice without a name or a full stop: "Play Desert 3, draw ..."."""

    def coordinates(self, move: str) -> str:
        """Where a move is made, for somebody who can't see it marked. It must hold no secret."""
        return ""

    def brief(self, view: V, move: str) -> str:
        """A `phrase` that is short enough for a list."""
        return self.phrase(view, move)

    def sum_up(self, moves: Sequence[str]) -> str:
        """A turn of several moves, in few words."""
        return ""

    @abstractmethod
    def readout(self, view: V, names: Sequence[str], seat: int | None) -> Readout:
        """The whole table, for screen readers."""

    @abstractmethod
    def progress(self, view: V) -> str:
        """Where an unfinished game stands, such as "Round 2 of 3"."""
