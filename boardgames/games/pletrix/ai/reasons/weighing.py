"""Gathers the differences between two moves."""

from boardgames.ai.grading import JUDGEMENT, MAIN_SHARE
from boardgames.engine.review import Finding
from boardgames.games.pletrix.ai.planner import Line, Planner
from boardgames.games.pletrix.ai.reasons import bonuses, endings, groups, points, rolls, shapes
from boardgames.games.pletrix.ai.reasons.comparison import DECISIVE, Comparison, Difference
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.rules import Game

_KINDS = (
    endings.ending,
    endings.errors,
    bonuses.passed_over,
    bonuses.missed,
    bonuses.timing,
    groups.left_to_rivals,
    points.points_missed,
    shapes.shapes,
    groups.own_choice,
)


def main_difference(game: Game, planner: Planner, good: Line, bad: Line) -> Difference:
    """The one that accounts for most of the gap. If there is none, only what the better move brings."""
    both = Comparison(game, planner, good, bad)
    kinds = (rolls.reroll,) if Verb.REROLL in (good.moves[0].verb, bad.moves[0].verb) else _KINDS
    found = [each for kind in kinds for each in kind(both) if each.share > 0]
    main = max(found, key=_rank, default=None)
    if main and (main.share >= MAIN_SHARE or main.is_plain):
        return main
    return Difference(JUDGEMENT, 0.0, (), endings.win(both) or _yield(both))


def _rank(found: Difference) -> tuple[bool, bool, bool, float]:
    """Of the causes that are large enough, one that a player can see in the move itself goes first."""
    return found.share >= DECISIVE, found.share >= MAIN_SHARE, found.is_plain, found.share


def _yield(both: Comparison) -> list[Finding]:
    good = both.good
    return [good.says("yields", cells=good.cells(), points=good.points())] if both.consequence() else []
