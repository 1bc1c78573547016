"""One person's puzzles in one game, and the search of their history for more."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from boardgames.coach.puzzles import Progress, Puzzle, own_puzzles, shipped, shipped_record
from boardgames.coach.reviews import has_details
from boardgames.engine.game import GameError
from boardgames.engine.record import Player, Record, day_of
from boardgames.engine.session import Session
from boardgames.household.library import Library
from boardgames.household.people import GUEST, People, is_guest, person_of
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts
from boardgames.storage.settings import Settings

# A practice game begins with moves that somebody else may have made, and a tutorial's are dictated.
_NOT_OWN_MOVES = ("practice", "tutorial")

today = date.today


class PuzzleQueue:
    def __init__(self, game: str, person: Player, library: Library, settings: Settings) -> None:
        people = library.people or People(settings)
        self._game, self._person, self._library = game, person, library
        ids = people.ids(people.id_of(person) or GUEST)
        self._ids, self.progress = set(ids), Progress(library.folders.changes, ids)
        self.entries: dict[str, Entry] = {}
        self._own: dict[str, Puzzle] = {}
        self._unread: deque[Entry] = deque()
        self._unreviewed: deque[Entry] = deque()
        self._set_aside: set[str] = set()  # Shown during this visit, or unusable.
        self._unlisted: Iterator[Sequence[Entry]] | None = None
        self._listed = False
        self._under_way = {entry.kind for entry in library.unfinished() if entry.game == game}

    @property
    def games_left(self) -> int:
        """To be searched or reviewed."""
        return len(self._unread) + len(self._unreviewed) + (not self._listed)

    @property
    def searching(self) -> bool:
        return bool(self._unread) or not self._listed

    def ready(self) -> list[Puzzle]:
        """Missed ones whose day has come, then new ones of the person's own, and then new starters."""
        puzzles = [each for each in self._all() if each.key not in self._set_aside]
        due = [each for each in puzzles if self.progress.is_due(each, today())]
        return due + [each for each in puzzles if self.progress.is_new(each)]

    def waiting(self) -> int:
        """How many will come back on a later day."""
        return sum(self.progress.is_waiting(p) and not self.progress.is_due(p, today()) for p in self._all())

    def take(self) -> tuple[Puzzle, Record, str] | None:
        """The next puzzle, the game up to its position, and the move that was made there."""
        for puzzle in self.ready():
            self._set_aside.add(puzzle.key)
            try:
                if isinstance(puzzle.source, str):
                    session = self._library.load(puzzle.source)
                else:
                    session = Session(shipped_record(self._game, puzzle, self._person))
                return (
                    puzzle,
                    replace(session.branch(puzzle.index), kind="practice"),
                    session.moves[puzzle.index],
                )
            except (GameError, IndexError):  # The game was deleted or changed in the meantime.
                continue
        return None

    def record(self, puzzle: Puzzle, solved: bool) -> int | None:
        """Returns the days until it comes back, if it does."""
        return self.progress.record(puzzle, solved, today())

    def search(self, seconds: float) -> None:
        """Goes on through the history, for about so long."""
        deadline = time.monotonic() + seconds
        if self._unlisted is None and (history := self._library.whole(seconds)):
            self._unlisted = parts(history.finished)
        for part in self._unlisted or ():
            own = [entry for entry in part if self._is_playable(entry) and self._seats(entry)]
            self.entries.update((entry.id, entry) for entry in own)
            self._unread += own
            if time.monotonic() > deadline:
                return
        self._listed = self._unlisted is not None
        while self._unread:
            if not self._read(entry := self._unread.popleft()):
                self._unreviewed.append(entry)
            if time.monotonic() > deadline:
                break

    def next_to_review(self) -> Entry | None:
        return self._unreviewed[0] if self._unreviewed else None

    def review_ended(self) -> None:
        """That of `next_to_review`. If it failed, the game isn't asked for again."""
        self._read(self._unreviewed.popleft())

    def _all(self) -> list[Puzzle]:
        return [*self._own.values(), *shipped(self._game)]

    def _is_playable(self, entry: Entry) -> bool:
        if (day := day_of(entry.kind)) and (day >= today() or entry.kind in self._under_way):
            return False  # It would give the challenge away.
        return entry.game == self._game and entry.kind not in _NOT_OWN_MOVES and not entry.at_table

    def _seats(self, entry: Entry) -> list[int]:
        seated = (GUEST if is_guest(player) else person_of(player) for player in entry.players)
        return [seat for seat, person in enumerate(seated) if person in self._ids]

    def _read(self, entry: Entry) -> bool:
        """Whether the game has a whole review."""
        reviews = self._library.review_of(entry) or []
        if whole := len(reviews) == entry.moves and has_details(reviews):
            self._own.update({each.key: each for each in own_puzzles(entry, reviews, self._seats(entry))})
        return whole
