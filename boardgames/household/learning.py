"""One person's progress in lessons and puzzles. It reads no game, so the home screen can ask it."""

from __future__ import annotations

import json
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from boardgames.household.kinds import LESSON, PUZZLE
from boardgames.household.people import GUEST
from boardgames.storage.atomic import write_cache
from boardgames.storage.file_names import KEY_LENGTH, checksum, stored_id

if TYPE_CHECKING:
    from pathlib import Path

    from boardgames.engine.record import Player
    from boardgames.household.library import Library

# The days until a missed puzzle returns, by how often it has been solved since. After that it is learned.
DAYS_BETWEEN = (1, 3, 7)


class Origin(NamedTuple):
    """Where a puzzle is from. Its note keeps this, so that it can come back without a search."""

    game: str
    theme: str
    game_id: str | None  # Of the person's own game. None for a puzzle that comes with the app.


class Waiting(NamedTuple):
    key: str
    due: date
    origin: Origin | None  # None in a note of an earlier release.


class Learning:
    """What is stored under anybody who was merged into the person counts as theirs."""

    def __init__(self, library: Library, person: Player) -> None:
        people, self._changes = library.people, library.folders.changes
        assert people
        self.ids = people.ids(people.id_of(person) or GUEST)
        self._games = library.folders.files.listing(library.folders.history)
        self._cache = library.folders.cache / f"puzzles-of-{stored_id(self.ids[0])}.json"
        self._kept: tuple[int, dict[str, dict[str, Any]]] | None = None

    # Lessons.

    def has_finished(self, game: str, theme: str) -> bool:
        return self.last_finished(game, theme) is not None

    def finish(self, game: str, theme: str) -> None:
        self._changes.set(LESSON, f"{self.ids[0]}/{game}/{theme}", {"done": True})

    def last_finished(self, game: str, theme: str) -> float | None:
        """In seconds since 1970."""
        found = (self._changes.of(LESSON, f"{person}/{game}/{theme}") for person in self.ids)
        return max((each[-1].at for each in found if each and each[-1].value), default=None)

    # Puzzles. Each that has been tried has a note.

    def tried(self) -> set[str]:
        return set(self._notes())

    def waiting(self) -> list[Waiting]:
        """Those that were missed and will be set again, the soonest first. A deleted game's are left out."""
        found = filter(None, (_waiting(key, note) for key, note in self._notes().items()))
        return sorted((each for each in found if self._is_here(each.origin)), key=lambda each: each.due)

    def record(self, key: str, origin: Origin, solved: bool, today: date) -> int | None:
        """Returns the days until it comes back, or None if it is learned."""
        before = self._notes().get(key, {}).get("solved")
        streak = before + 1 if isinstance(before, int) and before >= 0 else len(DAYS_BETWEEN)
        streak = streak if solved else 0
        if streak >= len(DAYS_BETWEEN):
            self.retire(key)
            return None
        due = (today + timedelta(DAYS_BETWEEN[streak])).isoformat()
        self._changes.set(PUZZLE, f"{self.ids[0]}/{key}", {"solved": streak, "due": due, **origin._asdict()})
        return DAYS_BETWEEN[streak]

    def retire(self, key: str) -> None:
        """It is never set again."""
        self._changes.set(PUZZLE, f"{self.ids[0]}/{key}", {"solved": len(DAYS_BETWEEN)})

    def add_origin(self, key: str, origin: Origin) -> None:
        """To a note of an earlier release. It replaces nothing, so any later answer still counts."""
        for person in self.ids:
            for old in self._changes.of(PUZZLE, f"{person}/{key}")[-1:]:
                if isinstance(old.value, dict):
                    self._changes.add(old._replace(value=old.value | origin._asdict(), at=old.at + 0.001))

    def _is_here(self, origin: Origin | None) -> bool:
        return not (origin and origin.game_id) or bool(self._games.starting(origin.game_id[:KEY_LENGTH]))

    def _notes(self) -> dict[str, dict[str, Any]]:
        """By puzzle. There may be thousands of files, so the cache keeps a copy of them all."""
        if self._kept is None or self._kept[0] != self._changes.revision(PUZZLE):
            names = checksum(json.dumps([self.ids, self._changes.names(PUZZLE)]).encode())
            notes = _cached(self._cache, names)
            if notes is None:
                notes = self._read_notes()
                if not self._changes.has_gaps:
                    write_cache(self._cache, [json.dumps({names: notes}).encode()])
            self._kept = self._changes.revision(PUZZLE), notes
        return self._kept[1]

    def _read_notes(self) -> dict[str, dict[str, Any]]:
        """Of two people's notes on one puzzle, the later counts."""
        changes, notes = (each[-1] for each in self._changes.all(PUZZLE).values()), {}
        for change in sorted(changes, key=lambda each: (each.at, each.key)):
            person, _, key = change.key.partition("/")
            if person in self.ids and isinstance(change.value, dict):
                notes[key] = change.value
        return notes


def puzzles_due(library: Library, person: Player, game: str, today: date) -> int:
    """How many that they missed are to be set again by now."""
    waiting = Learning(library, person).waiting()
    return sum(each.due <= today for each in waiting if each.origin and each.origin.game == game)


def _cached(path: Path, names: str) -> dict[str, dict[str, Any]] | None:
    """A change's file is named for what it holds, so the same names mean the same notes."""
    try:
        return {key: dict(note) for key, note in json.loads(path.read_bytes())[names].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def _waiting(key: str, note: dict[str, Any]) -> Waiting | None:
    try:
        due = date.fromisoformat(note["due"])
    except (KeyError, TypeError, ValueError):
        return None
    game, theme, game_id = map(note.get, Origin._fields)
    if isinstance(game, str) and isinstance(theme, str) and isinstance(game_id, str | None):
        return Waiting(key, due, Origin(game, theme, game_id))
    return Waiting(key, due, None)
