"""Grades one side's play by its decisions, as a daily challenge does. Luck and the result don't count."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp

from boardgames.ai.grading import Scale
from boardgames.engine.medals import Medal
from boardgames.engine.review import MoveReview

COSTLIEST = 3
_REPEATS_WITHIN = 8  # Decisions. After more, the same error is a new oversight.
_MOST_BLUNDERS = 2  # No decision counts for more than so many of the least blunder.


@dataclass(frozen=True)
class Quality:
    figure: int  # From 0 to 100, which is play without an error.
    costliest: tuple[MoveReview, ...]  # Up to three different oversights, the worst first.
    medal: Medal | None


def quality(reviews: Sequence[MoveReview], side: int, side_of: Callable[[int], int], scale: Scale) -> Quality:
    """`reviews` are all those of a finished game."""
    own = [each for each in reviews if each.verdict and each.seat is not None and side_of(each.seat) == side]
    errors = sorted(oversights(own), key=lambda each: -each.loss)
    most = _MOST_BLUNDERS * scale.steps[-1]
    lost = sum(min(each.loss / each.verdict.unit, most) for each in errors if each.verdict)
    # An inaccuracy on every decision would leave 37.
    figure = round(100 * exp(-lost / max(len(own), 1) / scale.steps[0]))
    earned = sum(figure >= least for least in scale.medals)
    return Quality(figure, tuple(errors[:COSTLIEST]), Medal(earned - 1) if earned and own else None)


def oversights(decisions: Sequence[MoveReview]) -> list[MoveReview]:
    """The errors among them. One that is charged turn after turn is there once, at its worst."""
    worst: list[MoveReview] = []
    seen: dict[object, tuple[int, int]] = {}  # By oversight: its latest decision, and its place in `worst`.
    for number, review in enumerate(decisions):
        if not review.verdict or not (reason := review.verdict.reason):
            continue
        # One oversight has one cause, and the same cards or cells, or else the same move that was missed.
        oversight = reason.cause, reason.marks or review.verdict.best
        latest, place = seen.get(oversight, (None, 0))
        if latest is None or number - latest > _REPEATS_WITHIN:
            place = len(worst)
            worst.append(review)
        elif review.loss > worst[place].loss:
            worst[place] = review
        seen[oversight] = number, place
    return worst
