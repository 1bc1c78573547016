"""The one owner of the stored games. It says what they are, whether that is all yet, and when it changed."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from boardgames.engine.json_file import Unreadable
from boardgames.engine.record import SUFFIX, Record, upgraded
from boardgames.engine.session import Session
from boardgames.language import Text
from boardgames.storage import deletions
from boardgames.storage.admission import admitted, identified
from boardgames.storage.atomic import write_cache
from boardgames.storage.entry import Entry, fingerprint, order
from boardgames.storage.file_names import KEY_LENGTH, is_version_id, stored_id
from boardgames.storage.folders import Folders
from boardgames.storage.game_files import GameFiles, Stored
from boardgames.storage.reader import exists

if TYPE_CHECKING:
    from boardgames.engine.review import MoveReview
    from boardgames.household.history import History
    from boardgames.household.people import People
    from boardgames.storage.open_game import OpenGame

PLAYED_TWICE = Text("A game was played on in two places, such as two computers. Both versions are kept.")

_GAP_SECONDS = 5.0  # Until a file that couldn't be read is tried again.


class Library:
    def __init__(self, folders: Folders, people: People | None = None) -> None:
        """With `people`, every entry has its players as they are known now, after renames and merges."""
        self.folders, self.people = folders, people
        self.files = GameFiles(folders)
        self.files.index.seating = self.from_outside
        self.so_far: list[Entry] = []  # Finished games to show meanwhile. Draw no conclusion from them.
        self._history: History | None = None
        self._read_as_of: tuple[object, float] | None = None  # The revision, and the moment.
        self._reading: Iterator[None] | None = None
        self._reviews_saved = 0
        self._open: list[OpenGame] = []
        self._notices: list[Text] = []
        self._told_forks: set[str] = set()

    # Listing.

    def whole(self, seconds: float = 0.02) -> History | None:
        """Reads on for about so long. None until it has all of the history as it is now."""
        deadline = time.monotonic() + seconds
        while self._reading or not self._is_current():
            self._reading = self._reading or self._read(thorough=False)
            for _ in self._reading:
                if time.monotonic() > deadline:
                    return None
            self._reading = None
        return self._history

    def read_all(self) -> History:
        """Looks at every file, however long that takes. The window uses `whole`."""
        self._reading = self._read(thorough=True)
        history = self.whole(math.inf)
        assert history
        return history

    def history(self) -> list[Entry]:
        """The finished games of `read_all`."""
        return list(self.read_all().finished)

    def deleted(self) -> list[Entry]:
        """The deleted games of `read_all`."""
        return list(self.read_all().deleted)

    @property
    def unread(self) -> int:
        """How many files the index has yet to learn."""
        return self.files.index.unread

    def unfinished(self) -> list[Entry]:
        """The newest first. They are few, so this is always all of them."""
        self.files.reader.bring_back_whole(SUFFIX, lambda data: admitted(data, 0).entry(), self.folders.games)
        found: dict[str, Entry] = {}
        for _ in self.files.index.scan(self.folders.games, found, thorough=True):
            pass
        stored = [each for game in {entry.id for entry in found.values()} for each in self.files.stored(game)]
        entries = [each.entry for each in stored if not (each.deleted or each.entry.over)]
        if self.people:
            self.people.meet(entries)
        return sorted(self._named(entries), key=order, reverse=True)

    # One game.

    def entry(self, game_id: str) -> Entry | None:
        stored = self._find(game_id)
        return self._named([stored.entry])[0] if stored else None

    def load(self, game_id: str) -> Session[Any]:
        """Raises a GameError. A damaged file is set aside."""
        return self.files.reader.read_data(
            self._existing(game_id).path, lambda data: Session(upgraded(admitted(data, 0).record))
        )

    def record(self, game_id: str) -> Record:
        """Like `load`, but quick, since it replays nothing."""
        return upgraded(self.files.read(self._existing(game_id).path).record)

    def from_outside(self, record: Record) -> Record:
        """A game from a file, with the id and the people that it has here."""
        record = identified(record)
        return (
            self.people.from_outside(record)
            if self.people and not self.files.has(record.id or "")
            else record
        )

    def open(self, session: Session[Any]) -> OpenGame:
        """For playing on. Nothing is stored until the handle saves."""
        from boardgames.storage.open_game import OpenGame

        self._open = [each for each in self._open if each.in_use]
        if opened := next((each for each in self._open if each.session is session), None):
            return opened
        self._open.append(opened := OpenGame(self.files, session))
        if opened.is_behind:
            self._notices.append(
                Text("A later version of this game is stored. If you play on differently, both are kept.")
            )
        return opened

    def delete(self, game_id: str) -> bool:
        """It can be restored for 30 days. False if there is no such game."""
        return self._set_deleted(game_id, True)

    def restore(self, game_id: str) -> bool:
        return self._set_deleted(game_id, False)

    # Reviews.

    def save_review(self, session: Session[Any], reviews: Sequence[MoveReview]) -> None:
        """Takes the judgements of the first moves, or of all. Never raises."""
        mark = fingerprint(session.record)
        self.files.reviews.save(mark, reviews)
        self.files.index.review_changed(mark)
        self._reviews_saved += 1

    def load_review(self, session: Session[Any]) -> list[MoveReview] | None:
        return self.files.reviews.load(fingerprint(session.record))

    def review_of(self, entry: Entry) -> list[MoveReview] | None:
        """Like `load_review`, without replaying the game."""
        return self.files.reviews.load(entry.fingerprint)

    # Saving. These cover every kind of record.

    @property
    def unsaved(self) -> bool:
        return self.folders.files.unsaved

    @property
    def failing(self) -> bool:
        return self.folders.files.failing

    def retry(self, briefly: bool = True) -> bool:
        """Writes the records that are only in memory, and says whether all are now on disk."""
        for opened in self._open:
            opened.keep()
        if saved := self.folders.files.retry(briefly):
            self.files.reviews.retry()
        return saved

    def take_notices(self, forks: bool = True) -> list[Text]:
        played_twice = self._fork_notice() if forks else []
        readers = self.files.reader.take_notices() + self.folders.changes.reader.take_notices()
        notices = [*readers, *self._notices, *played_twice, *self.folders.files.take_notices()]
        self._notices.clear()
        return list(dict.fromkeys(notices))

    def _fork_notice(self) -> list[Text]:
        """Once for each game, and not at every start."""
        marks = [self.folders.cache / "told" / mark for mark in self.files.forks - self._told_forks]
        self._told_forks |= self.files.forks
        untold = [mark for mark in marks if not exists(mark)]
        for mark in untold:
            write_cache(mark, ())
        return [PLAYED_TWICE] if untold else []

    def _revision(self) -> object:
        folders = self.folders
        listings = map(folders.files.listing, (folders.history, folders.deleted, folders.reviews))
        changes = folders.changes.revision(deletions.DELETED, deletions.ERASED)
        people = self.people and self.people.revision()
        return *(each.revision() for each in listings), changes, people, self._reviews_saved

    def _is_current(self) -> bool:
        if self._read_as_of is None:
            return False
        revision, moment = self._read_as_of
        is_due = self.files.index.has_gaps and time.monotonic() - moment > _GAP_SECONDS
        return revision == self._revision() and not is_due

    def _read(self, thorough: bool) -> Iterator[None]:
        from boardgames.household.history import read_history

        def preview(entries: list[Entry]) -> None:
            self.so_far = self.so_far or sorted(self._named(entries), key=order, reverse=True)

        self._read_as_of, self.files.index.has_gaps = None, False
        self.unfinished()
        yield
        revision = self._revision()  # If the reading itself tidies or learns anything, it is done again.
        self._history = yield from read_history(self.files, self.people, thorough, preview)
        self.so_far, self._read_as_of = self._history.finished, (revision, time.monotonic())

    def _find(self, game_id: str, deleted: bool = False) -> Stored | None:
        is_version = is_version_id(game_id)
        stored = self.files.stored(game_id[:KEY_LENGTH] if is_version else stored_id(game_id))
        fitting = [each for each in stored if each.deleted == deleted]
        if is_version:
            return next((each for each in fitting if each.entry.version_id == game_id), None)
        return min(fitting, key=lambda each: (len(each.entry.id), each.entry.id), default=None)

    def _existing(self, game_id: str) -> Stored:
        if stored := self._find(game_id):
            return stored
        for path in self.files.paths(stored_id(game_id)):
            self.files.read(path)  # It raises, with the cause.
        raise Unreadable(Text("This game is no longer here. It may have been deleted in another window."))

    def _set_deleted(self, game_id: str, deleted: bool) -> bool:
        if stored := self._find(game_id, not deleted):
            self.folders.changes.set(deletions.DELETED, deletions.key_of(stored.entry), deleted)
            self.files.stored(stored.entry.game_id)
        return stored is not None

    def _named(self, entries: list[Entry]) -> list[Entry]:
        return list(map(self.people.naming(), entries)) if self.people else entries
