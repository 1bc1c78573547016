"""Paints an open panel or die on its grid, with the table's own painter, and marks its problems."""

from dataclasses import replace
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.editor.edits import FACE_SIDE
from boardgames.games.pletrix.editor.grid import RULER, Grid
from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.tools import Tool, face_corner
from boardgames.games.pletrix.editor.wording import place_name
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import bit, cell_name, cells_of
from boardgames.games.pletrix.engine.sheet import E, Panel
from boardgames.games.pletrix.engine.sheet_checks import Problem
from boardgames.games.pletrix.host.colours import PanelColours, panel_colours
from boardgames.games.pletrix.host.signs import key_name, reminder
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.panel import paint_cells, paint_tracing
from boardgames.games.pletrix.views.sheet.shapes import bounds, outline
from boardgames.games.pletrix.views.sheet.style import (
    INK,
    NO_PANEL,
    SCREEN,
    SCREEN_PAPER,
    SOFT_INK,
    WHITE,
)
from boardgames.language import trn
from boardgames.views.common.art import cached
from boardgames.views.common.boxes import cut_left, grown, square
from boardgames.views.common.drawing import (
    circle,
    dashed,
    downwards,
    draw,
    faded,
    frame,
    plate,
    rounded,
    strokes,
)
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import RIGHT, write, write_bold, write_centred
from boardgames.views.paper.parts import paint_pips

HEADER = 28
# The theme's colours are for a dark ground. These read on paper.
_ERROR, _WARNING, _CURSOR = "#c92a2a", "#b86e00", "#1463d8"


def _colours(model: EditorModel) -> PanelColours:
    return NO_PANEL if model.place.panel is None else panel_colours(model.sheet)[model.place.panel]


def paint_canvas(painter: QPainter, card: QRectF, grid: Grid, model: EditorModel) -> None:
    colours = _colours(model)
    paint_ground = partial(_ground, card=card, grid=grid, colours=colours)
    ratio = painter.transform().m11()
    ground = cached(
        f"editor {grid.place.panel} {colours.die} {grid.place.dice}",
        grown(card, 2).size(),
        ratio,
        paint_ground,
    )
    painter.drawPixmap(QPointF(), ground)
    _heading(painter, card, model)
    with frame(painter, grid.origin, grid.cell):
        if model.panel:
            _panel(painter, model.panel, model)
        else:
            _die(painter, grid, model)
        for problem in [] if model.is_drawing else model.document.problems:
            _problem(painter, grid, model, problem)


def paint_cursor(painter: QPainter, grid: Grid, model: EditorModel, with_stamp: bool) -> None:
    """With the stamp, it shows faintly what a click would put there."""
    panel = model.panel
    with frame(painter, grid.origin, grid.cell):
        box = QRectF(grid.corner(model.cursor), grid.corner(model.cursor) + QPointF(1, 1))
        if (
            with_stamp
            and panel
            and bit(*model.cursor) & panel.cells
            and (model.tool.bonus or model.tool == Tool.START)
        ):
            painter.setOpacity(0.35)
            paint_tool(painter, model.tool, box.center(), 1)
            painter.setOpacity(1)
        plate(painter, box, 0.18, None, WHITE, 0.17)
        plate(painter, box, 0.18, None, _CURSOR, 0.1)


def paint_tool(painter: QPainter, tool: Tool, centre: QPointF, size: float) -> None:
    """On a light ground."""
    if tool.bonus:
        icons.paint_bonus(painter, tool.bonus, centre, size)
    elif tool == Tool.START:
        icons.paint_start(painter, centre, size)
    elif tool == Tool.STAR:
        icons.paint_star(painter, 5, centre, size)
    elif tool == Tool.FIGURE:
        icons.paint_hatched(painter, centre, size * 0.9)
    elif tool == Tool.LOCK:
        icons.paint_lock(painter, key_name(0), centre, size)
    elif tool == Tool.SECTIONS:
        icons.paint_points(painter, E, 10, centre, size, SCREEN, scored=False)
    else:
        paint_icon(painter, "sheet" if tool == Tool.CELLS else "eraser", square(centre, size * 0.85), INK)


