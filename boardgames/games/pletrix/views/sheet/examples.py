"""Pictures that explain the rules, for the help and the printed rules. They are drawn in cells."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Board, Piece
from boardgames.games.pletrix.engine.cells import mask_of, parse_cell
from boardgames.games.pletrix.engine.sheet import A, C, D, E, Panel
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.views.sheet.figures import paint_die, paint_piece
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.panel import paint_cells
from boardgames.games.pletrix.views.sheet.shapes import outline
from boardgames.games.pletrix.views.sheet.style import WHITE, Style
from boardgames.language import tr
from boardgames.views.common.drawing import circle, draw, frame, strokes
from boardgames.views.common.lettering import CENTRE, write_wrapped

_CAPTION = 0.6


class Example(NamedTuple):
    width: float
    height: float
    paint: Callable[[QPainter, Style], None]


def _mask(names: str) -> int:
    return sum(parse_cell(name) or 0 for name in names.split())


def _board(panel: int, *pieces: str) -> Board:
    board = Board(orbit())
    for names in pieces:
        board = board.with_piece(Piece(panel, _mask(names)))
    return board


FALLING = _board(C, "a5 b5 c5 a4", "d5 e5 d4 e4", "f5 g5", "h5 i5 j5 i4")
SECTIONS = _board(
    E,
    *("a1 b1 a2 b2", "a3 b3 c3 b4", "a4 a5 b5", "c2 d2 e2 d3", "c4 d4 c5 d5", "c6 d6"),
    *("e3 e4 f4", "f3 g3 h3 h2", "g4 h4 g5 h5", "g6 h6", "g2"),
)
KEYS = _board(D, "e4 f4 f3", "f2 g2", "f5 f6 e6", "d6 c6 b6")


def _round(painter: QPainter, style: Style) -> None:
    active = tr("Active player")
    captions = (active, active, tr("Set aside"), tr("Next player"), tr("Everyone else"))
    for place, (panel, caption) in enumerate(zip((3, 0, 4, 1, 2), captions, strict=True)):
        left = place * 3.8
        paint_badge(painter, panel, QPointF(left + 1.7, 0.5), 0.95, style)
        for die, face in enumerate((place + 1, (place + 3) % 6)):
            paint_die(
                painter, orbit().die[face], QRectF(left + 0.1 + die * 1.65, 1.2, 1.55, 1.55), panel, style
            )
        if place == 2:
            draw(painter, strokes((left, 2.9, left + 3.4, 1.05)), None, style.ink, 0.1)
        write_wrapped(painter, caption, QRectF(left - 0.3, 3, 4, 0), 0.56, style.ink, CENTRE)


def _drawing(painter: QPainter, style: Style) -> None:
    first = "a2 a3 b3"
    cases = (
        ((first,), True, tr("Start on a star")),
        ((first, "c3 c2 c1 d2"), True, tr("Share an edge")),
        ((first, "c2 c1 d1 d2"), False, tr("A corner isn't enough")),
    )
    cells = mask_of((x, y) for x in range(5) for y in range(3))
    panel = Panel(A, cells, _mask("a2"), orbit().panels[A].dice)
    for place, (pieces, allowed, caption) in enumerate(cases):
        with frame(painter, QPointF(0.2 + place * 6.5, 0.1)):
            paint_cells(painter, panel, _board(A, *pieces), replace(style, ringed=not style.shaded))
            tick, cross = (
                [(4.7, 2.9, 4.92, 3.12, 5.3, 2.68)],
                [(4.76, 2.66, 5.24, 3.14), (4.76, 3.14, 5.24, 2.66)],
            )
            draw(painter, circle(5, 2.9, 0.55), WHITE if allowed else style.ink, style.ink, 0.07)
            draw(painter, strokes(*(tick if allowed else cross)), None, style.ink if allowed else WHITE, 0.13)
            write_wrapped(painter, caption, QRectF(-0.7, 3.5, 6.4, 0), _CAPTION, style.ink, CENTRE)


def _falling(painter: QPainter, style: Style) -> None:
    with frame(painter, QPointF(0.1, 2.4)):
        paint_cells(painter, _bare(C), FALLING, style)
        paint_piece(painter, _mask("e1 f1 g1 f2"), QPointF(0, -2.3), 1, C, style)
        draw(painter, outline(_mask("e3 f3 g3 f4"), 0.1, 0.14), None, style.ink, 0.09)
        draw(painter, strokes((5.5, 0.2, 5.5, 1.7), (5.2, 1.35, 5.5, 1.7, 5.8, 1.35)), None, style.ink, 0.11)


def _sections(painter: QPainter, style: Style) -> None:
    with frame(painter, QPointF(0.1, 0.1)):
        paint_cells(painter, _bare(E), SECTIONS, style)


def _keys(painter: QPainter, style: Style) -> None:
    for panel, corner in ((C, QPointF(0.1, 1.6)), (D, QPointF(12, 0.1))):
        with frame(painter, corner):
            paint_cells(painter, orbit().panels[panel], KEYS, style)


def _bare(panel: int) -> Panel:
    return replace(orbit().panels[panel], bonuses=(), highlights=())


EXAMPLES = {
    "round": Example(18.6, 3.9, _round),
    "drawing": Example(19, 4.6, _drawing),
    "falling": Example(11.2, 8.5, _falling),
    "sections": Example(10.2, 7.2, _sections),
    "keys": Example(20.2, 8.3, _keys),
}
