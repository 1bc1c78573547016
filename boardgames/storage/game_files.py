"""Where each stored game's file is, and who may write it.

A game is one file, which is only ever replaced whole or moved. A running copy writes it only while it
holds the game's lock, and only over what it has seen there.
"""

import copy
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from boardgames.engine.game import GameError
from boardgames.engine.json_file import Unreadable, json_bytes
from boardgames.engine.session import Session
from boardgames.language import Text
from boardgames.storage.atomic import move, write_atomically
from boardgames.storage.entry import Entry, continues, fingerprint, stored_json, stored_record
from boardgames.storage.folders import Folders
from boardgames.storage.index import Index, Stamp, stamp_of, stored_id
from boardgames.storage.locks import Lock
from boardgames.storage.reader import Reader, exists
from boardgames.storage.reviews import Reviews

OPEN_ELSEWHERE = Text("This game is open in another window, so you are playing on a copy.")
CHANGED_ELSEWHERE = Text(
    "This game was also played somewhere else, such as on another computer. Both versions are kept."
)


def new_id() -> str:
    return os.urandom(16).hex()


def with_id(session: Session[Any], game_id: str) -> Session[Any]:
    """A copy that can be played on by itself."""
    twin = copy.copy(session)
    twin.states, twin.record = list(session.states), replace(session.record, id=game_id)
    return twin


class GameFiles:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.notices: list[Text] = []
        self.reader = Reader(folders)
        self.reviews = Reviews(folders, self.reader)
        self.games, self.history, self.deleted = (
            Index(folder, folders.cache, self.reader, self.reviews)
            for folder in (folders.games, folders.history, folders.deleted)
        )

    def path(self, game_id: str) -> Path | None:
        return next(filter(exists, (self.games.path(game_id), self.history.path(game_id))), None)

    def existing_path(self, game_id: str) -> Path:
        if path := self.path(game_id):
            return path
        raise Unreadable(Text("This game is no longer here. It may have been deleted in another window."))

    def read(self, game_id: str) -> Session[Any]:
        """Raises a GameError. A damaged file is set aside."""
        return self.reader.read(
            self.existing_path(game_id), lambda value: Session(stored_record(value, game_id))
        )

    def entry(self, game_id: str) -> Entry | None:
        return self.games.entry(game_id) or self.history.entry(game_id)

    def lock(self, game_id: str) -> Lock:
        return Lock(self.folders.locks / game_id)


class OpenGame:
    """A game that this running copy has in hand. It keeps its lock until it is both closed and on disk."""

    def __init__(self, files: GameFiles, session: Session[Any], write: Callable[["OpenGame"], None]) -> None:
        """`write` is told of every change, and sees to it that `write_now` is tried until it works."""
        self.session = session
        self.in_use = True
        self.unsaved = False
        self.deleted = False  # While it was unsaved, so that only this handle can bring it back.
        self.lock = files.lock(self.id)
        self._files = files
        self._write = write
        # The file as this copy last wrote or accepted it. Its stamp alone may change, as in a backup.
        self._seen: Stamp | None = None
        self._seen_fingerprint: str | None = None

    @property
    def id(self) -> str:
        return stored_id(self.session.record.id or "")

    def save(self) -> None:
        """Never raises. Rather than overwrite a game that isn't its own, it gives the session a new id."""
        self.unsaved = True
        self._write(self)

    def close(self) -> None:
        if self.has_lost_its_file():
            self.save()
        self.in_use = False
        self.unlock_unless_needed()

    def close_as_deleted(self) -> None:
        self.deleted, self._seen = self.unsaved, None
        self.close()

    def has_lost_its_file(self) -> bool:
        """Whether the file was removed or replaced under it, so that its moves are now only in memory."""
        if not self.in_use or self._seen is None:
            return False
        with suppress(OSError, GameError):
            return not (
                self._is_as_seen() or continues(self._files.read(self.id).record, self.session.record)
            )
        return True

    def unlock_unless_needed(self) -> None:
        if self.deleted or not (self.in_use or self.unsaved):
            self.lock.release()

    def accept_file(self) -> None:
        """Takes the file as it is now for an earlier state of this game, which may be overwritten."""
        if entry := self._files.entry(self.id):
            self._see(entry.fingerprint)

    def write_now(self, briefly: bool = True) -> None:
        """Raises OSError, and is then still unsaved."""
        ours = self.lock.acquire()
        if not (ours and self._may_overwrite()):
            stored = self._files.history.entry(self.id)
            if stored and stored.fingerprint == fingerprint(self.session.record):
                self.lock.release()
                self.unsaved = False
                return
            self._become_copy(CHANGED_ELSEWHERE if ours else OPEN_ELSEWHERE)
        elif exists(own := self._files.games.path(self.id)) and exists(self._files.history.path(self.id)):
            self._become_copy(CHANGED_ELSEWHERE, own)  # It was finished elsewhere.
        # Every change passes through the folder of unfinished games. So wherever a crash falls, the
        # game exists exactly once, and only that small folder can hold one that is out of place.
        path, finished = self._files.games.path(self.id), self._files.history.path(self.id)
        if self._files.path(self.id) == finished:
            move(finished, path, briefly)
        write_atomically(path, json_bytes(stored_json(self.session.record, self.session.state)), briefly)
        self._see(fingerprint(self.session.record))
        self.unsaved = False
        if self.session.state.over and not exists(finished):
            with suppress(OSError):
                move(path, finished, briefly=True)
        self.unlock_unless_needed()

    def _become_copy(self, why: Text, own_file: Path | None = None) -> None:
        game_id = new_id()
        if own_file:
            move(own_file, self._files.games.path(game_id), briefly=True)
        self.lock.release()
        self.session.record = replace(self.session.record, id=game_id)
        self._files.notices.append(why)
        self.lock = self._files.lock(self.id)
        self.lock.acquire()

    def _see(self, mark: str) -> None:
        with suppress(OSError):
            if path := self._files.path(self.id):
                self._seen, self._seen_fingerprint = stamp_of(path.stat()), mark

    def _is_as_seen(self) -> bool:
        if (path := self._files.path(self.id)) and stamp_of(path.stat()) == self._seen:
            return True
        entry = self._files.entry(self.id)
        return entry is not None and entry.fingerprint == self._seen_fingerprint

    def _may_overwrite(self) -> bool:
        if self._is_as_seen():
            return True
        try:
            return continues(self.session.record, self._files.read(self.id).record)
        except GameError:
            if path := self._files.path(self.id):
                path.open("rb").close()  # A file that is only out of reach is tried again, and makes no copy.
            return path is None
