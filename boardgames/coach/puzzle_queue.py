"""The puzzles that one person has yet to solve in one game, and which comes next."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from datetime import date
from typing import Any

from boardgames.ai.grading import JUDGEMENT
from boardgames.coach.exercise import Exercise, shipped_exercise
from boardgames.coach.puzzles import Puzzle, next_of, own_puzzles, shipped
from boardgames.coach.recent_games import RecentGames
from boardgames.engine.game import GameError, State
from boardgames.engine.review_file import VERSION
from boardgames.engine.session import Session
from boardgames.household.history import History
from boardgames.household.learning import Learning, Origin, Waiting
from boardgames.storage.atomic import write_cache
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts

_MARK_LENGTH = 12  # An own puzzle's key is so much of its game's fingerprint, a hyphen, and the move's index.


class PuzzleQueue:
    """Until it has read the history, it has only the puzzles that come with the app."""

    def __init__(self, recent: RecentGames, theme: str | None = None) -> None:
        self.recent, self.theme, self.learning = recent, theme, Learning(recent.library, recent.person)
        self._game, self._library = recent.game, recent.library
        self._own: dict[str, tuple[Puzzle, Entry]] = {}
        self._shown: list[Puzzle] = []
        self._unusable: set[str] = set()
        # Whether an own puzzle is fair takes seconds to work out. The answer is the name of an empty file.
        self._fairness = self._library.folders.cache / f"puzzles-{VERSION}"

    def read(self, history: History, today: date) -> Iterator[None]:
        """Yields wherever it can pause."""
        yield from self.recent.read(history, today)
        waiting = self.learning.waiting()
        yield
        own = yield from self._missed(history, waiting)
        for entry, seats, reviews in self.recent.reviewed:
            own += ((puzzle, entry) for puzzle in own_puzzles(entry, reviews, seats))
        self._own = {puzzle.key: (puzzle, entry) for puzzle, entry in own if self.recent.may_show(entry)}
        self._mend_notes(waiting)

    def due(self, today: date) -> list[Puzzle]:
        """Missed ones whose day has come, the longest overdue first."""
        puzzles = {each.key: each for each in self._unshown()}
        return [
            puzzles[each.key] for each in self.learning.waiting() if each.due <= today and each.key in puzzles
        ]

    def new(self) -> list[Puzzle]:
        """The person's own first, and then those on the lessons that they have had."""
        tried, fair = self.learning.tried(), self._checked()
        found = [
            each for each in self._unshown() if each.key not in tried and fair.get(each.key, not each.is_own)
        ]
        had = {
            theme for theme in {each.theme for each in found} if self.learning.has_finished(self._game, theme)
        }
        return sorted(found, key=lambda each: (not each.is_own, not each.is_own and each.theme not in had))

    def left(self, today: date) -> int:
        return len(self.due(today)) + len(self.new())

    def take(self, today: date) -> Exercise | None:
        while puzzle := next_of([*self.due(today), *self.new()], self._shown):
            if not puzzle.is_own:
                self._shown.append(puzzle)
                return shipped_exercise(self._game, puzzle, self.recent.person)
            if session := self._session(puzzle):
                self._shown.append(puzzle)
                return Exercise(puzzle, session, self._own[puzzle.key][1].updated)
        return None

    def record(self, puzzle: Puzzle, solved: bool, today: date) -> int | None:
        """Returns the days until it comes back, if it does."""
        if origin := self._origin(puzzle):
            return self.learning.record(puzzle.key, origin, solved, today)
        self.learning.retire(puzzle.key)
        return None

    def next_to_check(self) -> tuple[Puzzle, State] | None:
        """An own puzzle that may be too easy to guess, if one is needed soon."""
        if (coming := next_of(self.new(), self._shown)) and coming.is_own:
            return None
        known = self.learning.tried() | self._checked().keys()
        # A shipped one comes first only if every own one is from a game that was just shown.
        spare = [each for each in self.new() if not each.is_own]
        for _ in self._own:
            unknown = [each for each in self._unshown() if each.is_own and each.key not in known]
            if not ((puzzle := next_of([*unknown, *spare], self._shown)) and puzzle.is_own):
                break
            if session := self._session(puzzle):
                return puzzle, session.states[puzzle.index]
        return None

    def note_check(self, puzzle: Puzzle, is_fair: bool | None) -> None:
        """None if the check failed."""
        if is_fair is not None:
            write_cache(self._fairness / f"{puzzle.key}.{'fair' if is_fair else 'unfair'}", ())
        if puzzle.key not in self._checked():
            self._unusable.add(puzzle.key)

    def _unshown(self) -> list[Puzzle]:
        puzzles = (*(puzzle for puzzle, _ in self._own.values()), *shipped(self._game))
        gone = self._unusable | {each.key for each in self._shown}
        return [each for each in puzzles if each.key not in gone and self.theme in (None, each.theme)]

    def _origin(self, puzzle: Puzzle) -> Origin | None:
        """None for one that mustn't come back: by then, a newcomer may have that challenge still to play."""
        if not puzzle.is_own:
            return Origin(self._game, puzzle.theme, None)
        entry = self._own[puzzle.key][1]
        return None if entry.category == "daily" else Origin(self._game, puzzle.theme, entry.game_id)

    def _mend_notes(self, waiting: list[Waiting]) -> None:
        """So that the home screen, which reads only the notes, counts what this queue does."""
        puzzles = {each.key: each for each in self._unshown()}
        for key, _, origin in waiting:
            if origin is None and key in puzzles and (found := self._origin(puzzles[key])):
                self.learning.add_origin(key, found)
            elif origin and origin.game_id and origin.game == self._game and key not in self._own:
                entry = self._library.entry(origin.game_id)
                if entry and not key.startswith(entry.fingerprint[:_MARK_LENGTH]):  # Its end was taken back.
                    self.learning.retire(key)

    def _checked(self) -> dict[str, bool]:
        listing = self._library.folders.files.listing(self._fairness)
        listing.forget()
        return {name.partition(".")[0]: name.endswith(".fair") for name in listing.names()}

    def _session(self, puzzle: Puzzle) -> Session[Any] | None:
        """None if the game was deleted or changed in the meantime."""
        try:
            session = self._library.load(str(puzzle.source))
        except GameError:
            session = None
        if session and puzzle.index < len(session.moves) and session.states[puzzle.index].to_move is not None:
            return session
        self._unusable.add(puzzle.key)
        return None

    def _missed(
        self, history: History, waiting: list[Waiting]
    ) -> Generator[None, None, list[tuple[Puzzle, Entry]]]:
        """They come back however old their games are by now."""
        wanted, found = defaultdict[str, list[tuple[str, int, str]]](list), []
        for key, _, origin in waiting:
            mark, _, index = key.partition("-")
            if len(mark) == _MARK_LENGTH and index.isdecimal() and len(index) < 9:
                wanted[mark].append((key, int(index), origin.theme if origin else JUDGEMENT))
        for part in parts(history.finished if wanted else []):
            for entry in (each for each in part if each.game == self._game):
                missed = wanted.get(entry.fingerprint[:_MARK_LENGTH], ())
                found += [(Puzzle(key, entry.id, index, theme), entry) for key, index, theme in missed]
            yield
        return found
