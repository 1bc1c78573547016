"""Small records, such as a new name, a deletion, a medal or a puzzle's progress.

A change gives a `value` to a `key` of some `kind`, and names the changes that it replaces. Clocks decide
only between changes that were made without knowing of each other. docs/development/records.md has more.
"""

from __future__ import annotations

import itertools
import json
import os
import re
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import document, json_bytes, parse_json
from boardgames.language import Text
from boardgames.storage.file_names import KEY_LENGTH, file_name, has_suffix, stored_id
from boardgames.storage.listing import Listing
from boardgames.storage.reader import MAX_STORED_BYTES, Reader, exists

if TYPE_CHECKING:
    from boardgames.storage.folders import Folders

FORMAT = "boardgames-change"
VERSION = 1
SUFFIX = ".json"

_KIND = re.compile("[a-z]+(-[a-z]+){0,4}")
_NAME_LENGTH = len(file_name("", b"", SUFFIX))
_numbers = itertools.count(1)


class Change(NamedTuple):
    kind: str  # Lower-case words with hyphens. It names the folder.
    key: str
    value: Any  # Anything that JSON can hold. None takes the value away.
    # For each sitting that has changed this key, the number of its last change that this one replaces or is.
    # It is empty for a starting value, which any other change replaces.
    upto: Mapping[str, int] = {}
    at: float = 0  # By the clock, in seconds since 1970.

    def replaces(self, other: Change) -> bool:
        return self.upto != other.upto and all(self.upto.get(by, 0) >= n for by, n in other.upto.items())

    def to_bytes(self) -> bytes:
        return json_bytes({"format": FORMAT, "version": VERSION, **self._asdict()}, indent=None)


def new_sitting() -> str:
    """Made anew each time, so that not even a copy of the data folder shares it."""
    return os.urandom(6).hex()


def joined(*uptos: Mapping[str, int]) -> dict[str, int]:
    return {by: max(each.get(by, 0) for each in uptos) for upto in uptos for by in upto}


def following(upto: Mapping[str, int], sitting: str) -> dict[str, int]:
    return {**upto, sitting: next(_numbers)}


def parse_change(data: bytes) -> Change:
    damaged = Text("The file is damaged.")
    top = document(parse_json(data, MAX_STORED_BYTES), FORMAT, VERSION, damaged)
    kind, key, upto, at = map(top.get, ("kind", "key", "upto", "at"))
    if not (isinstance(kind, str) and len(kind) < 60 and _KIND.fullmatch(kind) and isinstance(key, str)):
        raise BadFile(damaged)
    if not (isinstance(upto, dict) and all(type(number) is int and number > 0 for number in upto.values())):
        raise BadFile(damaged)
    if not (isinstance(at, int | float) and abs(at) < 1e12):
        raise BadFile(damaged)
    return Change(kind, key, top.get("value"), dict(upto.items()), at)


def standing(changes: Iterable[Change]) -> list[Change]:
    """Of the changes to one key, those that no other replaces. The one that counts comes last."""
    if len(found := list(changes)) < 2:
        return found
    kept = {each.to_bytes(): each for each in found if not any(other.replaces(each) for other in found)}
    return sorted(kept.values(), key=lambda each: (each.at, json.dumps(each.value, sort_keys=True)))


