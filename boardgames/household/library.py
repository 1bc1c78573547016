"""Every game that the player has, unfinished, in the history or lately deleted."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames.engine.game import GameError
from boardgames.engine.record import SUFFIX, Record
from boardgames.engine.session import Session
from boardgames.household.people import People
from boardgames.language import Text
from boardgames.storage.atomic import SaveTrouble, move, why_not_written
from boardgames.storage.entry import (
    Entry,
    continues,
    entry_from_json,
    fingerprint,
    steps,
    stored_json,
    stored_record,
)
from boardgames.storage.folders import Folders
from boardgames.storage.game_files import (
    CHANGED_ELSEWHERE,
    OPEN_ELSEWHERE,
    GameFiles,
    OpenGame,
    new_id,
    with_id,
)
from boardgames.storage.index import Index, stored_id
from boardgames.storage.locks import Lock
from boardgames.storage.reader import exists

if TYPE_CHECKING:
    from boardgames.engine.review import MoveReview

DAYS_KEPT_AFTER_DELETING = 30


class Library:
    def __init__(self, folders: Folders, people: People | None = None) -> None:
        """With `people`, every entry has its players as they are known now, after renames and merges."""
        self._people = people
        self.unread = 0  # How many files the last call of `history` or `deleted` had no time to read.
        self._files = GameFiles(folders)
        self._handles: list[OpenGame] = []  # Those that are in use or unsaved.
        self._notices = self._files.notices
        self._trouble = SaveTrouble()

    @property
    def unsaved(self) -> bool:
        return bool(self._in_memory())

    @property
    def failing(self) -> bool:
        """Whether the player has been told that saving fails. A file that is held for a moment isn't that."""
        return self._trouble.told

    def open(self, session: Session[Any]) -> OpenGame:
        """Claims a game for play, as the stored game that it continues or else as a new one.

        Play on with the handle's session, which may be a copy.
        """
        record, own_id = session.record, stored_id(session.record.id or "")
        listed = [] if not steps(record) else self.history() if session.state.over else self.unfinished()
        mark = fingerprint(record)
        twins = [entry.id for entry in listed if entry.fingerprint == mark]
        for game_id in [own_id] if own_id in twins else [*twins, own_id]:
            if opened := self._open_as(session, game_id):
                return opened
        if twins and session.state.over:  # Only a change makes a copy.
            return self.hold(with_id(session, own_id if own_id in twins else twins[0]))
        if own_id in twins:
            self._notices.append(OPEN_ELSEWHERE)
        elif (stored := self._files.entry(own_id)) and stored.moves > len(steps(record)):
            self._notices.append(
                Text("A later version of this game is stored, so you are playing on a copy.")
            )
        return self.hold(with_id(session, new_id()))

    def hold(self, session: Session[Any]) -> OpenGame:
        """The handle for this session's own id, without looking for an earlier copy of the game."""
        handle = self._handle(stored_id(session.record.id or ""))
        if handle is None:
            self._handles = [each for each in self._handles if each.in_use or each.unsaved]
            self._handles.append(handle := OpenGame(self._files, session, self._write))
        handle.session, handle.in_use = session, True
        _claim(handle.lock)
        return handle

    def retry(self, briefly: bool = True) -> bool:
        """Writes the games that are only in memory, and says whether all are now on disk."""
        for handle in self._handles:
            handle.unsaved = handle.unsaved or handle.has_lost_its_file()
        for handle in self._in_memory().values():
            try:
                handle.write_now(briefly)
            except OSError as error:
                self._notices += self._trouble.notice_of(error)
        if not self.unsaved:
            self._trouble.end()
            self._files.reviews.retry()
        return not self.unsaved

    def unfinished(self) -> list[Entry]:
        """The newest first."""
        return self._listing(self._settled_games(), over=False)

    def history(self, seconds: float = math.inf) -> list[Entry]:
        """The newest first. After `seconds` spent on files new to the index, the rest are left `unread`."""
        entries = self._settled_games() + self._files.history.entries(seconds)
        self.unread = self._files.history.unread
        for entry in entries:
            if not entry.over:
                self._settle(entry, self._files.history, self._files.games.path(entry.id))
        return self._listing(entries, over=True)

    def deleted(self, seconds: float = math.inf) -> list[Entry]:
        """The games that can still be restored."""
        entries = self._files.deleted.entries(seconds)
        entries += map(_entry_of, self._in_memory(deleted=True).values())
        self.unread = self._files.deleted.unread
        return sorted(self._named(entries), key=lambda entry: entry.updated, reverse=True)

    def entry(self, game_id: str) -> Entry | None:
        game_id = stored_id(game_id)
        if handle := self._in_memory().get(game_id):
            return self._named([_entry_of(handle)])[0]
        entry = self._files.entry(game_id)
        return entry and self._named([entry])[0]

    def load(self, game_id: str) -> Session[Any]:
        """Raises a GameError. A damaged file is set aside."""
        game_id = stored_id(game_id)
        handle = self._in_memory().get(game_id)
        return with_id(handle.session, game_id) if handle else self._files.read(game_id)

    def record(self, game_id: str) -> Record:
        """Like `load`, but quick, since it replays nothing."""
        game_id = stored_id(game_id)
        if handle := self._in_memory().get(game_id):
            return handle.session.record
        path = self._files.existing_path(game_id)
        return self._files.reader.read(path, lambda value: stored_record(value, game_id))

    def delete(self, game_id: str) -> bool:
        """The game can be restored for 30 days. On failure, queues a notice and returns False."""
        game_id = stored_id(game_id)
        with self._claimed(game_id) as ours:
            if not ours:
                self._notices.append(Text("This game is open in another window, so it can't be deleted."))
                return False
            path, target = self._files.path(game_id), self._files.deleted.path(game_id)
            try:
                if path:
                    if exists(target):
                        move(target, self._files.deleted.path(new_id()))
                    index = (
                        self._files.games if path.parent == self._files.games.folder else self._files.history
                    )
                    index.hand_over(game_id, self._files.deleted, touch=True)  # The days count from now.
            except OSError as error:
                self._notices.append(Text("The game can't be deleted. {cause}", cause=why_not_written(error)))
                return False
        if handle := self._handle(game_id):
            handle.close_as_deleted()
        return True

    def restore(self, game_id: str) -> bool:
        """On failure, queues a notice and returns False."""
        game_id = stored_id(game_id)
        handle, path = self._in_memory(deleted=True).get(game_id), self._files.deleted.path(game_id)
        reopened = self._files.path(game_id)  # The game's file may have been opened again, and played on.
        try:
            if reopened and (exists(path) or not handle):
                move(path, self._files.games.path(new_id()))
            elif exists(path) or not handle:
                entry = self._files.deleted.entry(game_id)
                home = self._files.history if entry and entry.over else self._files.games
                self._files.deleted.hand_over(game_id, home)
        except OSError as error:
            self._notices.append(Text("The game can't be restored. {cause}", cause=why_not_written(error)))
            return False
        if handle:
            handle.deleted = False
            if not reopened:
                handle.accept_file()
            self.retry()
        return True

    def empty_old_deleted(self) -> None:
        """Removes for good the games that were deleted more than 30 days ago."""
        limit = time.time() - DAYS_KEPT_AFTER_DELETING * 86_400
        with suppress(OSError):
            for path in list(self._files.deleted.folder.glob(f"*{SUFFIX}")):
                if path.stat().st_mtime < limit:
                    path.unlink()

    def save_review(self, session: Session[Any], reviews: Sequence[MoveReview]) -> None:
        """Takes the judgements of the first moves, or of all. Never raises."""
        mark = fingerprint(session.record)
        self._files.reviews.save(mark, reviews)
        for index in (self._files.games, self._files.history):
            index.review_changed(mark)

    def load_review(self, session: Session[Any]) -> list[MoveReview] | None:
        return self._files.reviews.load(fingerprint(session.record))

    def review_of(self, entry: Entry) -> list[MoveReview] | None:
        """Like `load_review`, without replaying the game."""
        return self._files.reviews.load(entry.fingerprint)

    def take_notices(self) -> list[Text]:
        notices = list(dict.fromkeys(self._notices))
        self._notices.clear()
        return self._files.reader.take_notices() + notices

    def _open_as(self, session: Session[Any], game_id: str) -> OpenGame | None:
        """None if another copy has that game open, or it is a different game."""
        with self._claimed(game_id) as ours:
            if not ours:
                return None
            record, stored = session.record, None
            with suppress(GameError):
                stored = self.load(game_id).record
            if not (continues(record, stored) if stored else self._files.path(game_id) is None):
                return None
        session = session if record.id == game_id else with_id(session, game_id)
        if stored:
            same = steps(stored) == steps(record)
            session.record = replace(
                stored if same and game_id != stored_id(record.id or "") else record,
                id=game_id,
                pending=record.pending or (stored.pending if same else None),
                assisted=record.assisted or stored.assisted,
            )
        handle = self.hold(session)
        if not handle.unsaved:
            handle.accept_file()
        return handle

    def _write(self, handle: OpenGame) -> None:
        if handle not in self._handles:
            self._handles.append(handle)
        self.retry()

    def _handle(self, game_id: str) -> OpenGame | None:
        held = (each for each in self._handles if (each.in_use or each.unsaved) and not each.deleted)
        return next((each for each in held if each.id == game_id), None)

    def _in_memory(self, deleted: bool = False) -> dict[str, OpenGame]:
        return {each.id: each for each in self._handles if each.unsaved and each.deleted == deleted}

    @contextmanager
    def _claimed(self, game_id: str) -> Iterator[bool]:
        """Holds a game's lock for a moment. Gives False if another running copy has it."""
        handle = self._handle(game_id)
        lock = handle.lock if handle else self._files.lock(game_id)
        try:
            yield _claim(lock)
        finally:
            if not handle:
                lock.release()

    def _settled_games(self) -> list[Entry]:
        """Lists the folder of unfinished games, and sends on any finished one that was left there."""
        games, history = self._files.games, self._files.history
        self._files.reader.bring_back_whole(SUFFIX, lambda value: entry_from_json(value, "", 0), games.folder)
        entries = games.entries()
        # Copying a backup over the data brings back the unfinished file of a game that has since ended.
        if doubles := [entry for entry in entries if exists(history.path(entry.id))]:
            self._notices.append(CHANGED_ELSEWHERE)
            for entry in doubles:
                self._settle(entry, games, games.path(new_id()))
            entries = games.entries()
        for entry in entries:
            if entry.over:
                self._settle(entry, games, history.path(entry.id))
        return entries

    def _settle(self, entry: Entry, source: Index, target: Path) -> None:
        """Moves a game that is out of place, unless another copy has it open."""
        if not exists(target):
            with self._claimed(entry.id) as ours, suppress(OSError):
                if ours and source.entry(entry.id) == entry:
                    move(source.path(entry.id), target, briefly=True)

    def _listing(self, stored: Iterable[Entry], over: bool) -> list[Entry]:
        entries = {entry.id: entry for entry in stored}
        entries.update((game_id, _entry_of(handle)) for game_id, handle in self._in_memory().items())
        wanted = self._named([entry for entry in entries.values() if entry.over == over])
        return sorted(wanted, key=lambda entry: (entry.updated, entry.started, entry.id), reverse=True)

    def _named(self, entries: list[Entry]) -> list[Entry]:
        return self._people.named(entries) if self._people else entries


def _claim(lock: Lock) -> bool:
    try:
        return lock.acquire()
    except OSError:
        return True  # Nothing can be written now. The lock is asked for again before anything is.


def _entry_of(handle: OpenGame) -> Entry:
    return entry_from_json(stored_json(handle.session.record, handle.session.state), handle.id, time.time())
