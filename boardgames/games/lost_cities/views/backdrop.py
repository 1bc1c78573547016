"""The empty table: a panorama for each destination, with its discard pile's place in the middle."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from boardgames.games.lost_cities.engine.cards import SUIT_NAMES
from boardgames.games.lost_cities.views.art import STYLES, paint_symbol
from boardgames.games.lost_cities.views.layout import Layout
from boardgames.views.common import theme
from boardgames.views.common.art import svg
from boardgames.views.common.boxes import around
from boardgames.views.common.drawing import faded, plate, rounded
from boardgames.views.common.lettering import write_title

_CORNER = 12
_DEEP = "#0c111b"


def paint_backdrop(painter: QPainter, table: QRectF, layout: Layout) -> None:
    painter.fillRect(table.adjusted(0, 0, 2, 2), QColor(theme.NIGHT))
    for suit in layout.suits:
        paint_lane(painter, layout.lane(suit), suit, _CORNER)
    first, last = (layout.discard_slot(layout.suits[end]) for end in (0, -1))
    plate(painter, first.united(last).adjusted(-5, -2, 5, 2), 0, theme.NIGHT)
    for suit in layout.suits:
        _paint_discard_slot(painter, layout.discard_slot(suit), suit)
    shelf = QRectF(QPointF(0, layout.prompt.center().y()), table.bottomRight() + QPointF(2, 2))
    shade = QLinearGradient(shelf.topLeft(), shelf.bottomLeft())
    shade.setColorAt(0, QColor(theme.NIGHT))
    shade.setColorAt(1, QColor("#232f47"))
    painter.fillRect(shelf, shade)
    if not layout.shared:
        plate(painter, layout.draw_pile_card(0), 8, faded(_DEEP, 0.5), theme.LINE, 1.5, dash=True)


def paint_lane(painter: QPainter, lane: QRectF, suit: str, corner: float) -> None:
    panorama = svg(f"lost_cities/{STYLES[suit].picture}-lane.svg")
    size = panorama.viewBoxF().size()
    size *= max(lane.width() / size.width(), lane.height() / size.height())
    picture = around(lane.center(), size.width(), size.height())
    picture.moveBottom(lane.bottom())
    outline = rounded(lane, corner)
    # Dimmed so that the cards stand out, and darker still under the scores.
    dusk = QLinearGradient(lane.topLeft(), lane.topRight())
    for stop, opacity in ((0, 0.88), (0.07, 0.84), (0.15, 0.46), (0.4, 0.56), (0.5, 0.66)):
        dusk.setColorAt(stop, faded(_DEEP, opacity))
        dusk.setColorAt(1 - stop, faded(_DEEP, opacity))
    painter.save()
    painter.setClipPath(outline)
    panorama.render(painter, picture)
    painter.fillRect(lane, dusk)
    painter.restore()
    painter.strokePath(outline, QPen(QColor(theme.NIGHT), 2))
    plate(painter, lane.adjusted(0.5, 0.5, -0.5, -0.5), corner, None, faded(STYLES[suit].bright, 0.22))


def _paint_discard_slot(painter: QPainter, slot: QRectF, suit: str) -> None:
    bright = STYLES[suit].bright
    plate(painter, slot.adjusted(0, 1, 0, -1), 9, faded(_DEEP, 0.8))
    plate(painter, slot.adjusted(0, 1, 0, -1), 9, faded(bright, 0.1), faded(bright, 0.6), 1.2)
    paint_symbol(painter, around(slot.center() - QPointF(0, 9), 28, 28), suit, faded(bright, 0.85))


def paint_suit_name(painter: QPainter, slot: QRectF, suit: str) -> None:
    """Under the symbol of an empty discard pile."""
    line = around(slot.center() + QPointF(0, 19), slot.width() - 8, 18)
    write_title(painter, str(SUIT_NAMES[suit]), line, 13, STYLES[suit].bright)
