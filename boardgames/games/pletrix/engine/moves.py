"""Moves and their notation. `str(move)` is the normal spelling."""

import re
from dataclasses import dataclass
from enum import StrEnum

from boardgames.engine.game import MalformedMove, excerpt
from boardgames.games.pletrix.engine.cells import cell_names, parse_cell
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.language import Text

Faces = tuple[tuple[int, int], ...]  # By panel: the pips of its two dice, 1 to 6.


class Verb(StrEnum):
    ROLL = "roll"
    REROLL = "reroll"
    TAKE = "take"
    ASIDE = "aside"
    DOUBLE = "double"
    COPY = "copy"
    DRAW = "draw"
    FILL = "fill"
    SPEND = "spend"
    SKIP = "skip"
    DONE = "done"


PLACING = (Verb.DRAW, Verb.FILL, Verb.SPEND)


@dataclass(frozen=True, slots=True)
class Move:
    verb: Verb
    panel: int = 0  # For take, aside and the placing verbs.
    cells: int = 0  # For the placing verbs.
    die: int = 0  # For copy: 0 or 1.
    faces: Faces = ()  # For roll.

    def __str__(self) -> str:
        if self.verb == Verb.ROLL:
            return " ".join([self.verb, *(f"{first}{second}" for first, second in self.faces)])
        if self.verb == Verb.COPY:
            return f"{self.verb} {self.die + 1}"
        if self.verb in (Verb.TAKE, Verb.ASIDE, *PLACING):
            return " ".join([self.verb, LETTERS[self.panel], *cell_names(self.cells)])
        return str(self.verb)


def parse_move(text: str) -> Move:
    match text.lower().split():
        case ["reroll" | "double" | "skip" | "done" as verb]:
            return Move(Verb(verb))
        case ["copy", "1" | "2" as die]:
            return Move(Verb.COPY, die=int(die) - 1)
        case ["take" | "aside" as verb, "a" | "b" | "c" | "d" | "e" as panel]:
            return Move(Verb(verb), LETTERS.index(panel.upper()))
        case ["draw" | "fill" | "spend" as verb, "a" | "b" | "c" | "d" | "e" as panel, *names] if names:
            return Move(Verb(verb), LETTERS.index(panel.upper()), _cells(names))
        case ["roll", *pairs] if len(pairs) == 5 and all(re.fullmatch("[1-6]{2}", pair) for pair in pairs):
            return Move(Verb.ROLL, faces=tuple((int(pair[0]), int(pair[1])) for pair in pairs))
    raise MalformedMove(Text("“{text}” isn't a move of Pletrix.", text=excerpt(text)))


def _cells(names: list[str]) -> int:
    mask = 0
    for name in names:
        cell = parse_cell(name)
        if cell is None:
            raise MalformedMove(Text("“{text}” isn't a cell.", text=excerpt(name)))
        if cell & mask:
            raise MalformedMove(Text("The cell “{cell}” is named twice.", cell=name))
        mask |= cell
    return mask