class Changes:
    """Reads only the files of the keys that it is asked about."""

    def __init__(self, folders: Folders) -> None:
        self.reader = Reader(folders)
        self._files, self._root = folders.files, folders.change_files
        self._sitting = new_sitting()
        self._listings: dict[str, Listing] = {}
        self._filed: dict[str, int] = {}  # By kind, the listing's revision when every name was in order.
        self._known: dict[str, Change] = {}  # By file name.
        self._waiting: set[Path] = set()  # Files that couldn't be read, and may yet be whole.
        self._arrivals = 0

    def get(self, kind: str, key: str) -> Any:
        """The value, or None. It comes from a file, so check its type. Don't change it in place."""
        found = self.of(kind, key)
        return found[-1].value if found else None

    def of(self, kind: str, key: str) -> list[Change]:
        """More than one if the key was changed in two places at once. The one that counts comes last."""
        return standing(self._stored(kind, stored_id(key)).values())

    def all(self, kind: str) -> dict[str, list[Change]]:
        """Like `of`, for every key."""
        found: dict[str, list[Change]] = {}
        for change in self._stored(kind, "").values():
            found.setdefault(change.key, []).append(change)
        return {key: standing(changes) for key, changes in found.items()}

    def values(self, kind: str) -> dict[str, Any]:
        return {key: each[-1].value for key, each in self.all(kind).items() if each[-1].value is not None}

    def keys(self, kind: str) -> Callable[[str], bool]:
        """Tells quickly whether a key has any change, as of now."""
        hashes = {name[:KEY_LENGTH] for name in self._listing(kind).names()}
        return lambda key: bool(hashes) and stored_id(key) in hashes

    def set(self, kind: str, key: str, value: object, at: float | None = None) -> None:
        """Replaces every change to the key that is here. Never raises."""
        upto = joined(*(change.upto for change in self.of(kind, key)))
        self.add(Change(kind, key, value, following(upto, self._sitting), at or time.time()))

    def is_news(self, change: Change) -> bool:
        return not any(each == change or each.replaces(change) for each in self.of(change.kind, change.key))

    def add(self, change: Change, now: bool = False) -> None:
        """Does nothing if it is here already, or has been replaced. Only `now` can raise, with an OSError."""
        data = change.to_bytes()
        if self.is_news(change := parse_change(data)):
            stored = self._stored(change.kind, stored_id(change.key))
            replaced = [path for path, old in stored.items() if change.replaces(old)]
            path = self.path(change, data)
            self._known[path.name] = change
            if now:
                self._files.write_now(path, data)
                for old in replaced:
                    self._files.remove(old)
            else:
                self._files.write(path, data, replaced)
            for old in replaced:
                self._known.pop(old.name, None)

    def path(self, change: Change, data: bytes) -> Path:
        return self._root / change.kind / file_name(change.key, data, SUFFIX)

    def kinds(self) -> list[str]:
        """Those of a newer release too."""
        on_disk = self._files.listing(self._root).names()
        return sorted({name for name in (*on_disk, *self._listings) if _KIND.fullmatch(name)})

    def names(self, kind: str) -> list[str]:
        return self._listing(kind).names()

    @property
    def has_gaps(self) -> bool:
        """Whether some file couldn't be read, and may be another time."""
        return bool(self._waiting)

    def revision(self, *kinds: str) -> int:
        """Rises whenever there is news of these kinds, from this running copy or from outside."""
        for path in list(self._waiting):
            self._arrivals += self._read(path) is not None
        return self._arrivals + sum(self._listing(kind).revision() for kind in kinds)

    def _listing(self, kind: str) -> Listing:
        if kind not in self._listings:
            self._listings[kind] = self._files.listing(self._root / kind)
        listing = self._listings[kind]
        if self._filed.get(kind) != listing.revision():
            for name in [name for name in listing.names() if len(name) != _NAME_LENGTH]:
                if has_suffix(name, SUFFIX):
                    self._read(listing.folder / name)
            self._filed[kind] = listing.revision()
        return listing

    def _stored(self, kind: str, prefix: str) -> dict[Path, Change]:
        listing = self._listing(kind)
        paths = [listing.folder / name for name in listing.starting(prefix) if has_suffix(name, SUFFIX)]
        return {path: change for path in paths if (change := self._known.get(path.name) or self._read(path))}

    def _read(self, path: Path) -> Change | None:
        """A file under another name, such as a conflicted copy, is given its own."""
        self._waiting.discard(path)
        try:
            change, data = self.reader.read_data(path, lambda data: (parse_change(data), data))
        except GameError:
            self._waiting.update([path] if exists(path) else [])
            return None
        if (own := self.path(change, data)) != path:
            self._files.move(path, own)
        self._known[own.name] = self._known[path.name] = change
        return change
