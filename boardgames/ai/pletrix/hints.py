"""Expert's move, with a runner-up that is a real alternative."""

from boardgames.ai.contract import Hint
from boardgames.ai.pletrix.planner import Option, Planner
from boardgames.ai.pletrix.reasons import reason
from boardgames.engine.pletrix.moves import Move
from boardgames.engine.pletrix.rules import Game


def hint_for(game: Game, planner: Planner) -> Hint:
    options = planner.options()
    runner_up = _runner_up(game, planner, options)
    return Hint(
        str(options[0].line.moves[0]), str(runner_up) if runner_up else None, reason(game, planner, options)
    )


def _runner_up(game: Game, planner: Planner, options: list[Option]) -> Move | None:
    """The same plan in another order is no alternative, unless there is nothing else."""
    best = options[0].line.moves
    if not game.held:
        return next((option.line.moves[0] for option in options if option.line.moves[0] != best[0]), None)
    firsts = [option.line.moves[0] for option in options] + [plan.moves[0] for plan in planner.plans(game)]
    others = [move for move in dict.fromkeys(firsts) if move not in best][:2]
    if not others:
        rest = (move for move in game.moves() if move != best[0])
        others = sorted(rest, key=lambda move: (move in best, -planner.placement_gain(move)))[:3]
    if len(others) > 1 and not planner.valuation.hurried():
        lines = [line for move in others for line in planner.lines_after(move)]
        return planner.weighed(lines)[0].line.moves[0]
    return others[0] if others else None
