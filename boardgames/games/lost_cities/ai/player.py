"""The Lost Cities computer player, as `boardgames.ai.contract.ComputerPlayer` describes it."""

from collections.abc import Iterator

from boardgames.ai.contract import Choice, Hint
from boardgames.ai.weights import STAND_IN_HINT, STAND_IN_NOTICE, BadWeights, needing_weights
from boardgames.engine.review import Verdict
from boardgames.games.lost_cities.ai import hints, levels, rule_based, search
from boardgames.games.lost_cities.ai.judgement import Judge
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.protocol import bot_request, view_from_request
from boardgames.games.lost_cities.ai.review import review
from boardgames.games.lost_cities.engine.moves import DECK, Deal, Lay, Turn, parse_move
from boardgames.games.lost_cities.engine.rules import Match
from boardgames.games.lost_cities.engine.view import SeatView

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


def sequel(state: Match, move: str) -> tuple[str, ...]:
    """To the end of the round, with the cards as they really lie. Each seat goes by its own view."""
    with needing_weights():
        network = shipped("expert")
    moves, state = [move], state.apply(move)
    while state.to_move is not None:
        moves.append(str(Policy(network, state.view(state.to_move)).moves[0]))
        state = state.apply(moves[-1])
    return tuple(moves)


def good_moves(view: SeatView) -> Iterator[str]:
    with needing_weights():
        return map(str, Judge(shipped("expert"), view).good_moves())


def thoughtless_moves(view: SeatView) -> list[str]:
    """To discard the leftmost card, or to play the leftmost or the lowest that can be played."""
    plays = [lay for lay in view.lays() if lay.play]
    lays = Lay(view.hand[0], play=False), *plays[:1], *sorted(plays, key=lambda lay: lay.card.rank)[:1]
    return [str(Turn(lay, DECK)) for lay in dict.fromkeys(lays)]
