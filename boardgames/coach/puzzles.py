"""Positions in which somebody clearly erred: which of them make puzzles, and those that are shipped."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from boardgames.ai.grading import JUDGEMENT, Scale
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.coach.themes import rule_of
from boardgames.engine.record import Player, Record
from boardgames.engine.review import Grade, MoveReview, Verdict
from boardgames.host.names import COMPUTER
from boardgames.language import Text
from boardgames.storage.entry import Entry

UNDECIDED = 0.15  # The least chance of winning that each side must still have.
_GAMES_BETWEEN = 4  # Puzzles from other games, before one game is drawn on again.


@dataclass(frozen=True)
class Puzzle:
    key: str  # The same for as long as the game is kept.
    source: str | int  # The id of a stored game, or the place of a shipped game in its file.
    index: int  # Of the move that was an error.
    theme: str = JUDGEMENT

    @property
    def is_own(self) -> bool:
        return isinstance(self.source, str)


def goal(game: str, puzzle: Puzzle) -> Text:
    rule = rule_of(game, puzzle.theme)
    return rule.goal if rule else Text("Find a good move")


def solves(verdict: Verdict) -> bool:
    return verdict.grade == Grade.GOOD


def is_clear_error(verdict: Verdict, scale: Scale) -> bool:
    """A mistake or a blunder that belongs to a lesson."""
    serious = verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
    return serious and verdict.reason is not None and scale.theme(verdict.reason) != JUDGEMENT


def is_undecided(verdict: Verdict, chance_to_come: bool) -> bool:
    """The best move must leave a chance of winning, and the error a chance of losing.

    Nobody wins a game that is played alone. Its total is open for as long as a roll or a deal is to come.
    """
    best, played = verdict.candidates[0].chance, verdict.played.chance
    if best is None or played is None:
        return chance_to_come
    return best >= UNDECIDED and played <= 1 - UNDECIDED


def own_puzzles(entry: Entry, reviews: Sequence[MoveReview], seats: Sequence[int]) -> list[Puzzle]:
    """The costliest first. A good move that was overlooked turn after turn counts once.

    A review can't tell how many other moves pass, so each must still satisfy a `FairPuzzleRequest`.
    """
    scale, by_answer = GAMES[entry.game].computer.scale(), dict[str, Puzzle]()
    last_chance = max((review.index for review in reviews if review.seat is None), default=0)
    for review in sorted(reviews, key=lambda review: -review.loss):
        verdict = review.verdict
        if review.seat not in seats or not verdict or not verdict.reason:
            continue
        if is_clear_error(verdict, scale) and is_undecided(verdict, review.index < last_chance):
            key = f"{entry.fingerprint[:12]}-{review.index}"
            by_answer.setdefault(
                verdict.best, Puzzle(key, entry.id, review.index, scale.theme(verdict.reason))
            )
    return list(by_answer.values())


def next_of(puzzles: Sequence[Puzzle], shown: Sequence[Puzzle]) -> Puzzle | None:
    """The first from none of the games that were shown last, or else from the least recent of them."""
    recent = [each.source for each in shown[-_GAMES_BETWEEN:]]
    latest = {source: place for place, source in enumerate(recent)}
    return min(puzzles, key=lambda each: latest.get(each.source, -1), default=None)


def shipped(game: str) -> list[Puzzle]:
    """The lessons take turns, and the puzzles of each get harder."""
    return _listed(game, "puzzles")


def lesson_positions(game: str, theme: str) -> list[Puzzle]:
    """The simplest first. None of them is also a puzzle."""
    return [each for each in _listed(game, "lessons") if each.theme == theme]


def shipped_record(game: str, puzzle: Puzzle, person: Player) -> Record:
    """The computer game that it is from, with the person to move, and then the trap."""
    file = _file(game)
    entry = next(each for each in (*file["puzzles"], *file["lessons"]) if each["key"] == puzzle.key)
    seat, source = entry["seat"], file["games"][puzzle.source]
    players = [person if n == seat else Player(COMPUTER, level) for n, level in enumerate(source["levels"])]
    return Record(game, tuple(players), source["options"], (*source["moves"][: puzzle.index], entry["trap"]))


def _listed(game: str, part: str) -> list[Puzzle]:
    return [Puzzle(each["key"], each["game"], each["move"], each["theme"]) for each in _file(game)[part]]


@cache
def _file(game: str) -> dict[str, Any]:
    return dict(json.loads(resource_path("puzzles", f"{game}.json").read_text(encoding="utf-8")))
