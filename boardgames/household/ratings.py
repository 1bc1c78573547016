"""A person's rating in one game, worked out from their games against the levels.

See docs/reference/counting.md.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import exp, hypot, log, sqrt
from typing import NamedTuple

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.household.statistics import Play, WinLoss

PROVISIONAL_GAMES = 10
_SLOPE = log(10) / 400  # Of the Elo curve.
_WORTH = {WinLoss.WIN: 1.0, WinLoss.DRAW: 0.5, WinLoss.LOSS: 0.0}
_DRIFT = 20  # How far a person's strength may change from one game to the next.
_FULL_MATCH = 3  # The rounds over which the levels are rated.

_Evidence = tuple[
    float, float, float, float
]  # A rival's rating, the result, the slope, and its share of a game.


class Rating(NamedTuple):
    value: float = 1000
    deviation: float = 350
    games: int = 0
    early: tuple[_Evidence, ...] = ()  # Of the provisional games.

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    def after(self, results: Iterable[tuple[float, float]], rounds: int = _FULL_MATCH) -> "Rating":
        """Takes each rival's rating, with 1, ½ or 0 for the result. Together they count as one game.

        Early on the posterior is far from normal, so it is worked out from the start each time.
        """
        results, slope = list(results), _SLOPE * sqrt(rounds / _FULL_MATCH)
        new = tuple((rival, result, slope, 1 / len(results)) for rival, result in results)
        if self.provisional:
            return Rating(*_posterior(Rating(), self.early + new, 4), self.games + 1, self.early + new)
        return Rating(*_posterior(self, new, 1), self.games + 1)


def _posterior(prior: Rating, evidence: Sequence[_Evidence], fineness: int) -> tuple[float, float]:
    """Its mean and deviation, summed over `fineness` strengths to each deviation of the prior."""
    spread, mass, first, second = hypot(prior.deviation, _DRIFT), 0.0, 0.0, 0.0
    for step in range(-6 * fineness, 6 * fineness + 1):
        away = step / fineness
        weight = exp(-away * away / 2)
        for rival, result, slope, share in evidence:
            odds = exp(slope * (prior.value + away * spread - rival))
            weight *= (odds**result / (1 + odds)) ** share
        mass, first, second = mass + weight, first + weight * away, second + weight * away * away
    shift = first / mass
    return prior.value + spread * shift, spread * sqrt(second / mass - shift**2)


def rating_steps(
    plays: Iterable[Play], game: str, before: Rating | None = None
) -> Iterator[tuple[Play, Rating]]:
    """Of one person's plays, the oldest first: each that counts, with the rating after it."""
    rating = before or Rating()
    for play in plays:
        if play.entry.game == game and (results := _rated_results(play)):
            rounds = play.entry.options.get("rounds")
            rating = rating.after(results, rounds if isinstance(rounds, int) else _FULL_MATCH)
            yield play, rating


def current_rating(plays: Iterable[Play], game: str) -> Rating:
    return [Rating(), *(rating for _, rating in rating_steps(plays, game))][-1]


def even_level(rating: Rating, game: str) -> str:
    return min(LEVELS, key=lambda level: abs(GAMES[game].characters[level].rating - rating.value))


def _rated_results(play: Play) -> list[tuple[float, float]]:
    """None in a team, where a result says as much about the partner."""
    entry = play.entry
    if play.category != "regular" or len(entry.players) != len(entry.totals):
        return []
    return [
        (GAMES[entry.game].characters[level].rating, _WORTH[play.against(rival)])
        for rival in play.rivals
        if (level := entry.players[rival.seat].level)
    ]
