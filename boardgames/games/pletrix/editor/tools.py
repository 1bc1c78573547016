"""The editor's tools, and what a click or a drag with each does to the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from boardgames.engine.game import GameError
from boardgames.games.pletrix.editor import edits
from boardgames.games.pletrix.editor.edits import FACE_SIDE
from boardgames.games.pletrix.engine.cells import MAX_SIDE, Cell, bit, mask_of, neighbours
from boardgames.games.pletrix.engine.figures import MAX_CELLS
from boardgames.games.pletrix.engine.sheet import (
    C_HEIGHT,
    C_WIDTH,
    Bonus,
    C,
    D,
    Die,
    E,
    Highlight,
    Panel,
    Sheet,
)
from boardgames.language import Text

FACES_ACROSS = 3
_TOO_LARGE = Text("A figure has six cells at most.")
_NO_CELL = Text("There is no cell here. Paint the cells first.")


class Tool(Enum):
    CELLS = auto()
    ERASER = auto()
    START = auto()
    DOUBLE = auto()
    COPY = auto()
    REROLL = auto()
    ONE = auto()
    TWO = auto()
    FIGURE = auto()
    LOCK = auto()
    STAR = auto()
    SECTIONS = auto()

    @property
    def bonus(self) -> Bonus | None:
        return Bonus.__members__.get(self.name)


class Place(NamedTuple):
    """What is open for drawing: a panel's cells, or a die, whose six faces lie on one grid."""

    panel: int | None  # None for the common die.
    dice: bool = False
    which: int | None = None  # The panel's first or second die, or None for both.

    @property
    def size(self) -> tuple[int, int]:
        if self.dice:
            return FACES_ACROSS * FACE_SIDE, 6 // FACES_ACROSS * FACE_SIDE
        return (C_WIDTH, C_HEIGHT) if self.panel == C else (MAX_SIDE, MAX_SIDE)

    @property
    def tools(self) -> list[Tool]:
        if self.dice:
            return [Tool.CELLS, Tool.ERASER]
        offered = {
            Tool.CELLS: self.panel != C,
            Tool.LOCK: self.panel in (C, D),
            Tool.STAR: self.panel == D,
            Tool.SECTIONS: self.panel == E,
        }
        return [tool for tool in Tool if offered.get(tool, True)]

    def die(self, sheet: Sheet) -> Die:
        return sheet.die if self.panel is None else sheet.panels[self.panel].dice[self.which or 0]


def face_of(cell: Cell) -> int:
    return cell[0] // FACE_SIDE + cell[1] // FACE_SIDE * FACES_ACROSS


def face_corner(face: int) -> Cell:
    return face % FACES_ACROSS * FACE_SIDE, face // FACES_ACROSS * FACE_SIDE


@dataclass(frozen=True)
class Stroke:
    """A click if its path has one cell, and otherwise a drag."""

    place: Place
    tool: Tool
    path: tuple[Cell, ...]
    star: int = 0  # The value of a new star.
    last_figure: int = 0  # The cells of the figure drawn last, which a click beside it joins.

    def applied(self, sheet: Sheet) -> Sheet:
        """Raises a GameError that says why it can't be done."""
        if self.place.dice or self.place.panel is None:
            return self._on_die(sheet)
        panel, first, cells = sheet.panels[self.place.panel], bit(*self.path[0]), mask_of(self.path)
        if self.tool == Tool.CELLS:
            return edits.with_cells(sheet, panel.index, _painted(panel.cells, self.path))
        if self.tool == Tool.ERASER:
            return _erased(sheet, panel, first, cells)
        if self.tool == Tool.SECTIONS:
            return self._section(sheet, panel)
        if not first & panel.cells:
            raise GameError(_NO_CELL)
        if self.tool == Tool.FIGURE:
            return self._figure(sheet, panel, first, cells & panel.cells)
        if self.tool == Tool.STAR:
            return edits.with_star(sheet, first, dict(panel.stars).get(first, self.star))
        if bonus := self.tool.bonus:
            others = [each for each in panel.bonuses if each[0] != first]
            added = [] if (first, bonus) in panel.bonuses else [(first, bonus)]
            return edits.with_panel(sheet, replace(panel, bonuses=tuple(sorted(others + added))))
        return edits.with_panel(sheet, replace(panel, start=panel.start ^ first))

    def _on_die(self, sheet: Sheet) -> Sheet:
        """It stays on the face where it began."""
        faces, face = list(self.place.die(sheet)), face_of(self.path[0])
        path = [(x % FACE_SIDE, y % FACE_SIDE) for x, y in self.path if face_of((x, y)) == face]
        faces[face] = (
            faces[face] & ~mask_of(path) if self.tool == Tool.ERASER else _painted(faces[face], path)
        )
        if faces[face].bit_count() > MAX_CELLS:
            raise GameError(_TOO_LARGE)
        return edits.with_die(sheet, tuple(faces), self.place.panel, self.place.which)

    def _section(self, sheet: Sheet, panel: Panel) -> Sheet:
        """A click changes nothing, and only chooses the section whose points are typed next."""
        ends = self.path[0][0], self.path[-1][0]
        if not edits.section_at(panel, min(ends)):
            raise GameError(_NO_CELL)
        return edits.with_section(sheet, range(min(ends), max(ends) + 1)) if self.path[1:] else sheet

    def _figure(self, sheet: Sheet, panel: Panel, first: int, cells: int) -> Sheet:
        figures, index = [*panel.highlights, Highlight(0)], edits.figure_at(panel, first)
        is_click = len(self.path) == 1
        if index is None and is_click and first & neighbours(self.last_figure):
            index = edits.figure_at(panel, self.last_figure)
        index = -1 if index is None else index
        for figure in figures:
            cells &= ~figure.cells
        drawn = figures[index].cells ^ first if is_click else figures[index].cells | cells
        if drawn.bit_count() > MAX_CELLS:
            raise GameError(_TOO_LARGE)
        figures[index] = replace(figures[index], cells=drawn)
        return edits.with_figures(sheet, panel.index, figures)


def _painted(cells: int, path: Sequence[Cell]) -> int:
    """A drag only ever adds, wherever it begins. A click also takes away."""
    return cells | mask_of(path) if path[1:] else cells ^ mask_of(path)


def _erased(sheet: Sheet, panel: Panel, first: int, cells: int) -> Sheet:
    """Only what lies on top where it began: signs, else figures, else cells."""
    if first & edits.signed_cells(panel):
        return edits.with_panel(sheet, edits.without_signs(panel, cells))
    if panel.falls or edits.figure_at(panel, first) is not None:
        figures = [Highlight(0) if figure.cells & cells else figure for figure in panel.highlights]
        if figures == list(panel.highlights) and not cells & edits.signed_cells(panel):
            raise GameError(Text("Panel C is always 10 by 5, so its cells stay."))
        if panel.falls and edits.figure_at(panel, first) is None:
            sheet = edits.with_panel(sheet, edits.without_signs(panel, cells))
        return edits.with_figures(sheet, panel.index, figures)
    return edits.with_cells(sheet, panel.index, panel.cells & ~cells)
