"""Each person's standing, with nothing in it that depends on the computer."""

from typing import Any

from boardgames.catalogue import GAMES
from boardgames.household import medals
from boardgames.household.daily_tries import first_tries
from boardgames.household.library import Library
from boardgames.household.ratings import current_rating


def overview(library: Library) -> list[dict[str, Any]]:
    """By name, as docs/reference/commands.md describes it."""
    assert library.people
    history, changes = library.read_all(), library.folders.changes
    tries = {game: first_tries(history.tries, game) for game in GAMES}

    def medals_of(person: str, game: str) -> dict[str, str]:
        found = ((day, medals.earned(changes, entry)) for day, entry in tries[game].get(person, {}).items())
        won = ((day, earned.medal) for day, earned in found if earned)
        return dict(sorted((str(day), medal.name.lower()) for day, medal in won if medal is not None))

    lines = []
    for person in library.people.everyone(history):
        ratings = {game: current_rating(history.plays.get(person.id, ()), game) for game in GAMES}
        lines.append(
            {
                "name": person.name,
                "games": len(person.games),
                "ratings": {game: round(rating.value) for game, rating in ratings.items() if rating.games},
                "medals": {game: days for game in GAMES if (days := medals_of(person.id, game))},
            }
        )
    return lines
