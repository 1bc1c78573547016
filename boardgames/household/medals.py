"""The grade of a daily try is a record. Once earned it stays, whatever the judge or the limits do later."""

from contextlib import suppress
from typing import NamedTuple

from boardgames.engine.medals import Medal
from boardgames.household import daily
from boardgames.storage.changes import Change, Changes
from boardgames.storage.deletions import key_of
from boardgames.storage.entry import Entry

MEDAL = "medal"


class Earned(NamedTuple):
    medal: Medal | None
    figure: int | None = None  # The quality of play. A medal from an earlier release has none.

    def rank(self) -> tuple[int, int]:
        return -1 if self.medal is None else self.medal, -1 if self.figure is None else self.figure


def can_earn(entry: Entry) -> bool:
    return (
        entry.over and not entry.assisted and entry.category == "daily" and entry.game in daily.challenges()
    )


def earning(entry: Entry, medal: Medal | None, figure: int | None = None) -> Change:
    """To be added to the changes."""
    name = None if medal is None else medal.name.lower()
    return Change(MEDAL, key_of(entry), {"medal": name, "quality": figure})


def earned(changes: Changes, entry: Entry) -> Earned | None:
    """None until the try is graded. If two computers graded it differently, the better grade stands."""
    found = []
    for change in changes.of(MEDAL, key_of(entry)) if can_earn(entry) else ():
        with suppress(AttributeError, KeyError, TypeError):
            name, figure = change.value["medal"], change.value.get("quality")
            medal = None if name is None else Medal[name.upper()]
            found.append(Earned(medal, figure if type(figure) is int and 0 <= figure <= 100 else None))
    return max(found, key=Earned.rank, default=None)
