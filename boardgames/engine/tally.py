"""The score of a game that was played with real cards or on paper.

A tally is kept in a `Record` like any game, and its position is a `Scored`, in which nobody can move.
So sessions, the library and statistics treat it as they treat a game on the screen.
docs/reference/saved-games.md describes the format.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn, Protocol, Self

from boardgames.engine.game import BadFile, Outcome, Result, Variant, excerpt
from boardgames.engine.head_start import totals
from boardgames.engine.json_file import items, whole_number, word
from boardgames.language import Text

FORMAT = "boardgames-tally"
VERSION = 2  # Only a tally with a head start, or with `points`, is written as that.
COUNTED = "counted"  # The way in which a tally ends.
NO_MOVES = Text("This is a tally: the score of a game at a real table. It has no moves to replay or play on.")
_MOST_ENTRIES = 100  # Each game has a lower limit, and names it.
_DASHES = str.maketrans("−–—", "---")

Part = int | str  # The score of a round or a panel, or else the cards that gave it.
Facts = Mapping[str, int]  # What one side did in a finished game. A fact that isn't known is left out.


@dataclass(frozen=True)
class Tally:
    parts: tuple[tuple[Part, ...], ...]  # By side.
    draft: tuple[tuple[Part | None, ...], ...] = ()  # By side: what is entered, but doesn't count yet.
    dice: tuple[str, ...] = ()  # What was done at Table Dice.
    errors: tuple[int, ...] = ()  # The error boxes by side, where they are known.
    points: tuple[int, ...] = ()  # By side, in place of all the rest, where only the totals are known.

    def steps(self) -> tuple[str, ...]:
        """What has been entered, in order, as a saved game has its moves."""
        entered = [*zip(*self.parts, strict=False), *filter(None, (self.errors, self.draft, self.points))]
        return (*self.dice, *map(repr, entered))


@dataclass(frozen=True)
class Scored:
    """A tally that its game has checked and added up."""

    tally: Tally  # In its normal spelling.
    sides: tuple[int, ...]  # By seat.
    options: Variant
    scores: tuple[tuple[int, ...], ...]  # By side.
    winners: tuple[int, ...] = ()  # Empty until everything is there.
    tie_break: int | None = None
    head_start: tuple[int, ...] = ()  # By side.
    to_move: None = None
    chance_key: None = None

    @property
    def seats(self) -> int:
        return len(self.sides)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def side_of(self, seat: int) -> int:
        return self.sides[seat]

    def result(self) -> Result:
        return Result(self.over, totals(self.scores, self.head_start), self.scores, self.winners)

    def outcome(self) -> Outcome | None:
        return Outcome(self.winners, COUNTED, (), self.tie_break) if self.over else None

    def variant(self) -> Variant:
        return self.options

    def view(self, seat: int | None, face_up: bool = False, pending: str | None = None) -> Self:
        return self

    def legal_moves(self) -> list[str]:
        return []

    def apply(self, *_: object, **__: object) -> NoReturn:
        raise BadFile(NO_MOVES)

    normal = events = chance_move = apply


class Scoring(Protocol):
    """A game's module for tallies."""

    def score_tally(self, seats: int, options: Mapping[str, Any], tally: Tally) -> Scored:
        """Raises a BadFile that names what no game can give. A draft that makes no sense is dropped."""

    def possible_totals(self, seats: int, options: Mapping[str, Any]) -> range:
        """From the lowest to the highest that a side can earn."""

    def tally_of(self, seats: int, options: Mapping[str, Any], moves: Sequence[str]) -> Tally:
        """Of moves that are known to be legal. Several times as quick as a replay."""

    def facts(self, tally: Tally) -> tuple[Facts, ...]:
        """By side, for a finished game. A new fact needs a new header in storage/index.py."""


def tally_from_json(top: Mapping[str, Any]) -> Tally:
    """Checks the form. Only `parts` is needed, so anything else that makes no sense is dropped."""
    if "points" in top and "parts" not in top:
        return Tally((), points=_points(top["points"]))
    parts = tuple(tuple(map(part_from_json, side)) for side in _by_side(top.get("parts")))
    draft: tuple[tuple[Part | None, ...], ...] = ()
    errors: tuple[int, ...] = ()
    with suppress(BadFile):
        sides = _by_side(top.get("draft"))
        draft = tuple(
            tuple(None if each is None else part_from_json(each) for each in side) for side in sides
        )
    with suppress(BadFile):
        errors = tuple(whole_number(count, "errors", 0, 9) for count in items(top.get("errors"), "errors"))
    dice = top.get("dice")
    return Tally(parts, draft, tuple(dice.split()) if isinstance(dice, str) else (), errors)


def tally_to_json(tally: Tally) -> dict[str, Any]:
    if tally.points:
        return {"points": list(tally.points)}
    extras = {
        "draft": list(map(list, tally.draft)),
        "dice": " ".join(tally.dice),
        "errors": list(tally.errors),
    }
    return {"parts": list(map(list, tally.parts)), **{key: value for key, value in extras.items() if value}}


def part_from_json(value: object) -> Part:
    """A whole number however it is typed, or else text for the game to read."""
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = " ".join(value)
    if isinstance(value, str):
        number = word(value).translate(_DASHES).replace(" ", "", value.lstrip()[:1] in "+-−–—")
        return int(number) if re.fullmatch("[-+]?[0-9]{1,9}", number) else value
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        return int(value)
    raise BadFile(
        Text(
            "“{text}” in “parts” is neither a whole number nor cards in quotation marks.", text=excerpt(value)
        )
    )


def check_sides(tally: Tally, sides: int) -> None:
    if len(tally.parts) != sides:
        raise BadFile(
            Text(
                "“parts” needs one list for each side: {sides}, not {count}.",
                sides=sides,
                count=len(tally.parts),
            )
        )


def _points(value: object) -> tuple[int, ...]:
    wrong = BadFile(Text("“points” must hold one whole number for each side."))
    listed = items(value, "points")
    try:
        points = tuple(map(part_from_json, listed[:_MOST_ENTRIES]))
    except BadFile:
        raise wrong from None
    if not points or any(isinstance(each, str) for each in points):
        raise wrong
    return tuple(map(int, points))


def _by_side(value: object) -> list[list[Any]]:
    sides = items(value, "parts")
    if not all(isinstance(side, list) for side in sides):
        raise BadFile(Text("“parts” must hold a list in square brackets for each side."))
    if max(map(len, (sides, *sides))) > _MOST_ENTRIES:
        raise BadFile(Text("“parts” is longer than any game."))
    return sides
