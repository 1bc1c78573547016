"""The Lost Cities computer player, as `boardgames.ai.contract.ComputerPlayer` describes it."""

from boardgames.ai.contract import Choice, Hint
from boardgames.ai.lost_cities import levels, rule_based, search
from boardgames.ai.lost_cities.heuristics import Option
from boardgames.ai.lost_cities.network import shipped
from boardgames.ai.lost_cities.policy import Policy
from boardgames.ai.lost_cities.protocol import bot_request, view_from_request
from boardgames.ai.lost_cities.reasons import reason
from boardgames.ai.lost_cities.review import review
from boardgames.ai.weights import STAND_IN_HINT, STAND_IN_NOTICE, BadWeights
from boardgames.engine.lost_cities.moves import Turn
from boardgames.engine.lost_cities.view import SeatView

__all__ = ["bot_request", "choose", "hint", "review", "view_from_request"]

BUDGET = search.Budget()


def choose(view: SeatView, level: str, seed: int, budget: search.Budget = BUDGET) -> Choice:
    try:
        return Choice(str(levels.best_move(view, level, seed, budget)))
    except BadWeights:
        return Choice(rule_based.choose(view), STAND_IN_NOTICE)


def hint(view: SeatView, seed: int, budget: search.Budget = BUDGET) -> Hint:
    """Expert's move. With `view.laid` set, only the draw is open."""
    moves: list[Option]
    try:
        policy = Policy(shipped("expert"), view)
        moves = search.rank(policy, search.contenders(policy), levels.generator(seed), budget)
        moves += policy.moves
        why = reason(view, moves[0])
    except BadWeights:
        moves = [*rule_based.ranked(view)]
        why = STAND_IN_HINT
    others = (move for move in (*moves, *view.moves()) if _differs(view, move, moves[0]))
    return Hint(str(moves[0]), next(map(str, others), None), why)


def _differs(view: SeatView, move: Option, best: Option) -> bool:
    """Before a card is laid, the same card with another draw is no real alternative."""
    if view.laid is None and isinstance(move, Turn) and isinstance(best, Turn):
        return move.lay != best.lay
    return move != best
