"""The figure that follows the pointer, and the bubble that says what it earns or why it can't go there."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from boardgames.engine.pletrix.cells import cells_of
from boardgames.engine.pletrix.moves import Verb
from boardgames.language import tr
from boardgames.models.pletrix.ghost import Ghost, panels_for, pivot
from boardgames.models.pletrix.turn import gains
from boardgames.models.pletrix.wording import gain_names
from boardgames.views.common import theme
from boardgames.views.pletrix import brush
from boardgames.views.pletrix.panel_cards import cells_box
from boardgames.views.pletrix.places import HEADER, grown
from boardgames.views.pletrix.sheet.figures import paint_piece
from boardgames.views.pletrix.sheet.layout import PanelBox
from boardgames.views.pletrix.sheet.pen import CENTRE, draw, frame, rounded, text_width
from boardgames.views.pletrix.sheet.shapes import bounds, outline
from boardgames.views.pletrix.sheet.style import INK, PANEL_COLOURS, WHITE
from boardgames.views.pletrix.stage import BUBBLE, GHOST, Picture, Stage

_REFUSED = "#b3261e"
_LOOSE_CELL = 20
_LINGER_MS = 420  # A ghost that is only passing over a bad place isn't told off.
_READ_MS = 4000


class GhostLayer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._ghost, self._loose = Picture(stage, GHOST), Picture(stage, BUBBLE)
        self._bubble = Picture(stage, BUBBLE)
        self._shown: Ghost | None = None
        self.said = ""
        self._linger = QTimer(stage, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._explain)
        self._expiry = QTimer(stage, singleShot=True, interval=_READ_MS)
        self._expiry.timeout.connect(self.hush)

    def refresh(self, pointer: QPointF | None) -> None:
        """Away from the panels where it may go, the figure hangs from the pointer without snapping."""
        model, places = self._stage.model, self._stage.places
        ghost, hand = model.ghost, model.hand
        if ghost and hand and ghost.move.panel not in panels_for(model.state, hand):
            ghost = None
        if ghost:
            box = places.panels[ghost.move.panel]
            area = cells_box(box, ghost.move.cells)
            area.setTop(box.grid.top() if box.panel.falls else area.top())
            self._ghost.depict(grown(area, 5), ghost, partial(_paint_ghost, box, ghost))
        else:
            self._ghost.hide()
        if hand and model.state.held and pointer and model.acting and not ghost:
            panel = model.state.held.panel if hand.verb == Verb.DRAW else None
            span = QRectF(QPointF(), QRectF(bounds(hand.figure)).size() * _LOOSE_CELL)
            self._loose.depict(
                grown(span, 3), (hand.figure, panel), partial(_paint_loose, hand.figure, panel)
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
        game = self._stage.model.state
        earned = gains(game.board, game.play(ghost.move).board)
        return tr("Earns {bonuses}", bonuses=gain_names(earned)) if earned else ""

    def refuse(self, reason: str, beside: QRectF) -> None:
        self._linger.stop()
        self._say(reason, beside, good=False)
        self._expiry.start()
        self._stage.animate(
            "refusal",
            260,
            lambda progress: self._bubble.pose(scale=1.1 - 0.1 * progress if progress < 1 else 1),
        )

    def hush(self) -> None:
        self._linger.stop()
        self._expiry.stop()
        self._bubble.hide()
        self.said = ""

    def _explain(self) -> None:
        if self._shown and self._shown.refusal:
            self._say(str(self._shown.refusal), self._stage.places.cards[self._shown.move.panel], good=False)

    def _say(self, text: str, beside: QRectF, good: bool) -> None:
        """On a panel or the console it replaces the heading, where it hides no cell or button."""
        places = self._stage.places
        if beside in (*places.cards, places.console):
            heading = QRectF(beside.left(), beside.top(), beside.width(), HEADER)
            box = heading.adjusted(34, 2, -50, -2) if good else heading.adjusted(-2, -6, 2, 2)
            if good and text_width(text, 13, bold=True) > box.width() - 16:
                box = heading.adjusted(-2, -6, 2, 2)
        else:
            room = grown(places.whole, -6)
            box = QRectF(0, 0, min(380.0, text_width(text, 14, bold=True) + 30), 42)
            box.moveTop(beside.bottom() + 1)
            box.moveLeft(
                max(room.left(), min(beside.center().x() - box.width() / 2, room.right() - box.width()))
            )
        self.said = text
        self._bubble.depict(grown(box, 4), (text, good), partial(_paint_bubble, box, text, good))


def _paint_ghost(box: PanelBox, ghost: Ghost, painter: QPainter) -> None:
    cells, colours = ghost.move.cells, PANEL_COLOURS[box.panel.index]
    shape = outline(cells, 0.04, 0.16)
    with frame(painter, box.origin, box.cell):
        if box.panel.falls:
            for column, row in dict(reversed(cells_of(cells))).items():
                trail = QRectF(column + 0.12, 0, 0.76, row)
                painter.fillRect(
                    trail,
                    brush.downwards(trail, brush.faded(colours.bright, 25), brush.faded(colours.bright, 150)),
                )
        if ghost.refusal:
            draw(painter, shape, brush.faded("#e9e6ee", 195))
            brush.dashed(painter, shape, _REFUSED, 0.08)
            for x, y in cells_of(cells):
                brush.cross(painter, QRectF(x + 0.38, y + 0.38, 0.24, 0.24), _REFUSED, 0.07)
            return
        draw(painter, shape, None, WHITE, 0.24)
        painter.setOpacity(0.55)
        paint_piece(painter, cells, QPointF(), 1, box.panel.index)
        painter.setOpacity(1)
        draw(painter, shape, None, INK, 0.09)


def _paint_loose(figure: int, panel: int | None, painter: QPainter) -> None:
    painter.setOpacity(0.88)
    if panel is not None:
        paint_piece(painter, figure, QPointF(), _LOOSE_CELL, panel)
        return
    with frame(painter, QPointF(), _LOOSE_CELL):
        draw(painter, outline(figure, 0.04, 0.16), WHITE, INK, 0.08)


def _paint_bubble(box: QRectF, text: str, good: bool, painter: QPainter) -> None:
    draw(painter, rounded(box, 10), "#161a3a" if good else "#8f1d22", theme.GOLD if good else "#ffd9d4", 1.5)
    brush.paragraph(
        painter, text, box.adjusted(8, 1, -8, -1), 14, theme.GOLD if good else WHITE, CENTRE, bold=True
    )
