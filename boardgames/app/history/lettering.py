"""Lines of text for painted lists and charts."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from boardgames.views.common import theme

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


def text_width(text: str, pixels: float, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(pixels, bold)).horizontalAdvance(text) + 1


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: float,
    colour: str = theme.TEXT,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line, cut with an ellipsis if it is wider than the box. Returns the width that it took."""
    painter.setFont(theme.font(pixels, bold))
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
    return text_width(shown, pixels, bold)


def fill(painter: QPainter, box: QRectF, colour: str | QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)
