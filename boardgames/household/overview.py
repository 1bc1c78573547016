"""Each person's standing, with nothing in it that depends on the computer."""

from typing import Any

from boardgames.catalogue import GAMES
from boardgames.household import medals
from boardgames.household.daily_tries import first_tries
from boardgames.household.head_starts import Gaps, Table
from boardgames.household.library import Library
from boardgames.household.people import Person
from boardgames.household.ratings import Ratings


def overview(library: Library) -> list[dict[str, Any]]:
    """By name, as docs/reference/commands.md describes it."""
    assert library.people
    history, changes = library.read_all(), library.folders.changes
    tries = {game: first_tries(history.tries, game) for game in GAMES}

    def medals_of(person: str, game: str) -> dict[str, str]:
        found = ((day, medals.earned(changes, entry)) for day, entry in tries[game].get(person, {}).items())
        won = ((day, earned.medal) for day, earned in found if earned)
        return dict(sorted((str(day), medal.name.lower()) for day, medal in won if medal is not None))

    everyone, lines = library.people.everyone(history), []
    rated = {game: Ratings(game) for game in GAMES}
    gaps = {game: Gaps(game) for game in GAMES}
    for game in GAMES:
        rated[game].add(reversed(history.finished))
        gaps[game].add(reversed(history.finished))
    for person in everyone:
        ratings = {game: rated[game].of(person.id) for game in GAMES}
        others = [other for other in everyone if other.id != person.id]
        lines.append(
            {
                "name": person.name,
                "games": len(person.games),
                "ratings": {game: round(rating.value) for game, rating in ratings.items() if rating.games},
                "medals": {game: days for game in GAMES if (days := medals_of(person.id, game))},
                "head_starts": {
                    game: {other.name: _head_start(gaps[game], game, person, other) for other in others}
                    for game in GAMES
                    if others and gaps[game].knows(person.player)
                },
            }
        )
    return lines


def _head_start(gaps: Gaps, game: str, person: Person, other: Person) -> int:
    """With the game's usual options. Of somebody without games the app would ask, and suggest nothing."""
    if not gaps.knows(other.player):
        return 0
    return gaps.suggest(Table.set_for(game, (person.player, other.player), {})).points[0]
