"""The Pletrix `ComputerPlayer`. It has no use for a seed."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from boardgames.ai.contract import Choice, Hint, MoveReview
from boardgames.ai.pletrix import rule_based
from boardgames.ai.pletrix.hints import hint_for
from boardgames.ai.pletrix.levels import RULE_BASED_LEVELS, SEARCHING_LEVELS, SECONDS
from boardgames.ai.pletrix.network import shipped_weights
from boardgames.ai.pletrix.protocol import bot_request, view_from_request
from boardgames.ai.pletrix.review import Reviewer
from boardgames.ai.pletrix.searcher import Searcher
from boardgames.ai.weights import NO_REVIEW, STAND_IN_HINT, STAND_IN_NOTICE, BadWeights
from boardgames.engine.game import GameError
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.session import Session

__all__ = ["bot_request", "choose", "hint", "review", "view_from_request"]


def choose(view: Game, level: str, seed: int) -> Choice:
    if level in RULE_BASED_LEVELS:
        return Choice(str(RULE_BASED_LEVELS[level](view)))
    try:
        return Choice(str(_searcher(level).move(view)))
    except BadWeights:
        return Choice(rule_based.choose(view), STAND_IN_NOTICE)


def hint(view: Game, seed: int) -> Hint:
    try:
        return hint_for(view, _searcher("expert").planner(view))
    except BadWeights:
        return Hint(rule_based.choose(view), None, STAND_IN_HINT)


def review(session: Session[Any]) -> Iterator[MoveReview]:
    """With no clock, and a cache of its own, so that the same game always gets the same review."""
    try:
        searcher = Searcher(shipped_weights(), SEARCHING_LEVELS["expert"])
    except BadWeights:
        raise GameError(NO_REVIEW) from None
    yield from Reviewer(searcher).entries(session.states, session.moves)


@cache
def _searcher(level: str) -> Searcher:
    return Searcher(shipped_weights(), SEARCHING_LEVELS[level], SECONDS)
