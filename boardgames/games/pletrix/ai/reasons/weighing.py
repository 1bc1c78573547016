"""Gathers the differences between two moves."""

from boardgames.ai.grading import JUDGEMENT
from boardgames.engine.review import Finding
from boardgames.games.pletrix.ai.planner import Line, Planner
from boardgames.games.pletrix.ai.reasons import bonuses, endings, groups, points, shapes
from boardgames.games.pletrix.ai.reasons.comparison import Comparison, Difference
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.rules import Game

_KINDS = (
    endings.ending,
    endings.errors,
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
    kinds = (bonuses.reroll,) if Verb.REROLL in (good.moves[0].verb, bad.moves[0].verb) else _KINDS
    found = (each for kind in kinds for each in kind(both) if each.share > 0)
    return max(found, key=lambda each: each.share, default=Difference(JUDGEMENT, 0.0, (), _outcome(both)))


def _outcome(both: Comparison) -> list[Finding]:
    good = both.good
    if good.table.over and both.planner.rest.verdict(good.table, both.seat) > 0:
        own, rival = good.standings()
        return [good.says("wins", own=own, rival=rival)]
    return [good.says("yields", cells=good.cells(), points=good.points())] if good.cells() else []
