"""Shapes and fills at any scale, the same on a screen and on paper."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from boardgames.views.common.boxes import grown

Colour = str | QColor


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def downwards(box: QRectF, top: Colour, bottom: Colour) -> QBrush:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return QBrush(gradient)


@contextmanager
def frame(painter: QPainter, origin: QPointF, unit: float = 1.0) -> Iterator[None]:
    """Paints with (0, 0) at `origin` and lengths in `unit`, and leaves the painter as it was."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    painter.translate(origin)
    painter.scale(unit, unit)
    try:
        yield
    finally:
        painter.restore()


def draw(
    painter: QPainter,
    path: QPainterPath,
    fill: Colour | QBrush | None = None,
    line: Colour | None = None,
    width: float = 0.05,
) -> None:
    pen = QPen(Qt.PenStyle.NoPen)
    if line is not None:
        pen = QPen(QColor(line), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QBrush() if fill is None else QBrush(QColor(fill) if isinstance(fill, str) else fill))
    painter.drawPath(path)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def strokes(*lines: tuple[float, ...]) -> QPainterPath:
    """Each line is x, y, x, y and so on."""
    path = QPainterPath()
    for line in lines:
        path.moveTo(line[0], line[1])
        for x, y in zip(line[2::2], line[3::2], strict=True):
            path.lineTo(x, y)
    return path


def dashed(painter: QPainter, path: QPainterPath, colour: Colour, width: float) -> None:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([2.2, 1.6])
    painter.strokePath(path, pen)


def cross(painter: QPainter, box: QRectF, colour: Colour, width: float) -> None:
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    draw(painter, strokes((left, top, right, bottom), (right, top, left, bottom)), None, colour, width)


def plate(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: Colour | QBrush | None,
    edge: Colour | None = None,
    width: float = 1,
    dash: bool = False,
) -> None:
    """A rounded rectangle."""
    draw(painter, rounded(box, radius), fill, None if dash else edge, width)
    if dash and edge:
        dashed(painter, rounded(box, radius), edge, width)


def halo(painter: QPainter, box: QRectF, radius: float, colour: str, reach: int, strength: float) -> None:
    """A soft glow or shadow around the box."""
    for spread in range(reach, 0, -1):
        plate(painter, grown(box, spread), radius + spread, faded(colour, strength / reach))
