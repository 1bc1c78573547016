"""Reads the app's own files, sets damaged ones aside, and keeps what the player should be told."""

from __future__ import annotations

import itertools
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from boardgames.engine.game import GameError, NewerVersion
from boardgames.engine.json_file import MAX_BYTES, NotUnicode, Unreadable, parse_json
from boardgames.language import Text
from boardgames.storage.atomic import move, write_atomically
from boardgames.storage.file_names import checksum, is_old_name

if TYPE_CHECKING:
    from boardgames.storage.folders import Folders

# A game that is opened just under the limits and played on grows past them, and must still come back.
HEADROOM = 5
MAX_STORED_BYTES = HEADROOM * MAX_BYTES
# A file that stops early counts as still being copied, until it has not changed for this long.
COPYING_SECONDS = 60

T = TypeVar("T")


def read_file(path: Path) -> bytes:
    """Stops just past the limit, which parsing then names. Raises Unreadable."""
    try:
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise Unreadable(Text("This is not an ordinary file."))
        with path.open("rb") as file:
            return file.read(min(status.st_size, MAX_STORED_BYTES) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Unreadable(Text("The file doesn't exist.")) from None
    except OSError as error:
        raise Unreadable(Text("The file can't be read: {cause}.", cause=error.strerror)) from None


def in_any_encoding(data: bytes, parse: Callable[[bytes], T]) -> tuple[T, bytes]:
    """For a file that an earlier release may have stored. It also gives the bytes that `parse` took."""
    try:
        return parse(data), data
    except NotUnicode as error:
        from boardgames.storage.code_pages import as_it_was_shown

        converted = as_it_was_shown(data).encode()
        try:
            return parse(converted), converted
        except NewerVersion:
            raise
        except GameError:
            raise error from None


def set_aside(path: Path, folders: Folders) -> Path:
    """Moves a damaged file to where nothing overwrites it, and returns its new path. Raises OSError."""
    target = _free_name(path, folders.damaged)
    move(path, target, briefly=True)
    return target


def _free_name(path: Path, folder: Path) -> Path:
    names = (f"{path.stem}-{number}{path.suffix}" for number in itertools.count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def is_arriving(path: Path) -> bool:
    """Whether it looks like the part that a copy or a sync has written so far."""
    try:
        if abs(time.time() - path.stat().st_mtime) > COPYING_SECONDS or not path.is_file():
            return False
        with path.open("rb") as file:
            data = file.read(MAX_STORED_BYTES)
    except OSError:
        return False
    # Some programs first make a file of zeros, at its full size. Three bytes may be a byte order mark.
    if len(data) > 3 and bytes(4) not in data and data.count(b"{") <= data.count(b"}"):
        return False
    with suppress(GameError):
        parse_json(data, MAX_STORED_BYTES)
        return False
    return True


class Reader:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._reported: set[Path] = set()
        self._damaged: list[Path] = []
        self._newer: list[Path] = []
        self._unusable: list[Path] = []
        self._arriving: list[Path] = []
        self._still_damaged: set[tuple[Path, int, int]] = set()  # With their sizes and times.

    def read(self, path: Path, parse: Callable[[Any], T], to_replace: bool = False) -> T:
        """Like `read_data`, but `parse` is given the JSON."""
        return self.read_data(path, lambda data: parse(parse_json(data, MAX_STORED_BYTES)), to_replace)

    def read_data(self, path: Path, parse: Callable[[bytes], T], to_replace: bool = False) -> T:
        """Raises a GameError. If the file still exists after that, it must be left alone.

        A file that may still be being copied keeps its place, unless the caller is about `to_replace` it.
        """
        try:
            data = self._folders.files.in_memory(path) or read_file(path)
            # Under any other name, a game was never stored, and guessing might garble its names.
            may_be_old = path.suffix == ".json" or is_old_name(path.name)
            return self._converted(path, data, parse) if may_be_old else parse(data)
        except NewerVersion:
            self._report(path, self._newer)
            raise
        except Unreadable:
            self._report(path, self._unusable)
            raise
        except GameError:
            if not to_replace and self.waits_for(path):
                raise
            self._arriving = [each for each in self._arriving if each != path]
            try:
                self._damaged.append(set_aside(path, self._folders))
            except OSError:
                self._report(path, self._unusable)
            raise

    def _converted(self, path: Path, data: bytes, parse: Callable[[bytes], T]) -> T:
        """A file in a code page becomes UTF-8, and its original is kept."""
        found, converted = in_any_encoding(data, parse)
        if converted is not data:
            with suppress(OSError):
                original = self._folders.originals / path.relative_to(self._folders.root)
                write_atomically(original.with_stem(f"{path.stem[:60]}-{checksum(data)}"), data)
                # Its time dates a game that has no date, and orders the sheets.
                write_atomically(path, converted, modified_ns=path.stat().st_mtime_ns)
        return found

    def waits_for(self, path: Path) -> bool:
        if arriving := is_arriving(path):
            self._report(path, self._arriving)
        return arriving

    def bring_back_whole(self, suffix: str, parse: Callable[[bytes], object], folder: Path) -> None:
        """Returns to `folder` what was set aside and reads well now, as after a copy that had stalled."""
        with suppress(OSError):
            for path in list(self._folders.damaged.glob(f"*{suffix}")):
                status = path.stat()
                if (state := (path, status.st_size, status.st_mtime_ns)) not in self._still_damaged:
                    try:
                        data, name = read_file(path), path.stem.rpartition("-")[0] + suffix
                        is_old = suffix == ".json" or is_old_name(name)
                        self._converted(path, data, parse) if is_old else parse(data)
                        move(path, _free_name(path, folder), briefly=True)
                    except GameError:
                        self._still_damaged.add(state)

    def take_notices(self) -> list[Text]:
        """One notice for each kind of trouble, however many files have it."""
        notices = []
        if self._damaged:
            notices.append(self._damage_notice())
        if self._newer:
            notices.append(
                Text(
                    "Left alone, because a newer version of Boardgames wrote it: {files}",
                    files=_listed(self._newer),
                )
            )
        if self._unusable:
            notices.append(
                Text("Left alone, because it can't be read: {files}", files=_listed(self._unusable))
            )
        if self._arriving:
            notices.append(
                Text(
                    "Left alone for now, because it stops early and may still be being copied: {files}",
                    files=_listed(self._arriving),
                )
            )
        self._damaged, self._newer, self._unusable, self._arriving = [], [], [], []
        return notices

    def _damage_notice(self) -> Text:
        path, count = self._damaged[0], len(self._damaged)
        if count > 1:
            return Text(
                "{count} damaged files were set aside in {folder}. Everything else is safe.",
                count=count,
                folder=path.parent,
            )
        if path.name.startswith(self._folders.settings.stem):
            return Text("The settings were damaged and are reset. The old file is kept: {file}", file=path)
        return Text("A damaged file was set aside, and everything else is safe: {file}", file=path)

    def _report(self, path: Path, kind: list[Path]) -> None:
        # A file that is gone was moved by another running copy, which is no trouble.
        if path not in self._reported and exists(path):
            self._reported.add(path)
            kind.append(path)


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises for a folder that is closed to us."""
    try:
        path.lstat()
    except OSError:
        return False
    return True


def _listed(paths: list[Path]) -> str:
    return f"{paths[0]} (+{len(paths) - 1})" if len(paths) > 1 else str(paths[0])
