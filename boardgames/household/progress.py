"""A person's goals in one game, worked out in short steps."""

from collections.abc import Generator, Sequence

from boardgames.definition import Goal
from boardgames.household.goals import goals_reached
from boardgames.household.statistics import Play
from boardgames.storage.index import parts


def goals_in(plays: Sequence[Play], game: str) -> Generator[None, None, dict[Goal, Play | None]]:
    """Each with the first play that met it. Takes the oldest first, and yields wherever it can pause."""
    found = goals_reached((), game)
    for part in parts(plays):
        for goal, play in zip(found, goals_reached(part, game).values(), strict=True):
            found[goal] = found[goal] or play
        yield
    return found
