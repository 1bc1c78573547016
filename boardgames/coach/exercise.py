"""One position of a lesson or of a round of puzzles, and how the learner has fared in it."""

from dataclasses import replace
from typing import Any

from boardgames.coach.puzzles import Puzzle, shipped_record, solves
from boardgames.engine.record import Player
from boardgames.engine.review import Verdict
from boardgames.engine.session import Session


class Exercise:
    def __init__(self, puzzle: Puzzle, session: Session[Any], played_at: str = "") -> None:
        """`played_at` is the date of the person's own game."""
        self.puzzle, self.played_at = puzzle, played_at
        self.record = replace(session.branch(puzzle.index), kind="practice")
        self.original = session.moves[puzzle.index]  # The error that was made there.
        self.tries: list[Verdict] = []
        self.on_original: Verdict | None = None  # It comes with the first verdict.
        self.gave_up = False
        self.comes_back: int | None = None  # In so many days.

    def add(self, verdict: Verdict) -> None:
        """The same move again is no further try."""
        self.tries = [*(each for each in self.tries if each.move != verdict.move), verdict]

    @property
    def solved(self) -> bool:
        return any(map(solves, self.tries))

    @property
    def solved_at_once(self) -> bool:
        return any(map(solves, self.tries[:1]))


def shipped_exercise(game: str, puzzle: Puzzle, person: Player) -> Exercise:
    return Exercise(puzzle, Session(shipped_record(game, puzzle, person)))
