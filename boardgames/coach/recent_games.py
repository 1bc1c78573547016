"""The games from which a person's habits and puzzles are drawn."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from boardgames.coach.reviews import has_details
from boardgames.engine.record import Player, day_of
from boardgames.engine.review import MoveReview
from boardgames.household.daily_tries import yet_to_finish
from boardgames.household.history import History
from boardgames.household.library import Library
from boardgames.household.people import GUEST, is_guest, person_of
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts

RECENT = 10
# A practice game begins with moves that somebody else may have made, and a tutorial's are dictated.
_OWN_MOVES = ("regular", "assisted", "daily")


class Reviewed(NamedTuple):
    entry: Entry
    seats: list[int]  # The person's. Guests count as one person.
    reviews: Sequence[MoveReview]


class RecentGames:
    """Both lists have the newest first. They are empty until `read` has come to its end."""

    def __init__(self, library: Library, person: Player, game: str) -> None:
        assert library.people
        self.library, self.person, self.game = library, person, game
        self.reviewed: list[Reviewed] = []
        self.unreviewed: list[Entry] = []
        self.history: History | None = None
        self.has_played = False  # Any game at all, or the tutorial to its end.
        self._people = library.people
        self._id = self._people.id_of(person) or GUEST
        self._under_way: set[str] = set()
        self._today = date.min

    def read(self, history: History, today: date) -> Iterator[None]:
        """Yields wherever it can pause. Reading again opens only the reviews that are new."""
        unfinished = [entry for entry in self.library.unfinished() if entry.game == self.game]
        self._under_way, self._today, entries = {entry.kind for entry in unfinished}, today, list[Entry]()
        self.has_played = any(entry.category != "tutorial" and self._seats(entry) for entry in unfinished)
        for part in parts(history.finished):
            own = [entry for entry in part if entry.game == self.game and self._seats(entry)]
            entries += filter(self._counts, own)
            self.has_played |= bool(own)
            if len(entries) >= RECENT:
                break
            yield
        known = {each.entry.fingerprint: each.reviews for each in self.reviewed}
        reviewed, unreviewed = [], []
        for entry in entries[:RECENT]:
            reviews = known.get(entry.fingerprint) or self.library.review_of(entry) or []
            if len(reviews) == entry.moves and has_details(reviews):
                reviewed.append(Reviewed(entry, self._seats(entry), reviews))
            else:
                unreviewed.append(entry)
            yield
        self.history, self.reviewed, self.unreviewed = history, reviewed, unreviewed

    def may_show(self, entry: Entry) -> bool:
        """Whether its positions may be shown. A past challenge can still be played by whoever hasn't."""
        if not ((day := day_of(entry.kind)) and self.history):
            return day is None
        everybody = [person.id or "" for person in self._people.remembered() if not is_guest(person)]
        is_open = yet_to_finish(self.history.tries, everybody, self.game, day)
        return not (is_open or self._is_being_played(entry))

    def _counts(self, entry: Entry) -> bool:
        return entry.category in _OWN_MOVES and not (entry.at_table or self._is_being_played(entry))

    def _is_being_played(self, entry: Entry) -> bool:
        """Even the theme of its costliest error would be a hint."""
        day = day_of(entry.kind)
        return day is not None and (day >= self._today or entry.kind in self._under_way)

    def _seats(self, entry: Entry) -> list[int]:
        seated = (GUEST if is_guest(player) else person_of(player) for player in entry.players)
        return [seat for seat, person in enumerate(seated) if person == self._id]
