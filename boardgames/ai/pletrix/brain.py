"""The Pletrix computer player, as `boardgames.ai.contract.Brain` describes it. It has no use for a seed."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from boardgames.ai.contract import Choice, Hint, MoveReview
from boardgames.ai.pletrix import rule_based
from boardgames.ai.pletrix.hints import hint_for
from boardgames.ai.pletrix.levels import BEGINNER, SEARCHING_LEVELS, SECONDS
from boardgames.ai.pletrix.network import BadWeights, shipped_weights
from boardgames.ai.pletrix.protocol import bot_request, view_from_request
from boardgames.ai.pletrix.review import Reviewer
from boardgames.ai.pletrix.thinker import Thinker
from boardgames.engine.game import GameError
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.session import Session
from boardgames.language import Text

__all__ = ["bot_request", "choose", "hint", "review", "view_from_request"]


def choose(view: Game, level: str, seed: int) -> Choice:
    if level == "beginner":
        return Choice(str(BEGINNER.move(view)))
    try:
        return Choice(str(_thinker(level).move(view)))
    except BadWeights:
        notice = Text(
            "The computer player's files are missing or damaged, so a simpler player stands in. "
            "Installing the app again will mend this."
        )
        return Choice(rule_based.choose(view), notice)


def hint(view: Game, seed: int) -> Hint:
    try:
        return hint_for(view, _thinker("expert").planner(view))
    except BadWeights:
        why = Text("Expert's files are missing or damaged, so this hint comes from a simpler player.")
        return Hint(rule_based.choose(view), None, why)


def review(session: Session[Any]) -> Iterator[MoveReview]:
    """With no clock, and a memory of its own, so that the same game always gets the same review."""
    try:
        thinker = Thinker(shipped_weights(), SEARCHING_LEVELS["expert"])
    except BadWeights:
        raise GameError(
            Text("The review needs Expert's files, which are missing or damaged. Install the app again.")
        ) from None
    yield from Reviewer(thinker).entries(session.states, session.moves)


@cache
def _thinker(level: str) -> Thinker:
    return Thinker(shipped_weights(), SEARCHING_LEVELS[level], SECONDS)
