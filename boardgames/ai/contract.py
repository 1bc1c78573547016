"""What every game's computer player offers. It loads no NumPy, so the window can import it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol

from boardgames.engine.session import Session
from boardgames.language import Text

# What a sentence points at, spelled as in moves: a card ("W2"), a group ("C"), or cells ("C c4 d4").
Marks = tuple[str, ...]


@dataclass(frozen=True)
class Choice:
    move: str
    notice: Text | None = None  # Set when a weaker player had to stand in.


@dataclass(frozen=True)
class Hint:
    move: str
    runner_up: str | None
    reason: Text
    marks: Marks = ()


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Reason:
    """The difference between two moves that accounts for most of the gap."""

    cause: str  # Each game names its own kinds.
    text: Text
    marks: Marks = ()


@dataclass(frozen=True)
class Candidate:
    move: str
    loss: float  # Points expected to be lost against the best move. Never negative.
    chance: float | None = None  # Of winning the game with this move. None when playing alone.
    close: bool = False  # Too close to the best move for the search to tell them apart.
    hinted: bool = False  # What a hint names in this position.


@dataclass(frozen=True)
class Verdict:
    """On one move, from what its player could see."""

    move: str
    candidates: tuple[Candidate, ...]  # Best first. The move is among them.
    grade: Grade = Grade.GOOD
    reason: Reason | None = None  # None for a good move.

    @property
    def best(self) -> str:
        return self.candidates[0].move

    @property
    def loss(self) -> float:
        return next(each.loss for each in self.candidates if each.move == self.move)


@dataclass(frozen=True)
class MoveReview:
    """The judgement of one entry in a record's moves, chance included. Each tuple has a value for each side.

    Loss, luck and outlook are all in points of the final margin, or of the total when playing alone.
    """

    index: int  # Into the record's moves, from 0.
    seat: int | None  # None for a deal or a roll.
    verdict: Verdict | None  # None where there was nothing to decide, or where it would show a hidden card.
    luck: tuple[float, ...]  # What no player controlled: a deal, a draw, a roll, or how hidden cards lay.
    others_loss: tuple[float, ...]  # What the mover's loss gave to each other side.
    outlook: tuple[float, ...]  # Expected at the end of the game, after this move.
    chances: tuple[float, ...]  # Of winning, after this move. Empty when playing alone.

    @property
    def loss(self) -> float:
        return self.verdict.loss if self.verdict else 0.0

    @property
    def grade(self) -> Grade:
        return self.verdict.grade if self.verdict else Grade.GOOD


class ComputerPlayer(Protocol):
    """A game's module of players. A `view` is what `State.view(seat)` returns."""

    def choose(self, view: Any, level: str, seed: int) -> Choice: ...

    def hint(self, view: Any, seed: int) -> Hint:
        """It comes from the same search as a verdict, so the two agree."""

    def judge(self, view: Any, move: str) -> Verdict:
        """Values any legal move of the seat to move."""

    def review(self, session: Session[Any]) -> Iterator[MoveReview]:
        """Yields one judgement for each move, in order. The same game always gets the same review."""

    def bot_request(self, session: Session[Any]) -> dict[str, Any]:
        """The bot protocol's request for the seat to move."""

    def view_from_request(self, request: Mapping[str, Any]) -> Any:
        """Raises a GameError that names what is wrong with a bad request."""


class RuleBased(Protocol):
    """A module in pure Python, quick enough to stand in anywhere."""

    def choose(self, view: Any) -> str: ...
