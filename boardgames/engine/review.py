"""What a review consists of. It holds facts: a game's `Scale` puts a reason into words when it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

# What a sentence points at, spelled as in moves: a card ("W2"), a group ("C"), or cells ("C c4 d4").
Marks = tuple[str, ...]
Fact = int | str | tuple[str, ...]  # A number, or what is spelled as in moves.
Facts = Mapping[str, Fact]


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Finding:
    """One thing that is true of a move. Kinds and facts are stored: changing one needs a new version."""

    kind: str
    facts: Facts


def finding(kind: str, /, **facts: Fact) -> Finding:
    return Finding(kind, facts)


@dataclass(frozen=True)
class Reason:
    """The difference between two moves that accounts for most of the gap."""

    cause: str  # Each game names its own.
    findings: tuple[Finding, ...]
    marks: Marks = ()


@dataclass(frozen=True)
class Candidate:
    move: str
    loss: float  # Points expected to be lost against the best move. Never negative.
    chance: float | None = None  # Of winning the game with this move. None when playing alone.
    close: bool = False  # Too close to the best move for the search to tell them apart.


@dataclass(frozen=True)
class Verdict:
    """On one move, from what its player could see. A position has one best move, and a move one loss."""

    move: str
    candidates: tuple[Candidate, ...]  # Best first. The move is among them.
    grade: Grade = Grade.GOOD
    reason: Reason | None = None  # None for a good move.
    unit: float = 1.0  # What a point of the game's scale amounts to in this position.
    merit: tuple[Finding, ...] = ()  # What the best move achieves and this one doesn't, if anything definite.

    @property
    def best(self) -> str:
        return self.candidates[0].move

    @property
    def played(self) -> Candidate:
        return next(each for each in self.candidates if each.move == self.move)

    @property
    def loss(self) -> float:
        return self.played.loss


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
