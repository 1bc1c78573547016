"""What can be asked of a computer player. A request is sent to the worker process, which answers it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from boardgames.ai.contract import Choice, Hint, MoveReview
from boardgames.ai.games import computer_player
from boardgames.engine.game import View
from boardgames.engine.session import Session

A = TypeVar("A")


@dataclass(frozen=True)
class Request(Generic[A]):
    """By itself it has no answer, and only loads the game's player ahead of its first move."""

    game: str

    def answers(self) -> Iterable[A]:
        computer_player(self.game)
        return ()


@dataclass(frozen=True)
class MoveRequest(Request[Choice]):
    view: View
    level: str
    seed: int

    def answers(self) -> Iterable[Choice]:
        return [computer_player(self.game).choose(self.view, self.level, self.seed)]


@dataclass(frozen=True)
class HintRequest(Request[Hint]):
    view: View
    seed: int

    def answers(self) -> Iterable[Hint]:
        return [computer_player(self.game).hint(self.view, self.seed)]


@dataclass(frozen=True)
class ReviewRequest(Request[MoveReview]):
    session: Session[Any]

    def answers(self) -> Iterable[MoveReview]:
        return computer_player(self.game).review(self.session)
