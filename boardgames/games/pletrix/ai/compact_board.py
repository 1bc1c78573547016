"""A player's sheet cut down to what the search needs, so that it is quick to copy and to hash."""

from typing import NamedTuple

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.placement import roofed
from boardgames.games.pletrix.engine.rules import PANELS_TO_END, Game
from boardgames.games.pletrix.engine.sheet import SINGLES_OWED, Bonus, D, Sheet


class CompactBoard(NamedTuple):
    filled: tuple[int, ...]
    doubles: int
    copies: int
    rerolls: int
    figures: tuple[int, ...]  # The shapes that are earned and saved, sorted.
    errors: int


class Hand(NamedTuple):
    """A board in mid-group."""

    board: CompactBoard
    undrawn: tuple[int, ...]  # Shapes, sorted.
    owed: int


class Group(NamedTuple):
    panel: int
    figures: tuple[int, ...]  # The shapes on the two dice.
    was_complete: bool


def compact(board: Board) -> CompactBoard:
    saved = (board.saved(bonus) for bonus in (Bonus.DOUBLE, Bonus.COPY, Bonus.REROLL))
    doubles, copies, rerolls = saved
    figures = tuple(sorted(map(shape, board.saved_figures().values())))
    return CompactBoard(board.filled, doubles, copies, rerolls, figures, board.errors)


def hand_of(game: Game) -> tuple[Hand, Group]:
    held = game.held
    assert held
    hand = Hand(compact(game.board), tuple(sorted(map(shape, held.undrawn))), game.owed)
    return hand, Group(held.panel, tuple(map(shape, game.group(held.panel))), held.was_complete)


class SheetRules:
    """Draws on boards of one sheet, awarding bonuses as the engine does."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.areas = tuple(panel.cells for panel in sheet.panels)
        faces = [face.bit_count() for panel in sheet.panels for die in panel.dice for face in die]
        self.group_cells = 2 * sum(faces) / len(faces)  # On average.
        self._singles = [
            [(cell, SINGLES_OWED[kind]) for cell, kind in panel.bonuses if kind in SINGLES_OWED]
            for panel in sheet.panels
        ]
        keys = sheet.panels[D].highlights
        # Each highlight: its panel, its cells, the cells of its key in D, and its shape.
        self.highlights = figures = [
            (panel.index, h.cells, 0 if h.key is None else keys[h.key].cells, shape(h.cells))
            for panel in sheet.panels
            for h in panel.highlights
        ]
        self.locks = [figure for figure in figures if figure[2]]
        self._figures = [
            [f for f in figures if f[0] == p or (p == D and f[2])] for p in range(len(self.areas))
        ]

    def drawn(self, board: CompactBoard, panel: int, mask: int) -> tuple[CompactBoard, int]:
        """The board with these cells filled, and the single cells that they earn."""
        before, doubles, copies, rerolls, figures, errors = board
        filled, singles = (*before[:panel], before[panel] | mask, *before[panel + 1 :]), 0
        for cell, kind in self.sheet.panels[panel].bonuses:
            if cell & mask:
                doubles += kind == Bonus.DOUBLE
                copies += kind == Bonus.COPY
                rerolls += kind == Bonus.REROLL
                singles += SINGLES_OWED.get(kind, 0)
        for home, cells, key, figure in self._figures[panel]:
            touched = mask & (cells if home == panel else key)
            if touched and not cells & ~filled[home] and not key & ~filled[D]:
                figures = tuple(sorted((*figures, figure)))
        return CompactBoard(filled, doubles, copies, rerolls, figures, errors), singles

    def complete(self, board: CompactBoard) -> int:
        return sum(map(int.__eq__, board.filled, self.areas))

    def ends_game(self, board: CompactBoard) -> bool:
        return self.complete(board) >= PANELS_TO_END

    def room(self, board: CompactBoard) -> list[int]:
        """By panel: the cells that can still be filled."""
        return [
            (panel.cells & ~filled & ~(roofed(filled) if panel.falls else 0)).bit_count()
            for panel, filled in zip(self.sheet.panels, board.filled, strict=True)
        ]

    def singles_in(self, panel: int, filled: int) -> int:
        """The single cells that are still to be earned there."""
        return sum([count for cell, count in self._singles[panel] if not cell & filled])

    def cells_to_end(self, board: CompactBoard) -> int:
        """The fewest cells that would complete a third panel."""
        empty = (
            (panel.cells & ~filled).bit_count()
            for panel, filled in zip(self.sheet.panels, board.filled, strict=True)
            if not (panel.falls and roofed(filled) & panel.cells & ~filled)
        )
        return sum(sorted(empty)[:PANELS_TO_END])


def without(shapes: tuple[int, ...], one: int) -> tuple[int, ...]:
    at = shapes.index(one)
    return shapes[:at] + shapes[at + 1 :]
