"""What every game's computer player offers. It loads no NumPy, so the window can import it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from boardgames.engine.session import Session
from boardgames.language import Text


@dataclass(frozen=True)
class Choice:
    move: str
    notice: Text | None = None  # Set when a weaker player had to stand in.


@dataclass(frozen=True)
class Hint:
    move: str
    runner_up: str | None
    reason: Text


@dataclass(frozen=True)
class MoveReview:
    """The judgement of one entry in a record's moves, chance included."""

    index: int  # Into the record's moves, from 0.
    seat: int | None  # None for a deal or a roll.
    best: str | None  # None where there was nothing to decide.
    loss: float  # Points expected to be lost against `best`. Never negative.
    mistake: bool  # Whether the loss stands clear of the noise of the search.
    luck: tuple[float, ...]  # For each side, this entry's deal, draw or roll against the average one.
    outlook: tuple[float, ...]  # For each side, the expected final margin (total, alone) after it.


class ComputerPlayer(Protocol):
    """A game's module of players. A `view` is what `State.view(seat)` returns."""

    def choose(self, view: Any, level: str, seed: int) -> Choice: ...

    def hint(self, view: Any, seed: int) -> Hint: ...

    def review(self, session: Session[Any]) -> Iterator[MoveReview]:
        """Yields one judgement for each move, in order. The same game always gets the same review."""

    def bot_request(self, session: Session[Any]) -> dict[str, Any]:
        """The bot protocol's request for the seat to move."""

    def view_from_request(self, request: Mapping[str, Any]) -> Any:
        """Raises a GameError that names what is wrong with a bad request."""


class RuleBased(Protocol):
    """A module in pure Python, quick enough to stand in anywhere."""

    def choose(self, view: Any) -> str: ...
