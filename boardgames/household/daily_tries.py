"""Each person's try at each daily challenge, found among the stored games."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from boardgames.engine.record import day_of
from boardgames.household.people import person_of
from boardgames.storage.entry import Entry


def first_tries(entries: Iterable[Entry], game: str) -> dict[str, dict[date, Entry]]:
    """By person. If a merge or another computer brings a second, the first to be finished counts."""
    tries = defaultdict[str, dict[date, Entry]](dict)
    for entry in sorted(entries, key=lambda e: (not e.over, e.updated, e.started, e.game_id, e.fingerprint)):
        if entry.game == game and (day := day_of(entry.kind)) and (person := person_of(entry.players[0])):
            tries[person].setdefault(day, entry)
    return dict(tries)


def streak(tries: Mapping[date, Entry], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's is open. Catching up mends it."""
    done = {day for day, entry in tries.items() if entry.over}
    last, length = today if today in done else today - timedelta(1), 0
    while last - timedelta(length) in done:
        length += 1
    return length
