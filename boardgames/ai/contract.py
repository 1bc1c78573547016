"""What every game's computer player offers. It loads no NumPy, so the window can import it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from boardgames.engine.review import Marks, MoveReview, Verdict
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
    marks: Marks = ()
    verdict: Verdict | None = None  # On the runner-up, where the hint is for a whole move.
    theme: str = ""  # Of what is wrong with the runner-up, if anything definite is.


class ComputerPlayer(Protocol):
    """A game's module of players. A `view` is what `State.view(seat)` returns."""

    def choose(self, view: Any, level: str, seed: int) -> Choice: ...

    def hint(self, view: Any, seed: int) -> Hint:
        """The best move of `judge`, with its verdict on the next best."""

    def judge(self, view: Any, move: str) -> Verdict:
        """Values any legal move of the seat to move. The same view and move always get the same verdict."""

    def good_moves(self, view: Any) -> Iterator[str]:
        """All that `judge` calls good. They are worked out as they are asked for."""

    def thoughtless_moves(self, view: Any) -> list[str]:
        """The few that somebody might make without looking. None may solve a person's own puzzle."""

    def sequel(self, state: Any, move: str) -> tuple[str, ...]:
        """The move, and the coach's play after it for every seat, as far as a reason looks ahead.

        It takes the whole position, and its moves may show what a seat can't see.
        """

    def review(self, session: Session[Any]) -> Iterator[MoveReview]:
        """Yields an entry for each move, in order. Its verdicts are those of `judge`."""

    def bot_request(self, session: Session[Any]) -> dict[str, Any]:
        """The bot protocol's request for the seat to move."""

    def view_from_request(self, request: Mapping[str, Any]) -> Any:
        """Raises a GameError that names what is wrong with a bad request."""


class RuleBased(Protocol):
    """A module in pure Python, quick enough to stand in anywhere."""

    def choose(self, view: Any) -> str: ...
