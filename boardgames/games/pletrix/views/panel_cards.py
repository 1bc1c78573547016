"""The five panels of the sheet shown, with their scores, lit cells and marks."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.engine.moves import Move
from boardgames.games.pletrix.engine.sheet import LETTERS, C, D
from boardgames.games.pletrix.host.colours import PanelColours, panel_colours
from boardgames.games.pletrix.host.signs import reminder
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.places import HEADER
from boardgames.games.pletrix.views.sheet.figures import paint_piece
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.games.pletrix.views.sheet.panel import paint_cells
from boardgames.games.pletrix.views.sheet.shapes import bounds, outline
from boardgames.games.pletrix.views.sheet.style import INK, SCREEN, SCREEN_PAPER, WHITE
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown, square
from boardgames.views.common.drawing import dashed, downwards, draw, faded, frame, plate, rounded
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import pill, write_bold, write_centred
from boardgames.views.common.motion import Curve
from boardgames.views.common.sprite import FLYING, HALOS, MARKS, PIECES, PLATES, Counter, Sprite

FALL_MS = 320
_PANELS = range(len(LETTERS))
_SCORE_WIDTH = 62
_MARKED_EDGE = "#d6148a"


class _Marks(NamedTuple):
    lit: int
    unlit: int  # The other empty cells, which are shaded.
    news: tuple[int, ...]
    marked: int  # What a reason speaks of.
    suggested: int
    alternative: int


def cells_box(box: PanelBox, cells: int) -> QRectF:
    span = QRectF(bounds(cells))
    return QRectF(box.origin + span.topLeft() * box.cell, span.size() * box.cell)


class PanelCards:
    def __init__(self, table: BaseTable) -> None:
        self._table = table
        self._halos = [Sprite(table, HALOS, panes.GLOW) for _ in _PANELS]
        self._cards, self._marks = ([Sprite(table, layer) for _ in _PANELS] for layer in (PLATES, MARKS))
        self._scores = [Counter(table, PIECES) for _ in _PANELS]
        self._piece = Sprite(table, FLYING)
        self._beneath: Board | None = None  # What C shows until a falling figure has landed.

    def refresh(self) -> None:
        model, places = self._table.model, self._table.places
        lit, game = model.lit(), model.view
        pointed_out = (model.suggested, model.alternative) if model.shown == game.to_move else (None, None)
        held = game.held.panel if game.held and game.to_move == model.shown else None
        news = model.news[model.shown]
        for panel in model.panels:
            card, box = places.cards[panel], places.panels[panel]
            self._show_card(panel)
            corner = QRectF(card.right() - _SCORE_WIDTH - 10, card.top(), _SCORE_WIDTH, HEADER)
            panes.count(self._scores[panel], corner, model.board.scores()[panel], 21, INK, model.shown)
            colours = self._table.look.panels[panel]
            self._halos[panel].hide()
            if lit.get(panel) or (len(lit) == 1 and panel in lit) or (not lit and panel == held):
                self._halos[panel].display(grown(card, 1), panes.glow, colours.bright)
            marks = _Marks(
                lit.get(panel, 0),
                box.panel.cells & ~model.board.filled[panel] & ~lit[panel] if panel in lit else 0,
                tuple(piece.cells for piece in news if piece.panel == panel),
                model.marked(panel) or 0,
                *(move.cells if move and move.panel == panel else 0 for move in pointed_out),
            )
            self._marks[panel].hide()
            if any(marks):
                self._marks[panel].depict(
                    grown(box.grid, 6), marks, partial(_paint_marks, box, colours, marks)
                )

    def land(self, move: Move, before: Board) -> None:
        """A figure falls into C, and flashes into any other panel, which flashes whole once complete."""
        self._table.animate("piece", 0, lambda _: None)
        box, style = self._table.places.panels[move.panel], self._table.look
        area = cells_box(box, move.cells)
        if move.panel == C:
            paint = partial(
                paint_piece, cells=move.cells, origin=box.origin, cell=box.cell, panel=C, style=style
            )
            self._piece.depict(grown(area, 4), move, paint)
            self._beneath = before
            fall = partial(self._fall, area.bottom() - box.grid.top())
            self._table.animate("piece", FALL_MS, fall, Curve.InQuad)
        else:
            complete = self._table.model.board.is_complete(move.panel)
            cells = box.panel.cells if complete else move.cells
            flash = partial(_paint_flash, box, style.panels[move.panel], cells)
            self._piece.depict(grown(cells_box(box, cells), 4), move, flash)
            self._table.animate("piece", 900 if complete else 320, self._flash, Curve.OutCubic)

    def _fall(self, height: float, progress: float) -> None:
        self._piece.pose(y=-height * (1 - progress))
        self._piece.setOpacity(min(1, 0.3 + progress * 5))
        if progress == 1:
            self._piece.hide()
            self._beneath = None
            self._show_card(C)

    def _flash(self, progress: float) -> None:
        self._piece.pose(scale=1.22 - 0.22 * progress)
        self._piece.setOpacity(0.9 * (1 - progress))

    def _show_card(self, panel: int) -> None:
        table = self._table
        board = self._beneath if panel == C and self._beneath else table.model.board
        card = table.places.cards[panel]
        # The locks in C open with their keys in D.
        locks = board.sheet.panels[panel].highlights
        keys = [board.has_earned((D, lock.key)) for lock in locks if lock.key is not None]
        look = ([piece for piece in board.pieces if piece.panel == panel], keys)
        self._cards[panel].depict(
            grown(card, 1), look, partial(_paint_card, card, table.places.panels[panel], board)
        )


def _paint_card(card: QRectF, box: PanelBox, board: Board, painter: QPainter) -> None:
    panel = box.panel
    colours, shape = panel_colours(board.sheet)[panel.index], rounded(card, panes.RADIUS)
    header = QRectF(card.left(), card.top(), card.width(), HEADER)
    painter.save()
    painter.setClipRect(card.adjusted(-1, HEADER - 1, 1, 1))
    draw(painter, shape, downwards(card, SCREEN_PAPER, colours.tint))
    painter.setClipRect(header.adjusted(-1, -1, 1, 0), Qt.ClipOperation.ReplaceClip)
    draw(painter, shape, downwards(header, QColor(colours.bright).lighter(112), colours.bright))
    painter.restore()
    badge = QPointF(card.left() + 19, header.center().y())
    plate(painter, square(badge, 21), 6, INK)
    write_centred(painter, panel.letter, badge, 14.5, 18, colours.bright)
    text = header.adjusted(37, 0, -_SCORE_WIDTH + 6, 0)
    if board.is_complete(panel.index):
        paint_icon(painter, "check", square(QPointF(text.right() - 10, badge.y()), 20), INK)
        text.adjust(0, 0, -22, 0)
    write_bold(painter, reminder(panel), text, 13, INK)
    with frame(painter, box.origin, box.cell):
        paint_cells(painter, panel, board, SCREEN)


def _paint_marks(box: PanelBox, colours: PanelColours, marks: _Marks, painter: QPainter) -> None:
    with frame(painter, box.origin, box.cell):
        draw(painter, outline(marks.unlit), faded("#2c3778", 0.12))
        for x, y in cells_of(marks.lit):
            tile = rounded(QRectF(x + 0.09, y + 0.09, 0.82, 0.82), 0.2)
            draw(painter, tile, faded(colours.bright, 0.13), colours.bright, 0.07)
        for cells in marks.news:
            draw(painter, outline(cells, 0.03, 0.16), faded(WHITE, 0.27), INK, 0.12)
        if marks.marked:
            draw(painter, outline(marks.marked, 0.05, 0.16), faded(theme.MARKED, 0.25), _MARKED_EDGE, 0.13)
        if marks.suggested:
            shape = outline(marks.suggested, 0.02, 0.16)
            draw(painter, shape, faded(theme.ADVICE, 0.47), theme.ADVICE, 0.24)
            dashed(painter, shape, INK, 0.1)
        if marks.alternative:
            shape = outline(marks.alternative, 0.17, 0.12)
            draw(painter, shape, faded(colours.bright, 0.43))
            dashed(painter, shape, INK, 0.07)
    for x, y in cells_of(marks.marked)[:1]:
        pill(painter, box.origin + QPointF(x + 0.1, y + 0.1) * box.cell, "!", 10, theme.MARKED)


def _paint_flash(box: PanelBox, colours: PanelColours, cells: int, painter: QPainter) -> None:
    with frame(painter, box.origin, box.cell):
        draw(painter, outline(cells, 0.04, 0.16), WHITE, colours.bright, 0.1)
