"""The habit whose lesson shouldn't wait for its place in the course."""

from collections.abc import Sequence
from datetime import datetime
from statistics import fmean

from boardgames.coach.course import Rule
from boardgames.coach.habits import Habit
from boardgames.coach.recent_games import Reviewed
from boardgames.household.learning import Learning

_FEWEST_GAMES = 2  # That show it. Once is a slip.
_GAMES_TO_PRACTISE = 5  # After a lesson, before it is suggested again.
_COSTLIER = 2  # Times what the course's next lesson would save.


def pressing_habit(
    found: Sequence[Habit], games: Sequence[Reviewed], learning: Learning, upcoming: Rule | None
) -> Habit | None:
    """`found` are the `habits` of the games, and `upcoming` is the course's next lesson."""
    to_beat = _COSTLIER * sum(habit.points_a_game for habit in found if habit.rule == upcoming)
    for habit in found:
        costs = _costs_since_lesson(habit, games, learning)
        if sum(map(bool, costs)) >= max(_FEWEST_GAMES, len(costs) / 3):
            return habit if habit.rule == upcoming or fmean(costs) >= to_beat else None
    return None


def _costs_since_lesson(habit: Habit, games: Sequence[Reviewed], learning: Learning) -> Sequence[float]:
    """Empty while the lesson is fresh."""
    if (finished := learning.last_finished(games[0].entry.game, habit.rule.key)) is None:
        return habit.costs
    since = [each for each in games if datetime.fromisoformat(each.entry.updated).timestamp() > finished]
    return habit.costs[-sum(len(each.seats) for each in since) :] if len(since) >= _GAMES_TO_PRACTISE else ()
