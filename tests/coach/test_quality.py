from dataclasses import replace

import pytest

from boardgames.ai.grading import Scale
from boardgames.coach.quality import quality
from boardgames.engine.medals import Medal
from boardgames.engine.review import Candidate, MoveReview, Reason, Verdict

SCALE = Scale((2, 5, 12), {}, {}, medals=(30, 60, 90))


def decision(loss, best="best", marks=(), seat=0, unit=1.0):
    grade, reason = SCALE.grade(loss / unit), Reason("missed discard", (), marks)
    candidates = Candidate(best, 0), Candidate("played", loss)
    verdict = Verdict("played", candidates, grade, None if grade == "good" else reason, unit)
    return MoveReview(0, seat, verdict, (9, -9), (), (), ())


def graded(*decisions, side=0):
    """Good moves make them up to twenty."""
    decisions = (*decisions, *[decision(0.5)] * (20 - len(decisions)))
    return quality([replace(each, index=n) for n, each in enumerate(decisions)], side, lambda s: s % 2, SCALE)


@pytest.mark.parametrize(
    ("errors", "figure", "medal"),
    [(0, 100, Medal.GOLD), (1, 78, Medal.SILVER), (4, 37, Medal.BRONZE), (5, 29, None)],
)
def test_more_points_lost_give_a_lower_figure_and_medal(errors, figure, medal):
    found = graded(*(decision(10, f"move {n}") for n in range(errors)))
    assert (found.figure, found.medal) == (figure, medal)


def test_the_three_costliest_moves_are_different_oversights():
    found = graded(*(decision(loss, best) for loss, best in zip((3, 9, 8, 4, 7), "abbcd", strict=True)))
    assert [each.index for each in found.costliest] == [1, 4, 3]


def test_a_discard_that_lies_untaken_turn_after_turn_counts_once():
    again = graded(*(decision(6 + (n == 11), f"play {n}", ("R10",)) for n in range(15)))
    assert (again.figure, [each.index for each in again.costliest]) == (graded(decision(7)).figure, [11])


def test_the_same_error_much_later_is_a_new_one():
    assert len(graded(decision(6), *[decision(0)] * 10, decision(6)).costliest) == 2


def test_one_disaster_leaves_a_medal():
    assert graded(decision(200)).medal == Medal.BRONZE


def test_a_richer_sheet_is_graded_alike():
    assert graded(decision(30, unit=3)).figure == graded(decision(10)).figure


def test_partners_are_graded_together_and_rivals_apart():
    assert graded(decision(10, seat=2)).figure == 78
    assert graded(decision(10, seat=1)).figure == 100
    assert graded(side=1).medal is None
