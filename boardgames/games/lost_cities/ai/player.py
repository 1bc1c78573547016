"""The Lost Cities computer player, as `boardgames.ai.contract.ComputerPlayer` describes it."""

from boardgames.ai.contract import Choice, Hint
from boardgames.ai.weights import STAND_IN_HINT, STAND_IN_NOTICE, BadWeights, needing_weights
from boardgames.engine.review import Verdict
from boardgames.games.lost_cities.ai import hints, levels, rule_based, search
from boardgames.games.lost_cities.ai.judgement import Judge
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.protocol import bot_request, view_from_request
from boardgames.games.lost_cities.ai.review import review
from boardgames.games.lost_cities.engine.moves import Deal, parse_move
from boardgames.games.lost_cities.engine.view import SeatView

__all__ = ["bot_request", "choose", "hint", "judge", "review", "view_from_request"]

BUDGET = search.Budget()


def choose(view: SeatView, level: str, seed: int, budget: search.Budget = BUDGET) -> Choice:
    try:
        return Choice(str(levels.best_move(view, level, seed, budget)))
    except BadWeights:
        return Choice(rule_based.choose(view), STAND_IN_NOTICE)


def hint(view: SeatView, seed: int) -> Hint:
    """With `view.laid` set, only the draw is open."""
    try:
        return hints.hint(Judge(shipped("expert"), view))
    except BadWeights:
        return Hint(rule_based.choose(view), None, STAND_IN_HINT)


def judge(view: SeatView, move: str) -> Verdict:
    played = parse_move(move)
    assert not isinstance(played, Deal)
    with needing_weights():
        return Judge(shipped("expert"), view).verdict(played)
