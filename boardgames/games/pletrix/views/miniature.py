"""A whole sheet at a glance: for the rivals, New Game and the home screen."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Board, Piece
from boardgames.games.pletrix.engine.sheet import Panel, Sheet
from boardgames.games.pletrix.host.colours import panel_colours
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.games.pletrix.views.sheet.panel import paint_panel
from boardgames.games.pletrix.views.sheet.shapes import bounds, inner_edges, outline
from boardgames.games.pletrix.views.sheet.style import INK, SCREEN, WHITE, Style
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import downwards, draw, faded, frame, plate

_GAP = 0.9  # In cells.
_SKY = ("#171a3f", "#3a2a78")


def paint_miniature(
    painter: QPainter, board: Board, room: QRectF, news: Sequence[Piece] = (), ringed: Collection[int] = ()
) -> None:
    """The pieces in `news` are darker and outlined."""
    for box in miniature_boxes(board.sheet, room):
        if box.panel.index in ringed:
            plate(painter, grown(box.grid, 1.5), 4, faded(WHITE, 0.24), WHITE, 1.3)
        paint_miniature_panel(painter, box, board, news)


def paint_miniature_panel(painter: QPainter, box: PanelBox, board: Board, news: Sequence[Piece]) -> None:
    paint_panel(painter, box, board)
    with frame(painter, box.origin, box.cell):
        for piece in news:
            if piece.panel == box.panel.index:
                deep = panel_colours(board.sheet)[piece.panel].deep
                draw(painter, outline(piece.cells, 0, 0.1), deep, INK, 1.1 / box.cell)


def paint_thumbnail(painter: QPainter, board: Board, box: QRectF) -> None:
    painter.fillRect(box, downwards(box, *_SKY))
    paint_miniature(painter, board, grown(box, -box.height() / 12))


def paint_poster(painter: QPainter, sheet: Sheet, box: QRectF) -> None:
    """The outlines alone, each in its colour, so that what they picture stands out."""
    painter.fillRect(box, downwards(box, *_SKY))
    paint_outlines(painter, sheet.panels, grown(box, -box.height() / 12), SCREEN.of(sheet))


def paint_outlines(painter: QPainter, panels: tuple[Panel, ...], room: QRectF, style: Style = SCREEN) -> None:
    for each in _boxes(panels, room):
        colours = style.panels[each.panel.index]
        with frame(painter, each.origin, each.cell):
            draw(painter, outline(each.panel.cells, 0, 0.3), colours.bright)
            draw(painter, inner_edges(each.panel.cells), None, faded(colours.deep, 0.35), 0.07)


def miniature_boxes(sheet: Sheet, room: QRectF) -> list[PanelBox]:
    return _boxes(sheet.panels, room)


def _boxes(panels: tuple[Panel, ...], room: QRectF) -> list[PanelBox]:
    """In one row, in two as on the table, or in three: whichever gives larger cells."""

    def cell_for(rows: list[tuple[Panel, ...]]) -> float:
        return min(room.width() / max(map(_width, rows)), room.height() / _height(rows))

    ways = [panels], [panels[:3], panels[3:]], [panels[:2], panels[2:3], panels[3:]]
    rows = max((way for way in ways if all(way)), key=cell_for)
    cell, boxes = cell_for(rows), []
    top = room.center().y() - _height(rows) * cell / 2
    for row in rows:
        left, height = room.center().x() - _width(row) * cell / 2, _height([row])
        for panel in row:
            span = bounds(panel.cells)
            boxes.append(PanelBox(panel, QPointF(left, top + (height - span.height()) * cell / 2), cell, 0))
            left += (span.width() + _GAP) * cell
        top += (height + _GAP) * cell
    return boxes


def _width(row: tuple[Panel, ...]) -> float:
    return sum(bounds(panel.cells).width() + _GAP for panel in row) - _GAP


def _height(rows: list[tuple[Panel, ...]]) -> float:
    return sum(max(bounds(panel.cells).height() for panel in row) + _GAP for row in rows) - _GAP
