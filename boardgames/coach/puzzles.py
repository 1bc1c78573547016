"""Positions in which somebody clearly erred, and when each is due to be set again."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any

from boardgames.ai.grading import JUDGEMENT
from boardgames.assets import resource_path
from boardgames.engine.record import Player, Record
from boardgames.engine.review import Grade, MoveReview
from boardgames.host.names import COMPUTER
from boardgames.household.kinds import PUZZLE
from boardgames.storage.changes import Changes
from boardgames.storage.entry import Entry

# The days until a missed puzzle returns, by how often it has been solved since. After that it is learned.
DAYS_BETWEEN = (1, 3, 7)


@dataclass(frozen=True)
class Puzzle:
    key: str  # The same for as long as the game is kept.
    source: str | int  # The id of a stored game, or the place of a starter's game in its file.
    index: int  # Of the move that was an error.

    @property
    def is_own(self) -> bool:
        return isinstance(self.source, str)


def clear_errors(reviews: Sequence[MoveReview], seats: Sequence[int]) -> Iterator[MoveReview]:
    """The costliest first. A good move that was overlooked turn after turn counts once."""
    overlooked = set()
    for review in sorted(reviews, key=lambda review: -review.loss):
        verdict = review.verdict
        if review.seat not in seats or not verdict or verdict.grade not in (Grade.MISTAKE, Grade.BLUNDER):
            continue
        if verdict.reason and verdict.reason.cause != JUDGEMENT and verdict.best not in overlooked:
            overlooked.add(verdict.best)
            yield review


def own_puzzles(entry: Entry, reviews: Sequence[MoveReview], seats: Sequence[int]) -> list[Puzzle]:
    errors = clear_errors(reviews, seats)
    return [Puzzle(f"{entry.fingerprint[:12]}-{error.index}", entry.id, error.index) for error in errors]


def starters(game: str) -> list[Puzzle]:
    return [Puzzle(each["key"], each["game"], each["move"]) for each in _starter_file(game)["puzzles"]]


def starter_record(game: str, puzzle: Puzzle, person: Player) -> Record:
    """The computer game that a starter is from, with the person in the seat that erred."""
    file = _starter_file(game)
    seat = next(each["seat"] for each in file["puzzles"] if each["key"] == puzzle.key)
    source = file["games"][puzzle.source]
    players = [person if n == seat else Player(COMPUTER, level) for n, level in enumerate(source["levels"])]
    return Record(game, tuple(players), source["options"], tuple(source["moves"]))


@cache
def _starter_file(game: str) -> dict[str, Any]:
    return dict(json.loads(resource_path("puzzles", f"{game}.json").read_text(encoding="utf-8")))


class Progress:
    """What one person has solved and missed. Each puzzle that has been set has a note."""

    def __init__(self, changes: Changes, people: Sequence[str]) -> None:
        """`people` are the person's id, and then those of everybody who was merged into them."""
        self._changes, self._people = changes, people
        self._has_note = changes.keys(PUZZLE)
        self._notes: dict[str, dict[str, Any]] = {}  # By puzzle, as far as they have been asked for.

    def is_new(self, puzzle: Puzzle) -> bool:
        return not self._note(puzzle)

    def is_due(self, puzzle: Puzzle, today: date) -> bool:
        """Whether it was missed, and its day has come."""
        with suppress(KeyError, TypeError, ValueError):
            return date.fromisoformat(self._note(puzzle)["due"]) <= today
        return False

    def is_waiting(self, puzzle: Puzzle) -> bool:
        """Whether it will be set again."""
        return "due" in self._note(puzzle)

    def record(self, puzzle: Puzzle, solved: bool, today: date) -> int | None:
        """Returns the days until it comes back, or None if it is learned."""
        before = self._note(puzzle).get("solved")
        streak = (
            0 if not solved else before + 1 if isinstance(before, int) and before >= 0 else len(DAYS_BETWEEN)
        )
        days = DAYS_BETWEEN[streak] if streak < len(DAYS_BETWEEN) else None
        due = {} if days is None else {"due": (today + timedelta(days)).isoformat()}
        self._notes[puzzle.key] = note = {"solved": streak, **due}
        self._changes.set(PUZZLE, f"{self._people[0]}/{puzzle.key}", note)
        return days

    def _note(self, puzzle: Puzzle) -> dict[str, Any]:
        if puzzle.key not in self._notes:
            keys = filter(self._has_note, (f"{person}/{puzzle.key}" for person in self._people))
            notes = (self._changes.get(PUZZLE, key) for key in keys)
            self._notes[puzzle.key] = next((note for note in notes if note and isinstance(note, dict)), {})
        return self._notes[puzzle.key]
