"""What every game offers, and the errors that the engine raises."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, Self

from boardgames.language import Text, unmarked

Variant = Mapping[str, int | str]  # The options that bear on the score.


class GameError(Exception):
    """Bad input. `str(error)` names the cause in the player's language."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedMove(GameError):
    """The text is not a move of this game."""


class IllegalMove(GameError):
    """The move is well formed, but the rules forbid it now."""


class BadFile(GameError):
    """A saved game or a sheet can't be used."""


class NewerVersion(BadFile):
    """The file is probably sound, but was written by a later release."""


@dataclass(frozen=True)
class Result:
    """The score as it stands, with one entry for each side. `winners` is empty until the game is over."""

    over: bool
    totals: tuple[int, ...]  # With any head start.
    parts: tuple[tuple[int, ...], ...]  # Without.
    winners: tuple[int, ...]

    @property
    def earned(self) -> tuple[int, ...]:
        """The totals without any head start."""
        return tuple(map(sum, self.parts))

    @property
    def head_start(self) -> tuple[int, ...]:
        """0 for a side that has none."""
        return tuple(total - earned for total, earned in zip(self.totals, self.earned, strict=True))


@dataclass(frozen=True)
class Outcome:
    """Who won a finished game, and why it ended."""

    winners: tuple[int, ...]  # Sides.
    cause: str  # Each game names its own.
    caused_by: tuple[int, ...] = ()  # Seats.
    tie_break: int | None = None  # The part of the score that settled a tie for the highest total.


@dataclass(frozen=True)
class Event:
    """One thing that a move brought about, as far as some seat may know it. Each game has its own kinds."""


@dataclass(frozen=True)
class GameEnded(Event):
    outcome: Outcome


@dataclass(frozen=True)
class TurnLimitReached(Event):
    """A round was scored as it stood. Only the arena sets a limit."""


class View(Protocol):
    """All that one seat, or an onlooker, may know of a position. It is plain data."""

    @property
    def seats(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def to_move(self) -> int | None:
        """The seat that must move, or None when chance is due or the game is over."""

    def side_of(self, seat: int) -> int: ...

    def result(self) -> Result: ...

    def outcome(self) -> Outcome | None:
        """None until the game is over."""


class State(View, Protocol):
    """An immutable position. Moves are short strings, and a deal or a roll is a move like any other.

    What is secret is decided by `view` and `events` alone. Their seat is None for an onlooker, and
    `face_up` shows the cards in every hand.
    """

    @property
    def chance_key(self) -> str | None:
        """Names the deal or roll that is due, as "round.re-rolls", or None when none is."""

    def chance_move(self, code: str) -> str:
        """The deal or roll that this game code gives now."""

    def legal_moves(self) -> list[str]:
        """Every move open to the seat to move, each in its normal spelling."""

    def normal(self, move: str) -> str:
        """The normal spelling of a move. Raises MalformedMove."""

    def apply(self, move: str) -> Self:
        """The next position. Raises MalformedMove or IllegalMove."""

    def view(self, seat: int | None, face_up: bool = False, pending: str | None = None) -> View:
        """`pending` is the first words of a move that is half made."""

    def events(self, move: str, seat: int | None, face_up: bool = False) -> tuple[Event, ...]:
        """What a legal move brings about from here, in order."""

    def variant(self) -> Variant:
        """Scores compare only between games that agree on this."""


class Rules(Protocol):
    """A game's module of rules."""

    OPTION_KEYS: tuple[str, ...]

    def option_warnings(self, options: Mapping[str, Any]) -> list[Text]:
        """What is probably not as meant. Errors are left to `start`."""

    def start(self, seats: int, options: Mapping[str, Any], turn_limit: int | None = None) -> State:
        """The position before the first deal or roll. Raises BadFile for wrong seats or options.

        Where the rules would let a round go on for ever, it ends after `turn_limit` turns.
        """

    def describe_variant(self, variant: Variant, seats: int) -> list[str]:
        """In short phrases, such as "3 rounds"."""


def excerpt(value: object) -> str:
    """Somebody's text, cut to fit a one-line message."""
    text = "".join(c if c.isprintable() else " " for c in unmarked(str(value))[:41])
    return text if len(text) <= 40 else text[:39] + "…"
