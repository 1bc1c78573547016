"""A person's rating in one game, worked out from their games against the levels.

See docs/reference/counting.md.
"""

from collections.abc import Iterable, Iterator
from math import exp, log, sqrt
from typing import NamedTuple

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.household.statistics import Play

PROVISIONAL_GAMES = 10
_SLOPE = log(10) / 400  # Of the Elo curve.
_DRIFT = 20  # How far a person's strength may change from one game to the next.
_FULL_MATCH = 3  # The rounds over which the levels are rated.


class Rating(NamedTuple):
    value: float = 1000
    deviation: float = 400
    games: int = 0

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    def after(self, results: Iterable[tuple[float, float]], rounds: int = _FULL_MATCH) -> "Rating":
        """Takes each rival's rating, with 1, ½ or 0 for the result. Together they count as one game."""
        results, slope = list(results), _SLOPE * sqrt(rounds / _FULL_MATCH)
        chances = [1 / (1 + exp(slope * (rival - self.value))) for rival, _ in results]
        information = slope**2 * sum(chance * (1 - chance) for chance in chances) / len(results)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + information)
        surprise = (sum(result for _, result in results) - sum(chances)) / len(results)
        return Rating(self.value + variance * slope * surprise, sqrt(variance), self.games + 1)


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
    if entry.category != "regular" or len(entry.players) != len(entry.totals):
        return []
    return [
        (
            GAMES[entry.game].characters[level].rating,
            (play.standing > rival.standing) + (play.standing == rival.standing) / 2,
        )
        for rival in play.rivals
        if (level := entry.players[rival.seat].level)
    ]
