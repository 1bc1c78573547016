"""What every game offers, and the errors that the engine raises."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, Self

from boardgames.language import Text

LEVELS = ("beginner", "casual", "strong", "expert")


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
    totals: tuple[int, ...]
    parts: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]


class State(Protocol):
    """An immutable position. Moves are short strings, and a deal or a roll is a move like any other."""

    @property
    def seats(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def to_move(self) -> int | None:
        """The seat that must move, or None when chance is due or the game is over."""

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

    def side_of(self, seat: int) -> int: ...

    def result(self) -> Result: ...

    def view(self, seat: int) -> Any:
        """All that this seat may know, and nothing more."""


class Rules(Protocol):
    """The module `boardgames.engine.<game>.rules`."""

    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        """The position before the first deal or roll. Raises BadFile for wrong seats or options."""


def excerpt(value: object) -> str:
    """Somebody's text, cut to fit a one-line message."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:41])
    return text if len(text) <= 40 else text[:39] + "…"
