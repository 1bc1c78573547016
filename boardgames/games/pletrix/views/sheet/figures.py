"""Pieces on a panel, loose figures and dice."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.views.sheet.shapes import bounds, inner_edges, outline
from boardgames.games.pletrix.views.sheet.style import NO_PANEL, SCREEN, WHITE, Style
from boardgames.views.common.drawing import draw, frame, plate


def paint_piece(
    painter: QPainter, cells: int, origin: QPointF, cell: float, panel: int, style: Style = SCREEN
) -> None:
    """Cells as one drawn piece in a panel's colour. `origin` is the top left corner of a1."""
    colours, shape = style.panels[panel], outline(cells, 0.045, 0.16)
    with frame(painter, origin, cell):
        if style.ringed:
            draw(painter, outline(cells, 0.14, 0.3), None, style.ink, 0.12)
            return
        draw(painter, shape, colours.bright)
        if style.shaded:
            for x, y in cells_of(cells):
                facet = QRectF(x + 0.14, y + 0.14, 0.72, 0.72)
                plate(painter, facet, 0.12, _sheen(facet, 105, 15))
        else:
            draw(painter, inner_edges(cells), None, WHITE, 0.025)
        draw(painter, shape, None, colours.deep, 0.05)


def paint_figure(
    painter: QPainter, figure: int, rect: QRectF, colour: str | QColor, largest_cell: float | None = None
) -> None:
    """A figure as plain tiles, as large as fits in the middle of `rect`."""
    box = bounds(figure)
    cell = min(rect.width() / box.width(), rect.height() / box.height(), largest_cell or rect.width())
    with frame(painter, rect.center() - QRectF(box).center() * cell, cell):
        for x, y in cells_of(figure):
            plate(painter, QRectF(x + 0.05, y + 0.05, 0.9, 0.9), 0.16, colour)


def paint_die(painter: QPainter, figure: int, rect: QRectF, panel: int | None, style: Style = SCREEN) -> None:
    """A die of a panel's colour, or a plain one, in a square."""
    colours, face = NO_PANEL if panel is None else style.panels[panel], QRectF(0, 0, 1, 1)
    with frame(painter, rect.topLeft(), rect.width()):
        if style.shaded:
            plate(painter, face, 0.2, QColor(colours.bright).darker(150))
            face, is_dark = QRectF(0, 0, 1, 0.94), colours.on_die == WHITE
            plate(painter, face, 0.2, colours.bright if is_dark else colours.die)  # A rim, on a dark table.
            inner = face.adjusted(0.05, 0.05, -0.05, -0.05)
            plate(painter, inner, 0.16, colours.die if is_dark else _sheen(face, 120, 0))
        else:
            plate(painter, face, 0.2, colours.die if style.solid else WHITE, colours.deep, 0.025)
        paint_figure(painter, figure, face.adjusted(0.12, 0.12, -0.12, -0.12), colours.on_die, 0.24)


def _sheen(rect: QRectF, top: int, bottom: int) -> QBrush:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomRight())
    gradient.setColorAt(0, QColor(255, 255, 255, top))
    gradient.setColorAt(1, QColor(255, 255, 255, bottom))
    return QBrush(gradient)
