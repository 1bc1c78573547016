"""The whole history at one moment, and how it is read in short steps."""

from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import NamedTuple

from boardgames.household.people import People, person_of
from boardgames.household.statistics import Play, plays_by_person
from boardgames.storage.entry import Entry, order
from boardgames.storage.game_files import GameFiles
from boardgames.storage.index import parts

_PREVIEW = 100


class History(NamedTuple):
    """Don't change its lists."""

    finished: list[Entry]  # The newest first.
    deleted: list[Entry]  # Those that can still be restored, likewise.
    plays: dict[str, list[Play]]  # By person, the oldest first.
    tries: list[Entry]  # At daily challenges: finished ones, and any that are deleted.
    alone: dict[str, list[Entry]]  # By person, the regular games that they played by themselves.
    games: dict[str, set[str]]  # By person, the ids of all that they finished.


def read_history(
    files: GameFiles, people: People | None, thorough: bool, preview: Callable[[list[Entry]], None]
) -> Generator[None, None, History]:
    """While many files are unread, `preview` is given the newest games."""
    finished, deleted = yield from _stored(files, thorough, preview)
    if people:
        for part in parts(finished):
            people.meet(part)
            yield
    finished = yield from _listed(finished, people)
    deleted = yield from _listed(deleted, people)
    plays, tries = defaultdict[str, list[Play]](list), [e for e in deleted if e.category == "daily"]
    alone, games = defaultdict[str, list[Entry]](list), defaultdict[str, set[str]](set)
    for part in parts(finished[::-1]):
        for person, own in plays_by_person(part).items():
            plays[person] += own
            alone[person] += (e for e, _ in own if len(e.players) == 1 and e.category == "regular")
        for entry in part:
            for person in filter(None, map(person_of, entry.players)):
                games[person].add(entry.id)
        tries += [entry for entry in part if entry.kind != "normal" and entry.category == "daily"]
        yield
    return History(finished, deleted, dict(plays), tries, dict(alone), dict(games))


def _stored(
    files: GameFiles, thorough: bool, preview: Callable[[list[Entry]], None]
) -> Generator[None, None, tuple[list[Entry], list[Entry]]]:
    only: dict[str, tuple[Path, Entry]] = {}
    unsettled: set[str] = set()
    for folder in files.places:
        found: dict[str, Entry] = {}
        wants_preview = folder is files.folders.history
        for _ in files.index.scan(folder, found, thorough):
            if wants_preview and files.index.unread > _PREVIEW <= len(found) < 2 * _PREVIEW:
                preview(list({each.id: each for each in found.values() if each.over}.values()))
                wants_preview = False
            yield
        for part in parts(list(found.values())):
            for entry in part:
                if entry.id in only:
                    unsettled.add(entry.id)
                only[entry.id] = folder, entry
            yield
    finished: list[Entry] = []
    deleted: list[Entry] = []
    is_simple = files.needs_no_settling()
    for places in parts(list(only.values())):
        for folder, entry in places:
            if entry.id in unsettled or not is_simple(folder, entry):
                for stored in files.stored(entry.id):
                    if stored.deleted or stored.entry.over:
                        (deleted if stored.deleted else finished).append(stored.entry)
                yield
            elif entry.over:
                finished.append(entry)
        yield
    return finished, deleted


def _listed(entries: Sequence[Entry], people: People | None) -> Generator[None, None, list[Entry]]:
    """The newest first. Each month is sorted by itself, to keep the steps short."""
    named = people.naming() if people else lambda entry: entry
    months = defaultdict[str, list[Entry]](list)
    for part in parts(entries):
        for entry in part:
            months[entry.updated[:7]].append(named(entry))
        yield
    listed = []
    for month in sorted(months, reverse=True):
        listed += sorted(months[month], key=order, reverse=True)
        yield
    return listed
