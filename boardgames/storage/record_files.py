"""Writes every record by one policy: what can't be written stays in memory, is told of once, and is retried.

A record's file is never changed. A new version is a new file, and the old one goes once that is on disk.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames.language import Text
from boardgames.storage.atomic import SaveTrouble, move, write_atomically, write_many
from boardgames.storage.listing import Listing


class _Unsaved(NamedTuple):
    data: bytes
    replaced: list[Path]


class RecordFiles:
    def __init__(self) -> None:
        self.on_failure: Callable[[], object] = lambda: None  # Called when a new record has to wait.
        self.writes = 0  # So far, by this running copy.
        self._unsaved: dict[Path, _Unsaved] = {}
        self._listings: dict[Path, Listing] = {}
        self._trouble = SaveTrouble()
        self._notices: list[Text] = []

    @property
    def unsaved(self) -> bool:
        return bool(self._unsaved)

    @property
    def failing(self) -> bool:
        """Whether the player has been told that saving fails. A file that is held for a moment isn't that."""
        return self._trouble.told

    def listing(self, folder: Path) -> Listing:
        if folder not in self._listings:
            self._listings[folder] = Listing(folder)
        return self._listings[folder]

    def in_memory(self, path: Path) -> bytes | None:
        """The content of a file that waits to be written."""
        return self._unsaved[path].data if path in self._unsaved else None

    def all_in_memory(self) -> dict[Path, bytes]:
        return {path: file.data for path, file in self._unsaved.items()}

    def write(self, path: Path, data: bytes, replacing: Iterable[Path] = ()) -> None:
        """Never raises."""
        replaced = []
        for old in (path, *replacing):
            if old in self._unsaved:
                replaced += self._forget(old).replaced
            replaced.append(old)
        self._keep(path, _Unsaved(data, [old for old in replaced if old != path]))
        if not self.retry():
            self.on_failure()

    def write_now(self, path: Path, data: bytes, briefly: bool = False) -> None:
        """For what has another copy to fall back on. Raises OSError."""
        with self.listing(path.parent).changing(path.name, True):
            write_atomically(path, data, briefly)

    def write_many_now(self, files: Iterable[tuple[Path, bytes]]) -> None:
        """Raises OSError."""
        try:
            write_many(files)
        finally:
            for listing in self._listings.values():
                listing.forget()

    def retry(self, briefly: bool = True) -> bool:
        """Writes what is only in memory, and says whether all is now on disk."""
        for path, (data, replaced) in list(self._unsaved.items()):
            try:
                self.write_now(path, data, briefly)
            except OSError as error:
                self._notices += self._trouble.notice_of(error)
                if len(self._unsaved) > 20:  # So that a full disk costs no more the longer it lasts.
                    break
                continue
            del self._unsaved[path]
            self.writes += 1
            self.listing(path.parent).unsaved.discard(path.name)
            for old in replaced:
                self.remove(old)
        if not self._unsaved:
            self._trouble.end()
        return not self._unsaved

    def remove(self, path: Path) -> None:
        """For a file that another record makes needless. If it has to stay, it does no harm."""
        if path in self._unsaved:
            self._forget(path)
        with suppress(OSError), self.listing(path.parent).changing(path.name, False):
            path.unlink(missing_ok=True)

    def move(self, source: Path, target: Path) -> Path:
        """Returns where the file is now."""
        if source in self._unsaved:
            self._keep(target, self._forget(source))
            return target
        try:
            with (
                self.listing(source.parent).changing(source.name, False),
                self.listing(target.parent).changing(target.name, True),
            ):
                move(source, target, briefly=True)
        except OSError:
            return source
        return target

    def take_notices(self) -> list[Text]:
        notices, self._notices = self._notices, []
        return notices

    def _keep(self, path: Path, file: _Unsaved) -> None:
        with (listing := self.listing(path.parent)).changing(path.name, True):
            self._unsaved[path] = file
            listing.unsaved.add(path.name)

    def _forget(self, path: Path) -> _Unsaved:
        with (listing := self.listing(path.parent)).changing(path.name, False):
            listing.unsaved.discard(path.name)
            return self._unsaved.pop(path)
