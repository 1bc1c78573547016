"""Every game that the player has, unfinished or in the history.

A game is one file, which is only ever replaced whole or moved. A running copy writes it only while it
holds the game's lock, and only over what it has seen there.
"""

import copy
import math
import os
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from boardgames.engine.game import GameError, State
from boardgames.engine.json_file import Unreadable, json_bytes
from boardgames.engine.record import SUFFIX, Record
from boardgames.engine.session import Session
from boardgames.language import Text
from boardgames.storage.atomic import move, why_not_written, write_atomically
from boardgames.storage.entry import (
    Entry,
    continues,
    entry_from_json,
    fingerprint,
    stored_json,
    stored_record,
)
from boardgames.storage.folders import Folders
from boardgames.storage.index import Index, Stamp, stamp_of, stored_id
from boardgames.storage.locks import Lock
from boardgames.storage.reader import Reader, exists
from boardgames.storage.reviews import Reviews
from boardgames.storage.settings import not_saved_notice

DAYS_KEPT_AFTER_DELETING = 30

S = TypeVar("S", bound=State)


class Library:
    def __init__(self, folders: Folders) -> None:
        self.behind = 0  # How many files the last call of `history` or `deleted` had no time to read.
        self._folders = folders
        self._reader = Reader(folders)
        self._reviews = Reviews(folders, self._reader)
        self._games, self._history, self._deleted = (
            Index(folder, folders.cache, self._reader, self._reviews)
            for folder in (folders.games, folders.history, folders.deleted)
        )
        self._locks: dict[str, Lock] = {}
        self._open: set[str] = set()
        self._seen: dict[str, Stamp] = {}  # Each game's file as this copy last wrote or accepted it.
        self._unsaved: dict[str, Session[Any]] = {}
        self._deleted_unsaved: dict[str, Session[Any]] = {}
        self._notices: list[Text] = []
        self._failing = False

    @property
    def unsaved(self) -> bool:
        return bool(self._unsaved)

    def save(self, session: Session[Any]) -> None:
        """Never raises. Rather than overwrite a game that isn't its own, it gives the session a new id."""
        self._open.add(_id(session))
        self._unsaved[_id(session)] = session
        self.retry()

    def retry(self) -> bool:
        """Writes the games that are only in memory, and says whether all are now on disk."""
        for game_id in list(self._unsaved):
            try:
                self._write(game_id)
            except OSError as error:
                if not self._failing:
                    self._notices.append(not_saved_notice(why_not_written(error)))
                self._failing = True
        if not self._unsaved:
            self._failing = False
            self._reviews.retry()
        return not self._unsaved

    def unfinished(self) -> list[Entry]:
        """The newest first."""
        return self._listing(self._settled_games(), over=False)

    def history(self, seconds: float = math.inf) -> list[Entry]:
        """The newest first. After `seconds` spent on files new to the index, the rest are left `behind`."""
        entries = self._settled_games() + self._history.entries(seconds)
        self.behind = self._history.behind
        for entry in entries:
            if not entry.over:
                self._settle(entry, self._history, self._games.path(entry.id))
        return self._listing(entries, over=True)

    def deleted(self, seconds: float = math.inf) -> list[Entry]:
        """The games that can still be restored."""
        entries = self._deleted.entries(seconds) + list(map(_entry_of, self._deleted_unsaved.values()))
        self.behind = self._deleted.behind
        return sorted(entries, key=lambda entry: entry.updated, reverse=True)

    def entry(self, game_id: str) -> Entry | None:
        game_id = stored_id(game_id)
        if game_id in self._unsaved:
            return _entry_of(self._unsaved[game_id])
        return self._games.entry(game_id) or self._history.entry(game_id)

    def load(self, game_id: str) -> Session[Any]:
        """Raises a GameError. A damaged file is set aside."""
        game_id = stored_id(game_id)
        if game_id in self._unsaved:
            return _copy(self._unsaved[game_id], game_id)
        return self._read(self._existing_path(game_id), game_id)

    def record(self, game_id: str) -> Record:
        """Like `load`, but quick, since it replays nothing."""
        game_id = stored_id(game_id)
        if game_id in self._unsaved:
            return self._unsaved[game_id].record
        return self._reader.read(self._existing_path(game_id), lambda value: stored_record(value, game_id))

    def adopt(self, session: Session[S]) -> Session[S]:
        """Claims a game for play in this copy. Play on with the session that is returned."""
        record, own_id = session.record, _id(session)
        twins = [] if not record.moves else self._twins(fingerprint(record), session.state.over)
        for game_id in [own_id] if own_id in twins else [*twins, own_id]:
            if not self._claim(game_id):
                continue
            stored = self._stored(game_id)
            if stored and continues(record, stored.record):
                same = stored.moves == record.moves
                pending = record.pending or (stored.record.pending if same else None)
                assisted = record.assisted or stored.record.assisted
                base = stored.record if same and game_id != own_id else record
                session = _copy(session, game_id) if game_id != record.id else session
                session.record = replace(base, id=game_id, pending=pending, assisted=assisted)
                if game_id not in self._unsaved:
                    self._accept(game_id)
            elif stored or self._path(game_id):
                self._unlock_unless_needed(game_id)
                continue
            self._open.add(game_id)
            return session if session.record.id == game_id else _copy(session, game_id)
        if twins and session.state.over:
            return _copy(session, own_id if own_id in twins else twins[0])  # Only a change makes a copy.
        if own_id in twins:
            self._notices.append(Text("This game is open in another window, so you are playing on a copy."))
        return self._adopt_copy(session)

    def _adopt_copy(self, session: Session[S]) -> Session[S]:
        session = _copy(session, _new_id())
        self._claim(_id(session))
        self._open.add(_id(session))
        return session

    def release(self, game_id: str) -> None:
        self._open.discard(stored_id(game_id))
        self._unlock_unless_needed(stored_id(game_id))

    def delete(self, game_id: str) -> bool:
        """The game can be restored for 30 days. On failure, queues a notice and returns False."""
        game_id = stored_id(game_id)
        if not self._claim(game_id):
            self._notices.append(Text("This game is open in another window, so it can't be deleted."))
            return False
        path, target = self._path(game_id), self._deleted.path(game_id)
        try:
            if path:
                if exists(target):
                    move(target, self._deleted.path(_new_id()))
                os.utime(path)  # The days are counted from now.
                move(path, target)
        except OSError as error:
            self._notices.append(Text("The game can't be deleted. {cause}", cause=why_not_written(error)))
            self._unlock_unless_needed(game_id)
            return False
        if game_id in self._unsaved:
            self._deleted_unsaved[game_id] = self._unsaved.pop(game_id)
        self.release(game_id)
        return True

    def restore(self, game_id: str) -> bool:
        """On failure, queues a notice and returns False."""
        game_id = stored_id(game_id)
        try:
            if exists(self._deleted.path(game_id)) or game_id not in self._deleted_unsaved:
                # The game's file may have been opened again since, and played on.
                new_id = _new_id() if self._path(game_id) else game_id
                move(self._deleted.path(game_id), self._games.path(new_id))
                self._accept(new_id)
        except OSError as error:
            self._notices.append(Text("The game can't be restored. {cause}", cause=why_not_written(error)))
            return False
        if game_id in self._deleted_unsaved:
            self._unsaved[game_id] = self._deleted_unsaved.pop(game_id)
            self.retry()
        return True

    def empty_old_deleted(self) -> None:
        """Removes for good the games that were deleted more than 30 days ago."""
        limit = time.time() - DAYS_KEPT_AFTER_DELETING * 86_400
        with suppress(OSError):
            for path in list(self._folders.deleted.glob(f"*{SUFFIX}")):
                if path.stat().st_mtime < limit:
                    path.unlink()

    def save_review(self, session: Session[Any], reviews: Sequence[Mapping[str, Any]]) -> None:
        """Takes the judgements of the first moves, or of all. Never raises."""
        mark = fingerprint(session.record)
        self._reviews.save(mark, reviews)
        for index in (self._games, self._history):
            index.review_changed(mark)

    def load_review(self, session: Session[Any]) -> list[dict[str, Any]] | None:
        return self._reviews.load(fingerprint(session.record))

    def take_notices(self) -> list[Text]:
        notices, self._notices = self._notices, []
        return self._reader.take_notices() + list(dict.fromkeys(notices))

    def _write(self, game_id: str) -> None:
        session = self._unsaved[game_id]
        if not self._lock(game_id).acquire() or not self._may_overwrite(game_id, session.record):
            del self._unsaved[game_id]
            was_open = game_id in self._open
            self.release(game_id)
            stored = self._history.entry(game_id)
            if stored and stored.fingerprint == fingerprint(session.record):
                return
            game_id = _new_id()
            session.record = replace(session.record, id=game_id)
            self._unsaved[game_id] = session
            self._open.update([game_id] if was_open else [])
            self._lock(game_id).acquire()
        # Every change passes through the folder of unfinished games. So wherever a crash falls, the
        # game exists exactly once, and only that small folder can hold one that is out of place.
        path = self._games.path(game_id)
        if self._path(game_id) == self._history.path(game_id):
            move(self._history.path(game_id), path)
        write_atomically(path, json_bytes(stored_json(session.record, session.state)))
        self._accept(game_id)
        del self._unsaved[game_id]
        if session.state.over and not exists(self._history.path(game_id)):
            with suppress(OSError):
                move(path, self._history.path(game_id))
        self._unlock_unless_needed(game_id)

    def _may_overwrite(self, game_id: str, record: Record) -> bool:
        path = self._path(game_id)
        if path is None or stamp_of(path.stat()) == self._seen.get(game_id):
            return True
        try:
            return continues(record, self._read(path, game_id).record)
        except GameError:
            return not exists(path)

    def _accept(self, game_id: str) -> None:
        with suppress(OSError):
            if path := self._path(game_id):
                self._seen[game_id] = stamp_of(path.stat())

    def _path(self, game_id: str) -> Path | None:
        return next(filter(exists, (self._games.path(game_id), self._history.path(game_id))), None)

    def _existing_path(self, game_id: str) -> Path:
        if path := self._path(game_id):
            return path
        raise Unreadable(Text("This game is no longer here. It may have been deleted in another window."))

    def _read(self, path: Path, game_id: str) -> Session[Any]:
        return self._reader.read(path, lambda value: Session(stored_record(value, game_id)))

    def _stored(self, game_id: str) -> Session[Any] | None:
        try:
            return self.load(game_id)
        except GameError:
            return None

    def _twins(self, mark: str, over: bool) -> list[str]:
        return [e.id for e in (self.history() if over else self.unfinished()) if e.fingerprint == mark]

    def _settled_games(self) -> list[Entry]:
        """Lists the folder of unfinished games, and sends on any finished one that was left there."""
        entries = self._games.entries()
        # Copying a backup over the data brings back the unfinished file of a game that has since ended.
        if doubles := [entry for entry in entries if exists(self._history.path(entry.id))]:
            for entry in doubles:
                self._settle(entry, self._games, self._games.path(_new_id()))
            entries = self._games.entries()
        for entry in entries:
            if entry.over:
                self._settle(entry, self._games, self._history.path(entry.id))
        return entries

    def _settle(self, entry: Entry, source: Index, target: Path) -> None:
        """Moves a game that is out of place, unless another copy has it open."""
        if not exists(target) and self._claim(entry.id):
            with suppress(OSError):
                if source.entry(entry.id) == entry:
                    move(source.path(entry.id), target)
            self._unlock_unless_needed(entry.id)

    def _listing(self, stored: Iterable[Entry], over: bool) -> list[Entry]:
        entries = {entry.id: entry for entry in stored}
        entries.update((game_id, _entry_of(session)) for game_id, session in self._unsaved.items())
        wanted = [entry for entry in entries.values() if entry.over == over]
        return sorted(wanted, key=lambda entry: (entry.updated, entry.started, entry.id), reverse=True)

    def _lock(self, game_id: str) -> Lock:
        return self._locks.setdefault(game_id, Lock(self._folders.locks / game_id))

    def _claim(self, game_id: str) -> bool:
        try:
            return self._lock(game_id).acquire()
        except OSError:
            return True  # Nothing can be written now. The lock is asked for again before anything is.

    def _unlock_unless_needed(self, game_id: str) -> None:
        if game_id in self._locks and game_id not in self._open and game_id not in self._unsaved:
            self._locks.pop(game_id).release()


def _new_id() -> str:
    return os.urandom(16).hex()


def _id(session: Session[Any]) -> str:
    return stored_id(session.record.id or "")


def _copy(session: Session[S], game_id: str) -> Session[S]:
    twin = copy.copy(session)
    twin.states, twin.record = list(session.states), replace(session.record, id=game_id)
    return twin


def _entry_of(session: Session[Any]) -> Entry:
    return entry_from_json(stored_json(session.record, session.state), _id(session), time.time())
