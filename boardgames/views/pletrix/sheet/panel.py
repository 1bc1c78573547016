"""Paints one panel, blank or as a player has filled it."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.pletrix.board import Board
from boardgames.engine.pletrix.cells import bits, cells_of
from boardgames.engine.pletrix.scoring import C_HALVES, C_ROWS, CIRCLE_POINTS, full_sections
from boardgames.engine.pletrix.sheet import C_HEIGHT, C_WIDTH, A, B, C, D, Panel
from boardgames.language import tr
from boardgames.views.common.drawing import circle, draw, frame, strokes
from boardgames.views.common.lettering import write
from boardgames.views.pletrix.sheet import icons
from boardgames.views.pletrix.sheet.figures import paint_piece
from boardgames.views.pletrix.sheet.layout import PanelBox
from boardgames.views.pletrix.sheet.shapes import bounds, hatching, holes, inner_edges, outline
from boardgames.views.pletrix.sheet.style import SCREEN, WHITE, Style

_Sign = Callable[[QPointF, float], None]  # Paints itself around a centre, at a size.
_CORNER = 0.12
_SHARED_CELL = ((-0.22, -0.22), (0.22, 0.22), (0.22, -0.22), (-0.22, 0.22))


def reminder(panel: Panel) -> str:
    """How the panel scores, in a few words."""
    if panel.index == A:
        return tr("{cells}, less 2 per empty cell", cells=panel.cells.bit_count())
    if panel.index == B:
        return tr("1 per filled cell")
    if panel.index == C:
        return tr("Figures fall · 10 per row or half")
    if panel.index == D:
        return tr("Add up covered stars")
    return tr("Last full section before a gap")


def paint_panel(painter: QPainter, box: PanelBox, board: Board, style: Style = SCREEN) -> None:
    """`Board(sheet)` is a blank sheet."""
    with frame(painter, box.origin, box.cell):
        (_miniature if box.miniature else paint_cells)(painter, box.panel, board, style)
    if not box.miniature:
        _heading(painter, box, style)


def paint_cells(painter: QPainter, panel: Panel, board: Board, style: Style) -> None:
    """The panel without its heading, with a1 at the origin and cells of side 1."""
    _grid(painter, panel, style)
    for piece in board.pieces:
        if piece.panel == panel.index:
            paint_piece(painter, piece.cells, QPointF(), 1, piece.panel, style)
    _highlights(painter, panel, board, style)
    _signs(painter, panel, board, style)
    _circles(painter, panel, board.filled[panel.index], style)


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
            draw(painter, outline(highlight.cells, 0.07, 0.14), None, deep, 0.045)
        if covered and not (earned and style.shaded):
            draw(painter, hatching(covered), None, deep, 0.018)


def _signs(painter: QPainter, panel: Panel, board: Board, style: Style) -> None:
    signs: dict[int, list[_Sign]] = defaultdict(list)
    for cell in bits(panel.start):
        signs[cell].append(partial(icons.paint_start, painter, style=style))
    for cell, bonus in panel.bonuses:
        signs[cell].append(partial(icons.paint_bonus, painter, bonus, style=style))
    for cell, value in panel.stars:
        signs[cell].append(partial(icons.paint_star, painter, value, style=style))
    keys = {highlight.key for highlight in board.sheet.panels[C].highlights} if panel.index == D else set()
    for index, highlight in enumerate(panel.highlights):
        emptiest = min(bits(highlight.cells), key=lambda cell: len(signs[cell]))
        if highlight.key is not None:
            opened = board.has_earned((D, highlight.key))
            lock = partial(icons.paint_lock, painter, highlight.key, style=style, opened=opened)
            signs[emptiest].append(lock)
        elif index in keys:
            signs[emptiest].append(partial(icons.paint_key, painter, index, style=style))
    # On the screen, what has done its work fades, so that the eye goes to what is still to be won.
    spent = board.filled[panel.index] & (panel.start | sum(cell for cell, _ in panel.bonuses))
    opacity = painter.opacity()
    for cell, here in signs.items():
        centre = QPointF(*cells_of(cell)[0]) + QPointF(0.5, 0.5)
        painter.setOpacity(opacity * (0.35 if style.shaded and cell & spent and len(here) == 1 else 1))
        if len(here) == 1:
            here[0](centre, 1)
        else:
            for sign, offset in zip(here, _SHARED_CELL, strict=False):
                sign(centre + QPointF(*offset), 0.58)
    painter.setOpacity(opacity)


def _circles(painter: QPainter, panel: Panel, filled: int, style: Style) -> None:
    if panel.index == C:
        centres = [QPointF(C_WIDTH + 0.56, row + 0.5) for row in range(C_HEIGHT)]
        centres += [QPointF(x, C_HEIGHT + 0.57) for x in (2.5, 7.5)]
        for centre, part in zip(centres, C_ROWS + C_HALVES, strict=True):
            icons.paint_points(painter, C, CIRCLE_POINTS, centre, 1, style, not part & ~filled)
    below = bounds(panel.cells).bottom() + 1.57
    for index, section in enumerate(panel.sections):
        centre = QPointF(QRectF(bounds(section.cells)).center().x(), below)
        scored = index < full_sections(panel, filled)
        icons.paint_points(painter, panel.index, section.points, centre, 1, style, scored)
