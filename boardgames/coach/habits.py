"""What each kind of error costs a person across their recent games, and whether that is changing."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from boardgames.coach.course import Rule
from boardgames.coach.quality import oversights
from boardgames.coach.recent_games import Reviewed
from boardgames.coach.takeaways import decisions
from boardgames.coach.themes import broken_rule

FEWEST_FOR_A_TREND = 8  # With fewer games, no order of them is rare enough.
_BY_CHANCE = 0.05


class Trend(Enum):
    UNKNOWN = auto()  # Too few games to tell.
    UNCLEAR = auto()
    FALLING = auto()
    RISING = auto()


class Habit(NamedTuple):
    rule: Rule  # That it breaks.
    costs: tuple[float, ...]  # The points lost in each game, the oldest first.
    trend: Trend

    @property
    def points_a_game(self) -> float:
        return fmean(self.costs)


class _Losses(NamedTuple):
    points: dict[str, float]  # By theme.
    rates: dict[str, float]  # For each decision, on the game's scale, so that any two games compare.
    assisted: bool


def habits(games: Sequence[Reviewed]) -> list[Habit]:
    """The costliest first, of `RecentGames.reviewed`. An oversight that lasts counts once."""
    rules: dict[str, Rule] = {}
    losses = [_losses(each, seat, rules) for each in reversed(games) for seat in each.seats]
    unaided = [each for each in losses if not each.assisted]  # Hints would pass for progress.
    found = (
        Habit(rule, tuple(each.points[key] for each in losses), trend([each.rates[key] for each in unaided]))
        for key, rule in rules.items()
    )
    return sorted(found, key=lambda habit: (-habit.points_a_game, habit.rule.key))


def trend(values: Sequence[float]) -> Trend:
    """Compares the newer half with the older. A change counts if few other halvings show as much."""
    if len(values) < FEWEST_FOR_A_TREND:
        return Trend.UNKNOWN
    values = values[-12:]  # The number of ways doubles with each.
    half, mean = len(values) // 2, fmean(values)
    change = fmean(values[-half:]) - mean
    as_large = [abs(fmean(each) - mean) >= abs(change) - 1e-9 for each in combinations(values, half)]
    if fmean(as_large) > _BY_CHANCE:
        return Trend.UNCLEAR
    return Trend.RISING if change > 0 else Trend.FALLING


def _losses(game: Reviewed, seat: int, rules: dict[str, Rule]) -> _Losses:
    """It adds the rules that were broken to `rules`."""
    own = decisions(game.reviews, seat)
    found = _Losses(defaultdict(float), defaultdict(float), game.entry.is_assisted(seat))
    for review in oversights(own):
        if review.verdict and (rule := broken_rule(game.entry.game, review.verdict.reason)):
            rules[rule.key] = rule
            found.points[rule.key] += review.loss
            found.rates[rule.key] += review.loss / review.verdict.unit / len(own)
    return found
