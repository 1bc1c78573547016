"""What can be asked of a computer player. A request is sent to the worker process, which answers it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from boardgames.ai.contract import Choice, Hint
from boardgames.ai.puzzles import is_fair
from boardgames.catalogue import GAMES
from boardgames.engine.game import State, View
from boardgames.engine.review import MoveReview, Verdict
from boardgames.engine.session import Session

A = TypeVar("A")


@dataclass(frozen=True)
class Request(Generic[A]):
    """By itself it has no answer, and only loads the game's player ahead of its first move."""

    game: str

    def answers(self) -> Iterable[A]:
        GAMES[self.game].computer.player()
        return ()


@dataclass(frozen=True)
class MoveRequest(Request[Choice]):
    view: View
    level: str
    seed: int

    def answers(self) -> Iterable[Choice]:
        return [GAMES[self.game].computer.player().choose(self.view, self.level, self.seed)]


@dataclass(frozen=True)
class HintRequest(Request[Hint]):
    view: View
    seed: int

    def answers(self) -> Iterable[Hint]:
        return [GAMES[self.game].computer.player().hint(self.view, self.seed)]


@dataclass(frozen=True)
class VerdictRequest(Request[Verdict]):
    view: View
    moves: tuple[str, ...]

    def answers(self) -> Iterable[Verdict]:
        return (GAMES[self.game].computer.player().judge(self.view, move) for move in self.moves)


@dataclass(frozen=True)
class FairPuzzleRequest(Request[bool]):
    """It judges every legal move, which takes up to a few seconds."""

    state: State

    def answers(self) -> Iterable[bool]:
        return [is_fair(GAMES[self.game].computer.player(), self.state)]


@dataclass(frozen=True)
class SequelRequest(Request[tuple[str, ...]]):
    state: State
    move: str

    def answers(self) -> Iterable[tuple[str, ...]]:
        return [GAMES[self.game].computer.player().sequel(self.state, self.move)]


@dataclass(frozen=True)
class ReviewRequest(Request[MoveReview]):
    session: Session[Any]

    def answers(self) -> Iterable[MoveReview]:
        return GAMES[self.game].computer.player().review(self.session)
