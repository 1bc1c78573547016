"""The files of the stored games: which of them count, and which folder each belongs in."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boardgames.engine.game import GameError
from boardgames.engine.record import SUFFIX
from boardgames.storage import deletions, versions
from boardgames.storage.admission import GameFile, admitted
from boardgames.storage.entry import Entry
from boardgames.storage.file_names import has_suffix, is_own_name
from boardgames.storage.folders import Folders
from boardgames.storage.index import Index
from boardgames.storage.reader import Reader
from boardgames.storage.reviews import Reviews
from boardgames.storage.versions import Version

Found = tuple[Path, Entry]


class Stored(NamedTuple):
    path: Path
    entry: Entry
    deleted: bool


class GameFiles:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.places = folders.games, folders.history, folders.deleted
        self.reader = Reader(folders)
        self.reviews = Reviews(folders, self.reader)
        self.index = Index(folders, self.reader, self.reviews)
        self.forks: set[str] = set()  # A mark for each game that was found to be played on in two ways.
        self.in_play: dict[str, str] = {}  # By game id, the fingerprint of the version last opened here.

    def home(self, entry: Entry, deleted: bool = False) -> Path:
        return self.folders.deleted if deleted else self.folders.history if entry.over else self.folders.games

    def paths(self, game_id: str) -> list[Path]:
        """Of the game's files. It needs no index."""
        listings = map(self.folders.files.listing, self.places)
        named = ((each.folder, name) for each in listings for name in each.starting(game_id))
        return [folder / name for folder, name in named if has_suffix(name, SUFFIX)]

    def has(self, game_id: str) -> bool:
        """Whether a file has been stored for it, as opposed to copied in."""
        return any(is_own_name(path.name) for path in self.paths(game_id))

    def found(self, game_id: str) -> list[Found]:
        """Those that are sound."""
        learned = map(self.index.learn, self.paths(game_id))
        return [each for each in dict(filter(None, learned)).items() if each[1].id == game_id]

    def stored(self, game_id: str) -> list[Stored]:
        return self.settle(self.found(game_id))

    def settle(self, found: Sequence[Found]) -> list[Stored]:
        """Of one game's files, gives those to list. Replaced ones go, and others move to their folders.

        If there are several, all but the one in play get ids of their own.
        """
        self._note_deletions(found)
        if len(found) > 1:
            found = self._shown(found)
        stored = [self._put_in_place(path, entry) for path, entry in found]
        if len(stored) < 2:
            return stored
        if sum(not each.deleted for each in stored) > 1:
            self.forks.add(f"{stored[0].entry.id}-{len(stored)}")
        return [
            each
            if self.in_play.get(each.entry.id) == each.entry.fingerprint
            else each._replace(entry=replace(each.entry, id=each.entry.version_id))
            for each in stored
        ]

    def needs_no_settling(self) -> Callable[[Path, Entry], bool]:
        """Tells quickly, of a game's only file and its folder, that it is simply there."""
        changes = self.folders.changes
        deleted, erased = changes.keys(deletions.DELETED), changes.keys(deletions.ERASED)
        return lambda folder, entry: (
            folder is self.home(entry) and not deleted(deletions.key_of(entry)) and not erased(entry.id)
        )

    def read(self, path: Path) -> GameFile:
        """Raises a GameError. A damaged file is set aside."""
        return self.reader.read_data(path, lambda data: admitted(data, 0))

    def version(self, path: Path, entry: Entry) -> Version:
        """Raises a GameError."""
        return self.read(path).version(entry.over)

    def versions(self, found: Iterable[Found]) -> dict[str, Version]:
        """By file name, of those that can be read."""
        read = {}
        for path, entry in found:
            with suppress(GameError):
                read[path.name] = self.version(path, entry)
        return read

    def _shown(self, found: Sequence[Found]) -> list[Found]:
        files, read = self.folders.files, self.versions(found)
        kept = versions.unreplaced(list(read.items()))
        replaced = read.keys() - dict(kept).keys()
        by_name: dict[str, Found] = {}
        for path, entry in found:
            if path.name in replaced:
                if all(files.in_memory(other) is None for other, _ in found):
                    files.remove(path)
            elif path.name in by_name:
                # One lands on the other, so that two running copies can't each remove one.
                files.move(path, by_name[path.name][0])
            else:
                by_name[path.name] = path, entry
        return [by_name[name] for name, _ in versions.shown(kept)]

    def _note_deletions(self, found: Sequence[Found]) -> None:
        changes = self.folders.changes
        for path, entry in found:
            if path.parent == self.folders.deleted and not changes.of(
                deletions.DELETED, deletions.key_of(entry)
            ):
                # Earlier releases kept the deleted file of a game that had been opened again.
                same = (other for other, twin in found if twin.fingerprint == entry.fingerprint)
                changes.add(deletions.found_deleted(entry, all(each.parent == path.parent for each in same)))

    def _put_in_place(self, path: Path, entry: Entry) -> Stored:
        changes, key = self.folders.changes, deletions.key_of(entry)
        deleted = deletions.is_deleted(changes, key)
        if not changes.of(deletions.DELETED, key) and (erasures := changes.of(deletions.ERASED, entry.id)):
            with suppress(GameError):
                version = self.version(path, entry)
                deleted = deletions.covers(erasures, version, partial(deletions.is_deleted, changes))
        if path.parent != (home := self.home(entry, deleted)):
            path = self.folders.files.move(path, home / path.name)
        return Stored(path, entry, deleted)
