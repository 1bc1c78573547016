"""Everybody's rating in one game, worked out from their games against the levels and each other.

See docs/reference/counting.md.
"""

from collections.abc import Generator, Iterable, Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.household.people import person_of
from boardgames.household.statistics import Play, WinLoss
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts

PROVISIONAL_GAMES = 10
_SLOPE = log(10) / 400  # Of the Elo curve.
_WORTH = {WinLoss.WIN: 1.0, WinLoss.DRAW: 0.5, WinLoss.LOSS: 0.0}
_DRIFT = 20  # How far a person's strength may change from one game to the next.
_DECISIVE = 2500  # A head start that is worth more decides the game by itself.
_FULL_MATCH = 3  # The rounds over which the levels are rated.

# A rival's rating, the result, the slope, and its share of a game.
_Evidence = tuple[float, float, float, float]


# The normal curve, as distances in deviations with their weights. The second is Gauss-Hermite's.
_Curve = Sequence[tuple[float, float]]
_FINE = [(step / 4, exp(-step * step / 32)) for step in range(-24, 25)]
_COARSE = (
    (-2.85697, 0.011257),
    (-1.355626, 0.222076),
    (0, 0.533333),
    (1.355626, 0.222076),
    (2.85697, 0.011257),
)


class Versus(NamedTuple):
    rating: float  # The rival's, less what one's own head start is worth.
    result: float  # 1, ½ or 0.
    deviation: float = 0  # A level's rating is exact.


class Rating(NamedTuple):
    value: float = 1000
    deviation: float = 350
    games: int = 0
    early: tuple[_Evidence, ...] = ()  # Of the provisional games.

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    def after(self, results: Sequence[Versus], rounds: int = _FULL_MATCH) -> "Rating":
        """Together the results count as one game.

        Early on the posterior is far from normal, so it is worked out from the start each time.
        """
        slope, share = _SLOPE * sqrt(rounds / _FULL_MATCH), 1 / len(results)
        # As in Glicko, a result against a rival of uncertain strength says less.
        new = tuple(
            (rival, result, slope / sqrt(1 + 3 * (slope * deviation / pi) ** 2), share)
            for rival, result, deviation in results
        )
        if self.provisional:
            return Rating(*_posterior(Rating(), self.early + new, _FINE), self.games + 1, self.early + new)
        return Rating(*_posterior(self, new, _COARSE), self.games + 1)


def _posterior(prior: Rating, evidence: Sequence[_Evidence], curve: _Curve) -> tuple[float, float]:
    """Its mean and deviation."""
    spread, mass, first, second = hypot(prior.deviation, _DRIFT), 0.0, 0.0, 0.0
    for away, weight in curve:
        for rival, result, slope, share in evidence:
            odds = exp(slope * (prior.value + away * spread - rival))
            weight *= (odds**result / (1 + odds)) ** share
        mass, first, second = mass + weight, first + weight * away, second + weight * away * away
    shift = first / mass
    return prior.value + spread * shift, spread * sqrt(second / mass - shift**2)


class Ratings:
    """Add the games, the oldest first. A game between people moves each from where the other stood before."""

    def __init__(self, game: str) -> None:
        self._game = GAMES[game]
        self._scale = self._game.margins and self._game.margins()
        self.steps: dict[str, list[tuple[Play, Rating]]] = {}  # By person: each play that counts, and then.

    def of(self, person: str | None) -> Rating:
        return self.steps[person][-1][1] if person in self.steps else Rating()

    def add(self, entries: Iterable[Entry]) -> None:
        """No game of teams counts, since its result says as much about the partner."""
        for entry in entries:
            if entry.game != self._game.key or len(entry.players) != len(entry.totals):
                continue
            people = [person_of(player) for player in entry.players]
            people = [person if people.count(person) == 1 else None for person in people]
            before, rounds = list(map(self.of, people)), entry.options.get("rounds")
            for seat, person in enumerate(people):
                play = Play(entry, seat)
                if person and play.category == "regular" and (found := self._results(play, people, before)):
                    rating = before[seat].after(found, rounds if isinstance(rounds, int) else _FULL_MATCH)
                    self.steps.setdefault(person, []).append((play, rating))

    def _results(self, play: Play, people: list[str | None], before: list[Rating]) -> list[Versus]:
        """A result says nothing against a guest, who could be anybody, or against somebody who had help."""
        entry, found = play.entry, []
        for rival in play.rivals:
            if level := entry.players[rival.seat].level:
                rating = Rating(self._game.characters[level].rating, 0)
            elif people[rival.seat] and not rival.assisted:
                rating = before[rival.seat]
            else:
                continue
            worth = 0.0
            if points := play.head_start - rival.head_start:
                if not self._scale:
                    continue
                worth = points / self._scale(entry.options, len(entry.players)).per_rating
            if abs(worth) <= _DECISIVE:
                found.append(Versus(rating.value - worth, _WORTH[play.against(rival)], rating.deviation))
        return found


def ratings_in(entries: Sequence[Entry], game: str) -> Generator[None, None, Ratings]:
    """Takes everybody's games, the oldest first, and yields wherever it can pause."""
    ratings = Ratings(game)
    for part in parts(entries):
        ratings.add(part)
        yield
    return ratings


def even_level(rating: Rating, game: str) -> str:
    return min(LEVELS, key=lambda level: abs(GAMES[game].characters[level].rating - rating.value))
