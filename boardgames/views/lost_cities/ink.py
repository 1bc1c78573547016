"""The few strokes from which the table's labels and plates are made."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from boardgames.views.common import theme

LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter

ADVICE = "#6ff0d8"  # Hints, the tutorial's next move and a review's better one.


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def text_width(text: str, pixels: float, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(pixels, bold)).horizontalAdvance(text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: float,
    colour: str | QColor = theme.TEXT,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line that shrinks by up to a fifth to fit, and then ends in an ellipsis."""
    wanted = text_width(text, pixels, bold)
    font = theme.font(int(pixels * max(0.8, min(1, box.width() / max(1, wanted)))), bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, int(align | Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip, fitted)


def plate(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | QColor | None = None,
    width: float = 1,
    dashed: bool = False,
) -> None:
    pen = QPen(Qt.PenStyle.NoPen) if edge is None else QPen(QColor(edge), width)
    if dashed:
        pen.setDashPattern([2.6, 2.2])
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def halo(painter: QPainter, box: QRectF, radius: float, colour: str, reach: int, strength: float) -> None:
    """A soft glow or shadow around the box."""
    for spread in range(reach, 0, -1):
        plate(painter, grown(box, spread), radius + spread, faded(colour, strength / reach))


def pill(
    painter: QPainter, centre: QPointF, text: str, pixels: float, fill: str, ink: str = theme.INK
) -> None:
    height = pixels * 1.5
    box = around(centre, max(height, text_width(text, pixels, True) + pixels), height)
    plate(painter, box, height / 2, fill, theme.NIGHT, 1.5)
    write(painter, box, text, pixels, ink, bold=True)


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)
