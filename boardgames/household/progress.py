"""A person's rating and goals in one game, worked out in short steps."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from boardgames.definition import Goal
from boardgames.household.goals import goals_reached
from boardgames.household.ratings import Rating, rating_steps
from boardgames.household.statistics import Play
from boardgames.storage.index import parts


class Achieved(NamedTuple):
    ratings: list[tuple[Play, Rating]]  # Each play that counts, with the rating after it.
    goals: dict[Goal, Play | None]  # With the first play that met each.

    @property
    def rating(self) -> Rating:
        return self.ratings[-1][1] if self.ratings else Rating()


def achieved(plays: Sequence[Play], game: str) -> Generator[None, None, Achieved]:
    """Takes the oldest play first, and yields wherever it can pause."""
    found = Achieved([], goals_reached((), game))
    for part in parts(plays):
        found.ratings.extend(rating_steps(part, game, found.rating))
        for goal, play in zip(found.goals, goals_reached(part, game).values(), strict=True):
            found.goals[goal] = found.goals[goal] or play
        yield
    return found
