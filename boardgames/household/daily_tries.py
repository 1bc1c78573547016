"""Each person's try at each daily challenge, found among the stored games."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime, time, timedelta

from boardgames.engine.record import daily_kind, day_of
from boardgames.household.people import person_of
from boardgames.storage.entry import Entry


def first_tries(entries: Iterable[Entry], game: str) -> dict[str, dict[date, Entry]]:
    """By person. If a merge or another computer brings a second, the first to be finished counts."""
    tries = defaultdict[str, dict[date, Entry]](dict)
    for entry in sorted(entries, key=lambda e: (not e.over, e.updated, e.started, e.game_id, e.fingerprint)):
        if entry.game == game and (day := day_of(entry.kind)) and (person := person_of(entry.players[0])):
            tries[person].setdefault(day, entry)
    return dict(tries)


def yet_to_finish(entries: Iterable[Entry], people: Collection[str], game: str, day: date) -> set[str]:
    """Those of `people` to whom that challenge is still open."""
    tries = (entry for entry in entries if (entry.game, entry.kind) == (game, daily_kind(day)))
    return set(people) - {person_of(entry.players[0]) for entry in tries if entry.over}


def streak(tries: Mapping[date, Entry], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's is open. A late try doesn't count."""

    def counts(day: date) -> bool:
        if day not in tries or not tries[day].over:
            return False
        return datetime.fromisoformat(tries[day].started) <= datetime.combine(day, time.max).astimezone()

    last, length = today if counts(today) else today - timedelta(1), 0
    while counts(last - timedelta(length)):
        length += 1
    return length
