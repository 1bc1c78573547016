"""A blank sheet. Panels are numbered 0 to 4 in code, and lettered A to E for people."""

from dataclasses import dataclass
from enum import StrEnum

LETTERS = "ABCDE"
A, B, C, D, E = range(5)
C_WIDTH, C_HEIGHT = 10, 5

Die = tuple[int, ...]  # The figures on faces 1 to 6.


class Bonus(StrEnum):
    DOUBLE = "double"
    COPY = "copy"
    REROLL = "reroll"
    ONE = "1"
    TWO = "2"


SAVED_BONUSES = (Bonus.DOUBLE, Bonus.COPY, Bonus.REROLL)
SINGLES_OWED = {Bonus.ONE: 1, Bonus.TWO: 2}


@dataclass(frozen=True)
class Highlight:
    """A figure printed on the sheet, earned by filling its cells."""

    cells: int
    key: int | None = None  # In C: the index of the highlight in D that unlocks it.


@dataclass(frozen=True)
class Section:
    cells: int
    columns: range
    points: int


@dataclass(frozen=True)
class Panel:
    index: int
    cells: int
    start: int
    dice: tuple[Die, Die]
    bonuses: tuple[tuple[int, Bonus], ...] = ()  # Each with the bit of its cell.
    highlights: tuple[Highlight, ...] = ()
    stars: tuple[tuple[int, int], ...] = ()  # In D: the bit of a cell, and its value.
    sections: tuple[Section, ...] = ()  # In E, from the left.

    @property
    def letter(self) -> str:
        return LETTERS[self.index]

    @property
    def falls(self) -> bool:
        return self.index == C


@dataclass(frozen=True)
class Sheet:
    name: str
    die: Die  # For every panel without dice of its own.
    panels: tuple[Panel, ...]
    code: str | None = None  # Of a generated sheet.
    # By panel: "#rrggbb", or None for the usual one. Not in `Panel`: a new colour loses no best score.
    colours: tuple[str | None, ...] = (None,) * len(LETTERS)

    def bonus_count(self, bonus: Bonus) -> int:
        return sum(kind == bonus for panel in self.panels for _, kind in panel.bonuses)