def _ground(painter: QPainter, card: QRectF, grid: Grid, colours: PanelColours) -> None:
    """All that no stroke changes, which is painted once so that a drag keeps up with the hand."""
    columns, rows = grid.place.size
    plate(painter, card, 12, downwards(card, SCREEN_PAPER, colours.tint))
    painter.save()
    painter.setClipRect(QRectF(card.left(), card.top(), card.width(), HEADER))
    plate(painter, card, 12, colours.bright)
    painter.restore()
    with frame(painter, grid.origin, grid.cell):
        if grid.place.dice:
            for face in range(6):
                box = _face_box(grid, face)
                paint_pips(
                    painter, face + 1, square(QPointF(box.center().x(), box.top() - 0.77), 1.2), SCREEN
                )
                plate(painter, box, 0.5, WHITE, colours.deep, 0.07)
        else:
            for x in range(columns):
                write_centred(
                    painter, cell_name((x, 0))[0], QPointF(x + 0.5, -RULER / 1.7), 0.42, 1, SOFT_INK
                )
            for y in range(rows):
                write_centred(painter, str(y + 1), QPointF(-RULER / 1.7, y + 0.5), 0.42, RULER, SOFT_INK)
        for cell in product(range(columns), range(rows)):
            plate(painter, square(grid.corner(cell) + QPointF(0.5, 0.5), 0.88), 0.14, faded(INK, 0.065))


def _face_box(grid: Grid, face: int) -> QRectF:
    return grown(QRectF(0, 0, FACE_SIDE, FACE_SIDE), 0.18).translated(grid.corner(face_corner(face)))


def _heading(painter: QPainter, card: QRectF, model: EditorModel) -> None:
    panel, header = model.panel, QRectF(card.left() + 12, card.top(), card.width() - 24, HEADER)
    cut_left(header, write_bold(painter, place_name(model.place), header, 14.5, INK), 10)
    if panel and panel.cells:
        span = bounds(panel.cells)
        count = trn("{count} cell", "{count} cells", panel.cells.bit_count())
        size = f"{span.width()} × {span.height()} · {count}"
        header.adjust(0, 0, -write_bold(painter, size, header, 13, INK, align=RIGHT) - 10, 0)
        write(painter, reminder(panel), header, 13, INK, smallest=11)


def _panel(painter: QPainter, panel: Panel, model: EditorModel) -> None:
    if tracing := model.tracing:  # Pale, so that what is traced stands out from what isn't yet.
        painter.setOpacity(0.62)
        painter.drawImage(QRectF(tracing.grid), tracing.straightened)
        painter.setOpacity(1)
    if not panel.cells:
        return
    if tracing:
        paint_tracing(painter, panel, Board(model.sheet))
    else:
        paint_cells(painter, replace(panel, sections=()), Board(model.sheet), SCREEN)
    _sections(painter, panel, model)
    if model.tool == Tool.STAR and model.points is not None:
        draw(
            painter,
            circle(model.cursor[0] + 0.5, model.cursor[1] + 0.5, 0.52),
            faded(_CURSOR, 0.12),
            _CURSOR,
            0.07,
        )
    if model.linking is not None:
        for figure in panel.highlights:
            draw(painter, outline(figure.cells, 0, 0.16), faded(_CURSOR, 0.14), _CURSOR, 0.11)


def _sections(painter: QPainter, panel: Panel, model: EditorModel) -> None:
    """Their circles stand below the whole grid, where they hide no cell that could be painted."""
    colours, below = _colours(model), model.place.size[1] + 0.6
    for section in panel.sections:
        span = QRectF(bounds(section.cells))
        chosen = model.tool == Tool.SECTIONS and model.cursor[0] in section.columns
        shape = outline(section.cells, 0, 0.12)
        draw(painter, shape, faded(_CURSOR, 0.12) if chosen else None, colours.deep, 0.06)
        bar = QRectF(span.left() + 0.08, below - 0.45, span.width() - 0.16, 0.9)
        if model.tool == Tool.SECTIONS:
            x = bar.center().x()
            dashed(painter, strokes((x, span.bottom() + 0.15, x, bar.top())), colours.deep, 0.05)
        plate(painter, bar, 0.45, colours.grid, _CURSOR if chosen else None, 0.09)
        icons.paint_points(
            painter, E, section.points, bar.center(), 1.15, SCREEN.of(model.sheet), scored=False
        )


def _die(painter: QPainter, grid: Grid, model: EditorModel) -> None:
    for face, figure in enumerate(model.place.die(model.sheet)):
        with frame(painter, grid.corner(face_corner(face))):
            for x, y in cells_of(figure):
                plate(painter, QRectF(x + 0.05, y + 0.05, 0.9, 0.9), 0.16, INK)


def _problem(painter: QPainter, grid: Grid, model: EditorModel, problem: Problem) -> None:
    """A warning is dashed. The problem that was chosen in the list is bolder."""
    if model.place_of(problem) != model.place:
        return
    colour, width = _WARNING if problem.is_warning else _ERROR, 0.17 if problem == model.pointed_out else 0.09
    if problem.face is None:
        shape = outline(problem.cells, 0.02, 0.16)
    elif model.place.die(model.sheet)[problem.face % 6] or problem == model.pointed_out:
        shape = rounded(_face_box(grid, problem.face % 6), 0.5)
    else:
        return
    draw(painter, shape, faded(colour, 0.14), None if problem.is_warning else colour, width)
    if problem.is_warning:
        dashed(painter, shape, colour, width)
