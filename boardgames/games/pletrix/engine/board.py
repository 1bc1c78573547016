"""One player's sheet as drawn so far. Bonuses earned follow from the filled cells."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from boardgames.games.pletrix.engine.figures import cornered
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import Bonus, D, Sheet

ERROR_BOXES = 3

HighlightId = tuple[int, int]  # A panel, and an index into its highlights.


class Piece(NamedTuple):
    panel: int
    cells: int


@dataclass(frozen=True)
class Gain:
    """Something that a piece has just earned."""

    bonus: Bonus | None  # None for a highlighted figure.
    panel: int
    cells: int
    unlocked: bool = False  # Whether the figure had a lock.


@dataclass(frozen=True, slots=True)
class Board:
    sheet: Sheet
    filled: tuple[int, ...] = (0, 0, 0, 0, 0)  # By panel.
    pieces: tuple[Piece, ...] = ()  # In the order drawn.
    used: tuple[Bonus, ...] = ()
    spent: frozenset[HighlightId] = frozenset()
    errors: int = 0

    def with_piece(self, piece: Piece) -> "Board":
        filled = tuple(f | piece.cells if p == piece.panel else f for p, f in enumerate(self.filled))
        return replace(self, filled=filled, pieces=(*self.pieces, piece))

    def is_complete(self, panel: int) -> bool:
        return self.filled[panel] == self.sheet.panels[panel].cells

    def complete_panels(self) -> int:
        return sum(map(self.is_complete, range(len(self.filled))))

    def scores(self) -> tuple[int, ...]:
        return tuple(map(panel_score, self.sheet.panels, self.filled))

    def earned(self, bonus: Bonus) -> int:
        return sum(
            kind == bonus and bool(cell & filled)
            for panel, filled in zip(self.sheet.panels, self.filled, strict=True)
            for cell, kind in panel.bonuses
        )

    def saved(self, bonus: Bonus) -> int:
        return self.earned(bonus) - self.used.count(bonus)

    def has_earned(self, highlight: HighlightId) -> bool:
        panel, index = highlight
        figure = self.sheet.panels[panel].highlights[index]
        unlocked = figure.key is None or self.has_earned((D, figure.key))
        return unlocked and not figure.cells & ~self.filled[panel]

    def saved_figures(self) -> dict[HighlightId, int]:
        """The figures that are earned and not yet spent."""
        return {
            (panel.index, index): cornered(highlight.cells)
            for panel in self.sheet.panels
            for index, highlight in enumerate(panel.highlights)
            if (panel.index, index) not in self.spent and self.has_earned((panel.index, index))
        }


def gains(before: Board, after: Board) -> list[Gain]:
    found = []
    for panel in after.sheet.panels:
        new = after.filled[panel.index] & ~before.filled[panel.index]
        found += [Gain(bonus, panel.index, cell) for cell, bonus in panel.bonuses if cell & new]
        for index, highlight in enumerate(panel.highlights):
            if after.has_earned((panel.index, index)) and not before.has_earned((panel.index, index)):
                found.append(Gain(None, panel.index, highlight.cells, highlight.key is not None))
    return found
