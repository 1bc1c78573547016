"""Gathers the differences between two moves."""

from collections.abc import Iterator

from boardgames.ai.grading import JUDGEMENT, MAIN_SHARE
from boardgames.engine.review import Finding, finding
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
_RESULTS = ("points", "ending", "cells lost")


def main_difference(game: Game, planner: Planner, good: Line, bad: Line) -> Difference:
    """The one that accounts for most of the gap. If there is none, only what the better move brings."""
    both = Comparison(game, planner, good, bad)
    kinds = (rolls.reroll,) if Verb.REROLL in (good.moves[0].verb, bad.moves[0].verb) else _KINDS
    found = [each for kind in kinds for each in kind(both) if each.share > 0]
    main = max(found, key=_rank, default=None)
    if main and (main.share >= MAIN_SHARE or main.is_plain):
        return main._replace(merit=[*main.merit, *_what_it_takes(both, main)])
    return Difference(JUDGEMENT, 0.0, (), endings.win(both) or _yield(both))


def _what_it_takes(both: Comparison, main: Difference) -> Iterator[Finding]:
    """The first step towards a result that comes later, and a price that the merit would hide."""
    if not main.is_plain and main.cause in _RESULTS and (first := bonuses.first_step(both)):
        yield first
    if both.good.board.errors > both.bad.board.errors and main.cause not in ("ending", "roll"):
        yield finding("at the price of an error")


def _rank(found: Difference) -> tuple[bool, bool, bool, float]:
    """Of the causes that are large enough, one that a player can see in the move itself goes first."""
    return found.share >= DECISIVE, found.share >= MAIN_SHARE, found.is_plain, found.share


def _yield(both: Comparison) -> list[Finding]:
    good = both.good
    return [good.says("yields", cells=good.cells(), points=good.points())] if both.consequence() else []
