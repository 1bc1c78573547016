"""Reads the app's own files, sets damaged ones aside, and keeps what the player should be told."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from boardgames.engine.game import GameError, NewerVersion
from boardgames.engine.json_file import MAX_BYTES, Unreadable, read_json
from boardgames.language import Text
from boardgames.storage.atomic import move
from boardgames.storage.folders import Folders

# A game that is opened just under the limits and played on grows past them, and must still come back.
HEADROOM = 5

T = TypeVar("T")


def set_aside(path: Path, folders: Folders) -> Path:
    """Moves a damaged file to where nothing overwrites it, and returns its new path. Raises OSError."""
    names = (f"{path.stem}-{number}{path.suffix}" for number in itertools.count(1))
    target = next(folders.damaged / name for name in names if not (folders.damaged / name).exists())
    move(path, target)
    return target


class Reader:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._reported: set[Path] = set()
        self._damaged: list[Path] = []
        self._newer: list[Path] = []
        self._unusable: list[Path] = []

    def read(self, path: Path, parse: Callable[[Any], T]) -> T:
        """Raises a GameError. If the file still exists after that, it must be left alone."""
        try:
            return parse(read_json(path, HEADROOM * MAX_BYTES))
        except NewerVersion:
            self._report(path, self._newer)
            raise
        except Unreadable:
            self._report(path, self._unusable)
            raise
        except GameError:
            try:
                self._damaged.append(set_aside(path, self._folders))
            except OSError:
                self._report(path, self._unusable)
            raise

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
        self._damaged, self._newer, self._unusable = [], [], []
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
