"""The figure that follows the pointer, and the bubble that says what it earns or why it can't go there."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Piece
from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.host.ghost import Ghost, panels_for, pivot
from boardgames.games.pletrix.host.wording import prospect
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.panel_cards import cells_box
from boardgames.games.pletrix.views.places import HEADER
from boardgames.games.pletrix.views.sheet.figures import paint_piece
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.games.pletrix.views.sheet.shapes import bounds, outline
from boardgames.games.pletrix.views.sheet.style import INK, WHITE, Style
from boardgames.views.common.boxes import grown
from boardgames.views.common.bubble import GAIN, REFUSAL, Bubble
from boardgames.views.common.drawing import cross, dashed, downwards, draw, faded, frame
from boardgames.views.common.lettering import text_width
from boardgames.views.common.sprite import BUBBLES, GHOST, Sprite

_REFUSED = "#b3261e"
_LOOSE_CELL = 20
_LINGER_MS = 420  # A ghost that is only passing over a bad place isn't told off.


class GhostLayer:
    def __init__(self, table: BaseTable) -> None:
        self._table = table
        self._ghost, self._loose = Sprite(table, GHOST), Sprite(table, BUBBLES)
        self._bubble = Bubble(table, 22 if table.model.first_step else 14)
        self._shown: Ghost | None = None
        self._linger = QTimer(table, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._explain)

    def refresh(self, pointer: QPointF | None) -> None:
        """Away from the panels where it may go, the figure hangs from the pointer without snapping."""
        model, places = self._table.model, self._table.places
        ghost, hand = model.ghost, model.hand
        if ghost and hand and ghost.move.panel not in panels_for(model.view, hand):
            ghost = None
        if ghost:
            box = places.panels[ghost.move.panel]
            area = cells_box(box, ghost.move.cells)
            area.setTop(box.grid.top() if box.panel.falls else area.top())
            self._ghost.depict(grown(area, 5), ghost, partial(_paint_ghost, box, ghost, self._table.look))
        else:
            self._ghost.hide()
        if hand and model.view.held and pointer and model.acting and not ghost:
            panel = model.view.held.panel if hand.verb == Verb.DRAW else None
            span = QRectF(QPointF(), QRectF(bounds(hand.figure)).size() * _LOOSE_CELL)
            self._loose.depict(
                grown(span, 3),
                (hand.figure, panel),
                partial(_paint_loose, hand.figure, panel, self._table.look),
            )
            place = pointer - (QPointF(*pivot(hand.figure)) + QPointF(0.5, 0.5)) * _LOOSE_CELL
            self._loose.pose(place.x(), place.y())
        else:
            self._loose.hide()
        if ghost != self._shown:
            self._shown = ghost
            self.hush()
            if ghost and ghost.refusal:
                self._linger.start()
            elif ghost and (words := self.prospect(ghost)):
                self._say(words, places.cards[ghost.move.panel], good=True)

    def prospect(self, ghost: Ghost) -> str:
        """What a legal ghost would earn."""
        return prospect(self._table.model.view.board, Piece(ghost.move.panel, ghost.move.cells))

    def refuse(self, reason: str, beside: QRectF) -> None:
        self._linger.stop()
        self._say(reason, beside, good=False)
        self._bubble.pop()

    def hush(self) -> None:
        self._linger.stop()
        self._bubble.dismiss()

    @property
    def said(self) -> str:
        return "".join(self._bubble.lines)

    def _explain(self) -> None:
        if self._shown and self._shown.refusal:
            self._say(str(self._shown.refusal), self._table.places.cards[self._shown.move.panel], good=False)

    def _say(self, text: str, beside: QRectF, good: bool) -> None:
        """On a panel or the console it replaces the heading, where it hides no cell or button."""
        places = self._table.places
        if beside in (*places.cards, places.console):
            heading = QRectF(beside.left(), beside.top(), beside.width(), HEADER)
            box = heading.adjusted(34, 2, -50, -2) if good else heading.adjusted(-2, -6, 2, 2)
            if good and text_width(text, 13, bold=True) > box.width() - 16:
                box = heading.adjusted(-2, -6, 2, 2)
            if self._table.model.first_step:  # Room for larger type.
                box = heading.adjusted(-2, -8, 2, 10)
            self._bubble.cover(box, text, GAIN if good else REFUSAL)
        else:
            self._bubble.point_at(beside, [text], REFUSAL)


def _paint_ghost(box: PanelBox, ghost: Ghost, style: Style, painter: QPainter) -> None:
    cells, colours = ghost.move.cells, style.panels[box.panel.index]
    shape = outline(cells, 0.04, 0.16)
    with frame(painter, box.origin, box.cell):
        if box.panel.falls:
            for column, row in dict(reversed(cells_of(cells))).items():
                trail = QRectF(column + 0.12, 0, 0.76, row)
                painter.fillRect(
                    trail, downwards(trail, faded(colours.bright, 0.1), faded(colours.bright, 0.59))
                )
        if ghost.refusal:
            draw(painter, shape, faded("#e9e6ee", 0.76))
            dashed(painter, shape, _REFUSED, 0.08)
            for x, y in cells_of(cells):
                cross(painter, QRectF(x + 0.38, y + 0.38, 0.24, 0.24), _REFUSED, 0.07)
            return
        draw(painter, shape, None, WHITE, 0.24)
        painter.setOpacity(0.55)
        paint_piece(painter, cells, QPointF(), 1, box.panel.index, style)
        painter.setOpacity(1)
        draw(painter, shape, None, INK, 0.09)


def _paint_loose(figure: int, panel: int | None, style: Style, painter: QPainter) -> None:
    painter.setOpacity(0.88)
    if panel is not None:
        paint_piece(painter, figure, QPointF(), _LOOSE_CELL, panel, style)
        return
    with frame(painter, QPointF(), _LOOSE_CELL):
        draw(painter, outline(figure, 0.04, 0.16), WHITE, INK, 0.08)
