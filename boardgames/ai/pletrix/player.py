"""The Pletrix `ComputerPlayer`. It has no use for a seed."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from boardgames.ai.contract import Choice, Hint, MoveReview, Verdict
from boardgames.ai.pletrix import rule_based
from boardgames.ai.pletrix.judgement import EFFORT, Judge
from boardgames.ai.pletrix.levels import RULE_BASED_LEVELS, SEARCHING_LEVELS, SECONDS
from boardgames.ai.pletrix.network import shipped_weights
from boardgames.ai.pletrix.protocol import bot_request, view_from_request
from boardgames.ai.pletrix.review import Reviewer
from boardgames.ai.pletrix.searcher import Searcher
from boardgames.ai.weights import STAND_IN_HINT, STAND_IN_NOTICE, BadWeights, needing_weights
from boardgames.engine.pletrix.moves import parse_move
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.session import Session

__all__ = ["bot_request", "choose", "hint", "judge", "review", "view_from_request"]


def choose(view: Game, level: str, seed: int) -> Choice:
    if level in RULE_BASED_LEVELS:
        return Choice(str(RULE_BASED_LEVELS[level](view)))
    try:
        return Choice(str(_searcher(level).move(view)))
    except BadWeights:
        return Choice(rule_based.choose(view), STAND_IN_NOTICE)


def hint(view: Game, seed: int) -> Hint:
    try:
        return Judge(_coach().planner(view), view).hint()
    except BadWeights:
        return Hint(rule_based.choose(view), None, STAND_IN_HINT)


def judge(view: Game, move: str) -> Verdict:
    with needing_weights():
        return Judge(_coach().planner(view), view, parse_move(move)).verdict()


def review(session: Session[Any]) -> Iterator[MoveReview]:
    """With a cache of its own, so that the same game always gets the same review."""
    with needing_weights():
        searcher = Searcher(shipped_weights(), EFFORT)
    yield from Reviewer(searcher, session.states, session.moves).entries()


@cache
def _coach() -> Searcher:
    return Searcher(shipped_weights(), EFFORT)


@cache
def _searcher(level: str) -> Searcher:
    return Searcher(shipped_weights(), SEARCHING_LEVELS[level], SECONDS)
