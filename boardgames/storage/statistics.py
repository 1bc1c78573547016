"""Statistics for each person, derived from the history's entries."""

from collections.abc import Iterable

from boardgames.engine.game import LEVELS
from boardgames.storage.entry import Entry
from boardgames.storage.people import person_of

RUN_FOR_SUGGESTION = 3


def suggested_level(entries: Iterable[Entry], person_id: str, game: str) -> str | None:
    """The next level up after three wins in a row against one level, or down after three losses."""
    results = []
    for entry in sorted(entries, key=lambda entry: entry.updated, reverse=True):
        people = [person_of(player) for player in entry.players]
        if entry.game == game and entry.over and entry.kind == "normal" and not entry.assisted:
            levels = [LEVELS.index(player.level) for player in entry.players if player.level]
            if person_id in people and levels:
                results.append((max(levels), entry.sides[people.index(person_id)] in entry.winners))
    run = results[:RUN_FOR_SUGGESTION]
    if len(run) < RUN_FOR_SUGGESTION or len(set(run)) > 1:
        return None
    level = run[0][0] + (1 if run[0][1] else -1)
    return LEVELS[level] if 0 <= level < len(LEVELS) else None
