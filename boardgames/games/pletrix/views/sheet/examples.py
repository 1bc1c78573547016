"""Pictures that explain the rules, for the help and the printed rules. They are drawn in cells."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import C, D, E
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.host.examples import (
    DROPPED,
    FALLING,
    KEYS,
    LANDED,
    SECTIONS,
    SMALL_PANEL,
    bare,
    drawing_cases,
    round_groups,
)
from boardgames.games.pletrix.views.sheet.figures import paint_die, paint_piece
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.panel import paint_cells
from boardgames.games.pletrix.views.sheet.shapes import outline
from boardgames.games.pletrix.views.sheet.style import WHITE, Style
from boardgames.views.common.drawing import circle, draw, frame, strokes
from boardgames.views.common.lettering import CENTRE, write_wrapped

_CAPTION = 0.6


class Example(NamedTuple):
    width: float
    height: float
    paint: Callable[[QPainter, Style], None]


def _round(painter: QPainter, style: Style) -> None:
    for place, (panel, figures, caption) in enumerate(round_groups()):
        left = place * 3.8
        paint_badge(painter, panel, QPointF(left + 1.7, 0.5), 0.95, style)
        for die, figure in enumerate(figures):
            paint_die(painter, figure, QRectF(left + 0.1 + die * 1.65, 1.2, 1.55, 1.55), panel, style)
        if place == 2:
            draw(painter, strokes((left, 2.9, left + 3.4, 1.05)), None, style.ink, 0.1)
        write_wrapped(painter, caption, QRectF(left - 0.3, 3, 4, 0), 0.56, style.ink, CENTRE)


def _drawing(painter: QPainter, style: Style) -> None:
    for place, (board, allowed, caption) in enumerate(drawing_cases()):
        with frame(painter, QPointF(0.2 + place * 6.5, 0.1)):
            paint_cells(painter, SMALL_PANEL, board, replace(style, ringed=not style.shaded))
            tick, cross = (
                [(4.7, 2.9, 4.92, 3.12, 5.3, 2.68)],
                [(4.76, 2.66, 5.24, 3.14), (4.76, 3.14, 5.24, 2.66)],
            )
            draw(painter, circle(5, 2.9, 0.55), WHITE if allowed else style.ink, style.ink, 0.07)
            draw(painter, strokes(*(tick if allowed else cross)), None, style.ink if allowed else WHITE, 0.13)
            write_wrapped(painter, caption, QRectF(-0.7, 3.5, 6.4, 0), _CAPTION, style.ink, CENTRE)


def _falling(painter: QPainter, style: Style) -> None:
    with frame(painter, QPointF(0.1, 2.4)):
        paint_cells(painter, bare(C), FALLING, style)
        paint_piece(painter, DROPPED, QPointF(0, -2.3), 1, C, style)
        draw(painter, outline(LANDED, 0.1, 0.14), None, style.ink, 0.09)
        draw(painter, strokes((5.5, 0.2, 5.5, 1.7), (5.2, 1.35, 5.5, 1.7, 5.8, 1.35)), None, style.ink, 0.11)


def _sections(painter: QPainter, style: Style) -> None:
    with frame(painter, QPointF(0.1, 0.1)):
        paint_cells(painter, bare(E), SECTIONS, style)


def _keys(painter: QPainter, style: Style) -> None:
    for panel, corner in ((C, QPointF(0.1, 1.6)), (D, QPointF(12, 0.1))):
        with frame(painter, corner):
            paint_cells(painter, orbit().panels[panel], KEYS, style)


EXAMPLES = {
    "round": Example(18.6, 3.9, _round),
    "drawing": Example(19, 4.6, _drawing),
    "falling": Example(11.2, 8.5, _falling),
    "sections": Example(10.2, 7.2, _sections),
    "keys": Example(20.2, 8.3, _keys),
}
