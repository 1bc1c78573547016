"""Paints one panel, blank or as a player has filled it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.engine.scoring import C_HALVES
from boardgames.games.pletrix.engine.sheet import C, Panel
from boardgames.games.pletrix.host.signs import circles, reminder, signs
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.figures import paint_piece
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.games.pletrix.views.sheet.shapes import hatching, holes, inner_edges, outline
from boardgames.games.pletrix.views.sheet.style import SCREEN, WHITE, Style
from boardgames.views.common.drawing import circle, draw, faded, frame, strokes
from boardgames.views.common.lettering import write

_CORNER = 0.12


def paint_panel(painter: QPainter, box: PanelBox, board: Board, style: Style = SCREEN) -> None:
    """`Board(sheet)` is a blank sheet."""
    style = style.of(board.sheet)
    with frame(painter, box.origin, box.cell):
        (_miniature if box.miniature else paint_cells)(painter, box.panel, board, style)
    if not box.miniature:
        _heading(painter, box, style)


def paint_cells(painter: QPainter, panel: Panel, board: Board, style: Style) -> None:
    """The panel without its heading, with a1 at the origin and cells of side 1."""
    style = style.of(board.sheet)
    _grid(painter, panel, style)
    for piece in board.pieces:
        if piece.panel == panel.index:
            paint_piece(painter, piece.cells, QPointF(), 1, piece.panel, style)
    _highlights(painter, panel, board, style)
    _signs(painter, panel, board, style)
    for points, x, y, scored in circles(panel, board.filled[panel.index]):
        icons.paint_points(painter, panel.index, points, QPointF(x, y), 1, style, scored)


def paint_tracing(painter: QPainter, panel: Panel, board: Board) -> None:
    """Like `paint_cells` for a blank panel, but what lies beneath shows through."""
    style = SCREEN.of(board.sheet)
    colours, shape = style.panels[panel.index], outline(panel.cells, 0, _CORNER)
    draw(painter, shape, faded(colours.bright, 0.3))
    draw(painter, inner_edges(panel.cells), None, colours.deep, 0.03)
    draw(painter, shape, None, colours.deep, 0.1)
    for highlight in panel.highlights:
        draw(painter, outline(highlight.cells, 0, _CORNER), faded(colours.bright, 0.4))
        draw(painter, hatching(highlight.cells), None, colours.deep, 0.025)
    _highlights(painter, panel, board, style)
    _signs(painter, panel, board, style)


def _heading(painter: QPainter, box: PanelBox, style: Style) -> None:
    width = box.extent.width() / box.heading
    with frame(painter, box.top_left, box.heading):
        icons.paint_badge(painter, box.panel.index, QPointF(0.39, 0.41), 0.78, style)
        write(painter, reminder(box.panel), QRectF(0.98, 0, width - 0.98, 0.82), 0.47, style.ink)


def _miniature(painter: QPainter, panel: Panel, board: Board, style: Style) -> None:
    colours, shape = style.panels[panel.index], outline(panel.cells, 0, 0.2)
    draw(painter, shape, WHITE)
    draw(painter, inner_edges(panel.cells), None, colours.grid, 0.06)
    for piece in board.pieces:
        if piece.panel == panel.index:
            draw(painter, outline(piece.cells), colours.bright, colours.deep, 0.07)
    draw(painter, shape, None, colours.deep, 0.14)


def _grid(painter: QPainter, panel: Panel, style: Style) -> None:
    colours, shape, gaps = style.panels[panel.index], outline(panel.cells, 0, _CORNER), holes(panel.cells)
    if style.shaded:
        draw(painter, shape.translated(0, 0.07), colours.grid, colours.grid, 0.16)
    draw(painter, shape, WHITE)
    for highlight in panel.highlights:
        draw(painter, outline(highlight.cells, 0, _CORNER), colours.tint)
        if style.solid:  # In grey, hatching looks like pencil.
            draw(painter, hatching(highlight.cells), None, colours.grid, 0.03)
    draw(painter, inner_edges(panel.cells), None, colours.grid, 0.035)
    if gaps:
        _holes(painter, gaps, style)
    for part in C_HALVES if panel.index == C else [section.cells for section in panel.sections]:
        draw(painter, outline(part, 0, _CORNER), None, colours.deep, 0.06)
    draw(painter, shape, None, colours.deep, 0.075)


def _holes(painter: QPainter, gaps: int, style: Style) -> None:
    if style.shaded:  # Space shows through.
        draw(painter, outline(gaps, 0, _CORNER), style.ink)
    for x, y in cells_of(gaps):
        if style.shaded:
            for dx, dy, radius in ((0.3, 0.32, 0.04), (0.72, 0.45, 0.025), (0.45, 0.75, 0.03)):
                draw(painter, circle(x + dx, y + dy, radius), "#aab4e8")
        else:
            draw(painter, strokes((x, y, x + 1, y + 1), (x + 1, y, x, y + 1)), None, style.soft_ink, 0.04)


def _highlights(painter: QPainter, panel: Panel, board: Board, style: Style) -> None:
    """Their edges stay in sight over the pieces, so that a half-filled figure can still be made out."""
    for index, highlight in enumerate(panel.highlights):
        covered, deep = highlight.cells & board.filled[panel.index], style.panels[panel.index].deep
        earned = board.has_earned((panel.index, index))
        if not earned:
            edge = outline(highlight.cells, 0.07 if style.shaded else 0.12, 0.14)
            icons.paint_highlight_edge(painter, edge, deep, 0.045, style)
        if covered and not (earned and style.shaded):
            draw(painter, hatching(covered), None, deep, 0.018)


def _signs(painter: QPainter, panel: Panel, board: Board, style: Style) -> None:
    """On the screen, what has done its work fades, so that the eye goes to what is still to be won."""
    opacity = painter.opacity()
    for sign in signs(panel, board):
        painter.setOpacity(opacity * (0.35 if style.shaded and sign.spent else 1))
        icons.paint_sign(painter, sign, style)
    painter.setOpacity(opacity)
