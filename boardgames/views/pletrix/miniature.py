"""A whole sheet at a glance: for the rivals, and for the home screen."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames.engine.pletrix.board import Board, Piece
from boardgames.views.pletrix.brush import downwards
from boardgames.views.pletrix.places import grown
from boardgames.views.pletrix.sheet.layout import PanelBox, fit_panels
from boardgames.views.pletrix.sheet.panel import paint_panel
from boardgames.views.pletrix.sheet.pen import draw, frame, rounded
from boardgames.views.pletrix.sheet.shapes import outline
from boardgames.views.pletrix.sheet.style import PANEL_COLOURS, WHITE


def paint_miniature(
    painter: QPainter,
    boxes: Sequence[PanelBox],
    board: Board,
    news: Sequence[Piece] = (),
    ringed: Collection[int] = (),
) -> None:
    for box in boxes:
        if box.panel.index in ringed:
            draw(painter, rounded(grown(box.grid, 1.5), 4), QColor(255, 255, 255, 60), WHITE, 1.3)
        paint_panel(painter, box, board)
        with frame(painter, box.origin, box.cell):
            for piece in news:
                if piece.panel == box.panel.index:
                    shape = outline(piece.cells, 0, 0.1)
                    draw(painter, shape, PANEL_COLOURS[piece.panel].deep, "#10142c", 1.2 / box.cell)


def paint_thumbnail(painter: QPainter, board: Board, box: QRectF) -> None:
    painter.fillRect(box, downwards(box, "#171a3f", "#3a2a78"))
    paint_miniature(painter, fit_panels(board.sheet, grown(box, -box.height() / 12), 0).boxes, board)
