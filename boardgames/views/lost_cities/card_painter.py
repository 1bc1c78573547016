"""Paints a card at any size, for the table, the thumbnails and the help pages."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from boardgames.engine.lost_cities.cards import NUMBERS, Card
from boardgames.views.lost_cities.art import CANVAS, STYLES, paint_destination, paint_picture, paint_symbol

ASPECT = 0.75  # Width over height.
INDEX_SHARE = 0.44  # Of the width: what must stay uncovered for the number and the symbol to be read.
CORNER_SHARE = 0.085

_CREAM = QColor("#fbf5e4")
_BORDER = 10
_BANNER = QRectF(0, 0, CANVAS.width() * INDEX_SHARE - 4, 252)


def paint_card(painter: QPainter, rect: QRectF, card: Card | None, mirrored: bool = False) -> None:
    """Paints the back for None. A mirrored card has its number on the right, for rows that grow leftwards."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / CANVAS.width(), rect.height() / CANVAS.height())
    flip = QTransform(-1, 0, 0, 1, CANVAS.width(), 0) if mirrored else QTransform()
    radius = CANVAS.width() * CORNER_SHARE
    outline, window = QPainterPath(), QPainterPath()
    outline.addRoundedRect(CANVAS, radius, radius)
    window.addRoundedRect(CANVAS.adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER), radius - 8, radius - 8)

    painter.save()
    painter.setTransform(flip, True)
    # Clipping isn't antialiased, so the cut is hidden under the middle of the border.
    painter.setClipPath(_inset(radius), Qt.ClipOperation.IntersectClip)
    if card is None:
        paint_picture(painter, CANVAS, "back")
    else:
        _paint_face(painter, card)
    painter.restore()

    outline.addPath(window)
    painter.fillPath(outline, _CREAM)
    if card is not None:
        _paint_index(painter, flip.mapRect(_BANNER.adjusted(_BORDER, 0, 0, 0)), card)
    painter.restore()


def _inset(radius: float) -> QPainterPath:
    path, half = QPainterPath(), _BORDER / 2
    path.addRoundedRect(CANVAS.adjusted(half, half, -half, -half), radius - half, radius - half)
    return path


def _paint_face(painter: QPainter, card: Card) -> None:
    if card.is_wager:
        paint_destination(painter, card.suit, None)
        paint_picture(painter, CANVAS, "wager")
    else:
        paint_destination(painter, card.suit, NUMBERS.index(card.rank) / (len(NUMBERS) - 1))
    right, bottom = _BANNER.right(), _BANNER.bottom()
    banner = QPainterPath(QPointF(0, 0))
    for x, y in ((right, 0), (right, bottom - 26), ((right + _BORDER) / 2, bottom), (0, bottom - 30)):
        banner.lineTo(x, y)
    painter.fillPath(banner.translated(5, 7), QColor(0, 0, 0, 60))
    colour = QColor(STYLES[card.suit].banner)
    shade = QLinearGradient(0, 0, 0, bottom)
    shade.setColorAt(0, colour)
    shade.setColorAt(1, colour.darker(112))
    painter.setBrush(shade)
    painter.setPen(QPen(_CREAM, 4))
    painter.drawPath(banner)


def _paint_index(painter: QPainter, banner: QRectF, card: Card) -> None:
    ink, middle = QColor(STYLES[card.suit].ink), banner.center().x()
    if card.is_wager:
        painter.setPen(QPen(ink, 19, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        for slope in (-27, 27):
            painter.drawLine(QPointF(middle - 27, 74 - slope), QPointF(middle + 27, 74 + slope))
    else:
        font = QFont("Pretendard")
        font.setBold(True)
        font.setPixelSize(132)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, -8)
        numeral = QPainterPath()
        numeral.addText(0, 0, font, str(card.rank))
        bounds = numeral.boundingRect()
        squeeze = min(1.0, (banner.width() - 18) / bounds.width())
        place = QTransform().translate(middle, 74).scale(squeeze, 1)
        painter.fillPath(place.map(numeral.translated(-bounds.center())), ink)
    paint_symbol(painter, QRectF(middle - 38, 142, 76, 76), card.suit, ink)
