"""A small picture of a move, to tell apart those that have the same words."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.moves import PLACING, parse_move
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.host.colours import panel_colours
from boardgames.games.pletrix.views.sheet.shapes import bounds, outline
from boardgames.views.common.drawing import draw, faded, frame


def move_picture(game: Game, words: str, ink: str) -> Callable[[QPainter, QRectF], None] | None:
    """The panel, with the figure in `ink` where it would go. The other moves need none."""
    move = parse_move(words)
    if move.verb not in PLACING:
        return None
    return partial(_paint, game.sheet, move.panel, game.board.filled[move.panel], move.cells, ink)


def _paint(
    sheet: Sheet, panel: int, filled: int, cells: int, ink: str, painter: QPainter, box: QRectF
) -> None:
    area, colour = sheet.panels[panel].cells, panel_colours(sheet)[panel].bright
    extent = QRectF(bounds(area))
    cell = min(box.width() / extent.width(), box.height() / extent.height())
    with frame(painter, QPointF(box.center() - extent.center() * cell), cell):
        draw(painter, outline(area, 0, 0.1), "#0b1120", faded(colour, 0.7), 0.8 / cell)
        if filled:
            draw(painter, outline(filled, 0, 0.1), faded(colour, 0.45))
        draw(painter, outline(cells, 0, 0.1), ink)
