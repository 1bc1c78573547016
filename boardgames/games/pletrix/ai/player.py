"""The Pletrix `ComputerPlayer`. It has no use for a seed."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from boardgames.ai.contract import Choice, Hint
from boardgames.ai.weights import STAND_IN_HINT, STAND_IN_NOTICE, BadWeights, needing_weights
from boardgames.engine.review import MoveReview, Verdict
from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import rule_based, verdicts
from boardgames.games.pletrix.ai.judgement import EFFORT
from boardgames.games.pletrix.ai.levels import RULE_BASED_LEVELS, SEARCHING_LEVELS, SECONDS
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.protocol import bot_request, view_from_request
from boardgames.games.pletrix.ai.review import Reviewer
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.rules import Game

__all__ = [
    "bot_request",
    "choose",
    "good_moves",
    "hint",
    "judge",
    "review",
    "sequel",
    "thoughtless_moves",
    "view_from_request",
]


def choose(view: Game, level: str, seed: int) -> Choice:
    if level in RULE_BASED_LEVELS:
        return Choice(str(RULE_BASED_LEVELS[level](view)))
    try:
        return Choice(str(_searcher(level).move(view)))
    except BadWeights:
        return Choice(rule_based.choose(view), STAND_IN_NOTICE)


def hint(view: Game, seed: int) -> Hint:
    try:
        return verdicts.hint(_coach(), view)
    except BadWeights:
        return Hint(rule_based.choose(view), None, STAND_IN_HINT)


def judge(view: Game, move: str) -> Verdict:
    with needing_weights():
        return verdicts.judged(_coach(), view, move)[1]


def sequel(state: Game, move: str) -> tuple[str, ...]:
    with needing_weights():
        return verdicts.sequel(_coach(), state, move)


def good_moves(view: Game) -> Iterator[str]:
    with needing_weights():
        return verdicts.good_moves(_coach(), view)


def thoughtless_moves(view: Game) -> list[str]:
    """The first group on offer, or the first or the last place for a figure."""
    first, *others = view.moves()
    return [str(first), *(str(last) for last in others[-1:] if last.cells)]


def review(session: Session[Any]) -> Iterator[MoveReview]:
    with needing_weights():
        searcher = _coach()
    yield from Reviewer(searcher, session.states, session.moves).entries()


@cache
def _coach() -> Searcher:
    """In single precision, a cached value would depend on its batch, and a verdict on what came before it."""
    weights = {name: array.astype(float) for name, array in shipped_weights().items()}
    return Searcher(weights, EFFORT)


@cache
def _searcher(level: str) -> Searcher:
    return Searcher(shipped_weights(), SEARCHING_LEVELS[level], SECONDS)
