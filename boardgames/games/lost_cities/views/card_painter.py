"""Paints a card at any size, for the table, the thumbnails and the help pages."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from boardgames.games.lost_cities.engine.cards import NUMBERS, Card
from boardgames.games.lost_cities.views.art import (
    CANVAS,
    STYLES,
    paint_destination,
    paint_picture,
    paint_symbol,
)
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import faded, frame, halo, rounded

ASPECT = 0.75  # Width over height.
INDEX_SHARE = 0.44  # Of the width: what must stay uncovered for the number and the symbol to be read.
NUMERAL_SHARE = 0.33  # Of the height: the size of the number's font.
CORNER_SHARE = 0.064  # Of the height.

_CREAM = QColor("#fbf5e4")
_BORDER = 10
_BANNER = QRectF(_BORDER, 0, CANVAS.width() * INDEX_SHARE - _BORDER - 4, 252)


def paint_card(
    painter: QPainter, rect: QRectF, card: Card | None, mirrored: bool = False, index_zoom: float = 1
) -> None:
    """Paints the back for None.

    A mirrored card has its number on the right, for rows that grow leftwards. On a small card, an
    `index_zoom` of up to 1.5 enlarges the number and crops the picture. The card may be that much wider.
    """
    unit = rect.height() / CANVAS.height()
    face = QRectF(0, 0, rect.width() / unit, CANVAS.height())
    flip = QTransform(-1, 0, 0, 1, face.width(), 0) if mirrored else QTransform()
    enlarge = QTransform.fromScale(index_zoom, index_zoom)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(unit, unit)

    painter.save()
    # Clipping isn't antialiased, so the cut is hidden under the middle of the border.
    painter.setClipPath(_outline(face, _BORDER / 2), Qt.ClipOperation.IntersectClip)
    if card is None:
        paint_picture(painter, face, "back")
    else:
        painter.setTransform(enlarge * flip, True)
        _paint_scene(painter, card, cropped=CANVAS.height() * (1 - 1 / index_zoom))
        _paint_banner(painter, card.suit)
    painter.restore()

    border = _outline(face, 0)
    border.addPath(_outline(face, _BORDER))
    painter.fillPath(border, _CREAM)
    if card is not None:
        painter.translate((enlarge * flip).mapRect(_BANNER).center().x(), 0)
        painter.setTransform(enlarge, True)
        _paint_index(painter, card)
    painter.restore()


def _outline(face: QRectF, inset: float) -> QPainterPath:
    return rounded(grown(face, -inset), face.height() * CORNER_SHARE - inset)


def _paint_scene(painter: QPainter, card: Card, cropped: float) -> None:
    painter.save()
    painter.translate(0, -cropped * 0.62)
    if card.is_wager:
        paint_destination(painter, card.suit, None)
        painter.fillRect(CANVAS, faded(STYLES[card.suit].banner, 0.45))
        paint_picture(painter, CANVAS, "wager")
    else:
        paint_destination(painter, card.suit, NUMBERS.index(card.rank) / (len(NUMBERS) - 1))
    painter.restore()


def _paint_banner(painter: QPainter, suit: str) -> None:
    right, bottom = _BANNER.right(), _BANNER.bottom()
    banner = QPainterPath(QPointF(0, 0))
    for x, y in ((right, 0), (right, bottom - 26), (_BANNER.center().x(), bottom), (0, bottom - 30)):
        banner.lineTo(x, y)
    painter.fillPath(banner.translated(5, 7), QColor(0, 0, 0, 60))
    colour = QColor(STYLES[suit].banner)
    shade = QLinearGradient(0, 0, 0, bottom)
    shade.setColorAt(0, colour)
    shade.setColorAt(1, colour.darker(110))
    painter.setBrush(shade)
    painter.setPen(QPen(_CREAM, 4))
    painter.drawPath(banner)


def _paint_index(painter: QPainter, card: Card) -> None:
    """Centred on x = 0."""
    ink, middle = QColor(STYLES[card.suit].ink), 74
    if card.is_wager:
        painter.setPen(QPen(ink, 19, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        for slope in (-27, 27):
            painter.drawLine(QPointF(-27, middle - slope), QPointF(27, middle + slope))
    else:
        font = theme.font(CANVAS.height() * NUMERAL_SHARE, bold=True)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, -8)
        numeral = QPainterPath()
        numeral.addText(0, 0, font, str(card.rank))
        bounds = numeral.boundingRect()
        squeeze = min(1.0, (_BANNER.width() - 18) / bounds.width())
        place = QTransform().translate(0, middle).scale(squeeze, 1)
        painter.fillPath(place.map(numeral.translated(-bounds.center())), ink)
    paint_symbol(painter, QRectF(-38, 142, 76, 76), card.suit, ink)


def paint_fan(painter: QPainter, room: QRectF, suits: str) -> None:
    """One card of each suit, as a picture for New Game."""
    height = min(120, room.height() * 0.8)
    box, radius = QRectF(-height * ASPECT / 2, 3 - height * 8, height * ASPECT, height), height * 8
    for position, suit in enumerate(suits):
        with frame(painter, QPointF(room.center().x(), radius)):
            painter.rotate((position - (len(suits) - 1) / 2) * 4.8)
            halo(painter, box, height * CORNER_SHARE, "#000000", 3, 0.6)
            paint_card(painter, box, Card(suit, 5 + position))
