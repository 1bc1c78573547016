"""The medal of a daily try is a record. Once earned it stays, whatever Expert or the limits do later."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from boardgames.engine.game import GameError
from boardgames.engine.json_file import parse_json
from boardgames.engine.medals import Medal
from boardgames.engine.record import SUFFIX, day_of, record_from_json
from boardgames.engine.session import replay
from boardgames.household import daily
from boardgames.storage.changes import Change, Changes
from boardgames.storage.deletions import key_of
from boardgames.storage.entry import Entry

MEDAL = "medal"


class Earned(NamedTuple):
    medal: Medal
    experts: tuple[int, ...]  # The totals of Expert's game, if the try was measured against one.


def experts_file_name(game: str, day: date) -> str:
    return f"{game}-{day}{SUFFIX}"


def can_earn(entry: Entry) -> bool:
    return (
        entry.over and not entry.assisted and entry.category == "daily" and entry.game in daily.challenges()
    )


def earning(entry: Entry, medal: Medal, experts: Sequence[int] = ()) -> Change:
    """To be added to the changes."""
    return Change(MEDAL, key_of(entry), {"medal": medal.name.lower(), "experts": list(experts)})


def earned(changes: Changes, entry: Entry) -> Earned | None:
    """If two computers judged the try differently, the better medal stands."""
    found = []
    for change in changes.of(MEDAL, key_of(entry)) if can_earn(entry) else ():
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            experts = tuple(map(int, change.value["experts"]))
            found.append(Earned(Medal[change.value["medal"].upper()], experts))
    return max(found, default=None)


def against_expert(entry: Entry, read: Callable[[str], bytes]) -> Change | None:
    """`read` gives a file of the folder of Expert's games by its name, or raises a GameError."""
    if can_earn(entry) and (day := day_of(entry.kind)):
        with suppress(GameError):
            experts = replay(record_from_json(parse_json(read(experts_file_name(entry.game, day)))))[-1]
            if experts.over:
                totals = experts.result().totals
                medal = daily.medal(entry.game, daily.score(entry.totals), daily.score(totals))
                return earning(entry, medal, totals)
    return None
