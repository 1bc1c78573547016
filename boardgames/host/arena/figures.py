"""Means and shares with their 95% intervals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf, sqrt

from boardgames.host.arena.games import PlayedGame

_Z = 1.96
_STUDENT = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45)  # By degrees of freedom, from 1.


@dataclass(frozen=True)
class Mean:
    value: float
    error: float  # Half of the interval. Infinite with a single deal.

    def __format__(self, spec: str) -> str:
        spec = spec or "+.1f"
        error = "?" if self.error == inf else format(self.error, spec.lstrip("+"))
        return f"{self.value:{spec}} ± {error}"


@dataclass(frozen=True)
class Share:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%}–{self.high:.1%})"


@dataclass(frozen=True)
class Standing:
    """One entrant's results. Margins are over the best other side, and a shared win is split."""

    wins: float
    win_share: Share
    total: Mean
    margin: Mean
    part_share: Share  # Of the parts of the score, such as rounds.
    part_margin: Mean


def mean(samples: Iterable[tuple[int, float]]) -> Mean:
    """Of (deal, value) pairs. Values from one deal share their luck, so they count as one observation."""
    groups: defaultdict[int, list[float]] = defaultdict(list)
    for deal, sample in samples:
        groups[deal].append(sample)
    count, freedom = sum(map(len, groups.values())), len(groups) - 1
    value = sum(map(sum, groups.values())) / count
    if not freedom:
        return Mean(value, inf)
    scatter = sum((sum(group) - value * len(group)) ** 2 for group in groups.values())
    factor = _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else _Z + 2.4 / freedom + 3 / freedom**2
    return Mean(value, factor * sqrt(scatter * len(groups) / freedom) / count)


def share(wins: float, count: int) -> Share:
    """Wilson's interval."""
    centre = (wins + _Z**2 / 2) / (count + _Z**2)
    half = _Z * sqrt(wins * (count - wins) / count + _Z**2 / 4) / (count + _Z**2)
    return Share(wins / count, max(centre - half, 0), min(centre + half, 1))


def standing(outcomes: Sequence[PlayedGame], entrant: int) -> Standing:
    wins, part_wins = 0.0, 0.0
    totals, margins, part_margins = [], [], []
    for outcome in outcomes:
        side, result = outcome.sides[entrant], outcome.result
        wins += (side in result.winners) / max(len(result.winners), 1)
        totals.append((outcome.deal, result.totals[side]))
        margins.append((outcome.deal, _margin(result.totals, side)))
        for scores in zip(*result.parts, strict=True):
            part_wins += (scores[side] == max(scores)) / scores.count(max(scores))
            part_margins.append((outcome.deal, _margin(scores, side)))
    return Standing(
        wins,
        share(wins, len(outcomes)),
        mean(totals),
        mean(margins),
        share(part_wins, len(part_margins)),
        mean(part_margins),
    )


def _margin(scores: Sequence[int], side: int) -> int:
    return scores[side] - max((score for other, score in enumerate(scores) if other != side), default=0)
