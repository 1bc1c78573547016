"""The pictures of the rules of thumb: two corners of a sheet, or two groups, side by side."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import cells_of, mask_of
from boardgames.games.pletrix.engine.sheet import A, B, Bonus, C, D, E, Panel
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.figures import paint_die, paint_piece
from boardgames.games.pletrix.views.sheet.panel import paint_cells
from boardgames.games.pletrix.views.sheet.shapes import outline
from boardgames.games.pletrix.views.sheet.style import COLOUR, INK_SAVING, Style
from boardgames.language import Text
from boardgames.views.common.boxes import around, square
from boardgames.views.common.drawing import cross, draw, frame
from boardgames.views.common.lettering import text_width, write_bold
from boardgames.views.paper.ink import Ink
from boardgames.views.strategy.pictures import CAPTION, MARK, paint_mark

_CELL, _DIE = 20.5, 48.0
_MIDDLES = (62.0, 178.0)
_TOP, _FOOT = 11.0, 112.0


class Corner(NamedTuple):
    panel: int
    # Five cells by four. o is filled, N is the new figure, x is spoilt, and . is empty.
    rows: str
    sign: tuple[int, int, Bonus | int] | None = None  # A column, a row, and a bonus or the value of a star.

    def cells(self, marks: str) -> int:
        rows = self.rows.split()
        return mask_of((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks)


class Dice(NamedTuple):
    panel: int
    faces: tuple[int, int]  # Of Orbit's die, from 0.
    bonus: Bonus | None = None


class Side(NamedTuple):
    shows: Corner | Dice
    right: bool | None  # None shows the panel's letter in place of a mark.
    caption: Text | None = None


def _cells(count: int) -> Text:
    return Text("picture|{count} cells", count=count)


def _faces(count: int) -> Text:
    return Text("picture|{count} faces fit", count=count)


SCENES = {
    "holes": (
        Side(Corner(A, "ooNN. ooN.. o.... o...."), True),
        Side(Corner(A, "ooxN. ooNN. o.... o...."), False),
    ),
    "ragged-spaces": (
        Side(Corner(B, "ooooo oNN.. oNN.. o...."), True),
        Side(Corner(B, "ooooo o.NN. o.NN. o...."), False),
    ),
    "roofs": (
        Side(Corner(C, "..... ..... oNNN. ooNoo"), True),
        Side(Corner(C, "..... ..N.. oNNN. ooxoo"), False),
    ),
    "missed-points": (
        Side(Corner(D, "oo... ooNN. ooN.. oo...", (3, 1, 8)), None, Text("picture|Stars")),
        Side(Corner(E, "ooo.. oo... oN... NN..."), None, Text("picture|Left first")),
    ),
    "missed-bonuses": (
        Side(Corner(B, "ooNN. ooN.. oo... oo...", (3, 0, Bonus.DOUBLE)), True),
        Side(Corner(B, "oo... oo... ooN.. ooNN.", (3, 0, Bonus.DOUBLE)), False),
    ),
    "group-choice": (Side(Dice(A, (3, 5)), True, _cells(8)), Side(Dice(D, (0, 1)), False, _cells(3))),
    "errors": (
        Side(Corner(E, "ooooo ooooo ooo.. oo..."), True, _faces(6)),
        Side(Corner(E, "ooooo ooooo ooooo ....."), False, _faces(2)),
    ),
    "bonus-timing": (
        Side(Dice(C, (4, 3), Bonus.DOUBLE), True, _cells(8)),
        Side(Dice(B, (5, 2), Bonus.REROLL), False, _cells(7)),
    ),
    "leaving-groups": (
        Side(Dice(B, (5, 4)), True, Text("Set aside")),
        Side(Dice(E, (1, 2)), False, Text("Set aside")),
    ),
    "ending": (
        Side(Corner(A, "ooooo ooooo oooNN oooNN"), True, Text("picture|Ahead")),
        Side(Corner(A, "ooooo ooooo oooNN oooNN"), False, Text("picture|Behind")),
    ),
}


def paint_rule(painter: QPainter, rule: str, ink: Ink) -> None:
    style = COLOUR if ink.solid else INK_SAVING
    for side, middle in zip(SCENES[rule], _MIDDLES, strict=True):
        if isinstance(side.shows, Corner):
            with frame(painter, QPointF(middle - 2.5 * _CELL, _TOP), _CELL):
                _paint_corner(painter, side.shows, style)
        else:
            _paint_dice(painter, side.shows, middle, style)
        _paint_foot(painter, side, middle, style)


def _paint_corner(painter: QPainter, corner: Corner, style: Style) -> None:
    colours = style.panels[corner.panel]
    # B has no circles or sections to draw, so it stands in for any panel.
    plain = Panel(B, corner.cells("oNx."), 0, orbit().panels[B].dice)
    paint_cells(painter, plain, Board(orbit()), replace(style, panels=(colours,) * 5))
    earlier = QColor(colours.bright)
    earlier.setAlphaF(0.45 if style.solid else 0.8)
    draw(painter, outline(corner.cells("o"), 0.04, 0.12), earlier, colours.deep, 0.03)
    if new := corner.cells("N"):
        paint_piece(painter, new, QPointF(), 1, corner.panel, style)
        draw(painter, outline(new, 0.06, 0.16), None, style.ink, 0.13)
    for x, y in cells_of(corner.cells("x")):
        cross(painter, square(QPointF(x + 0.5, y + 0.5), 0.4), style.ink, 0.1)
    if corner.sign:
        x, y, sign = corner.sign
        if isinstance(sign, Bonus):
            icons.paint_bonus(painter, sign, QPointF(x + 0.5, y + 0.5), 1.1, style)
        else:
            icons.paint_star(painter, sign, QPointF(x + 0.5, y + 0.5), 1.4, style)


def _paint_dice(painter: QPainter, dice: Dice, middle: float, style: Style) -> None:
    if dice.bonus:
        icons.paint_bonus(painter, dice.bonus, QPointF(middle, _TOP + 13), 38, style)
    else:
        icons.paint_badge(painter, dice.panel, QPointF(middle, _TOP + 13), 26, style)
    for face, shift in zip(dice.faces, (-1, 1), strict=True):
        centre = QPointF(middle + shift * (_DIE / 2 + 2), _TOP + 34 + _DIE / 2)
        paint_die(painter, orbit().die[face], square(centre, _DIE), dice.panel, style)


def _paint_foot(painter: QPainter, side: Side, middle: float, style: Style) -> None:
    caption = str(side.caption or "")
    words = min(text_width(caption, CAPTION, True), 84) + 5 * bool(caption)
    line = around(QPointF(middle, _FOOT), MARK + words, 0)
    centre = QPointF(line.left() + MARK / 2, _FOOT)
    if side.right is None:
        icons.paint_badge(painter, side.shows.panel, centre, MARK, style)
    else:
        paint_mark(painter, centre, side.right, style)
    write_bold(painter, caption, line.adjusted(MARK + 5, 0, 0, 0), CAPTION, style.ink)
