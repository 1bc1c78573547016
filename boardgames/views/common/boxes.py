"""Rectangles: around a point, grown, cut and divided."""

from PySide6.QtCore import QPointF, QRectF


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)


def square(centre: QPointF, side: float) -> QRectF:
    return around(centre, side, side)


def cut_top(rect: QRectF, height: float, gap: float = 0.0) -> QRectF:
    """Takes a strip off `rect`."""
    strip = QRectF(rect.left(), rect.top(), rect.width(), height)
    rect.setTop(strip.bottom() + gap)
    return strip


def cut_bottom(rect: QRectF, height: float, gap: float = 0.0) -> QRectF:
    strip = QRectF(rect.left(), rect.bottom() - height, rect.width(), height)
    rect.setBottom(strip.top() - gap)
    return strip


def cut_left(rect: QRectF, width: float, gap: float = 0.0) -> QRectF:
    strip = QRectF(rect.left(), rect.top(), width, rect.height())
    rect.setLeft(strip.right() + gap)
    return strip


def cut_right(rect: QRectF, width: float) -> QRectF:
    strip = QRectF(rect.right() - width, rect.top(), width, rect.height())
    rect.setRight(strip.left())
    return strip


def columns(rect: QRectF, count: int, gap: float = 0.0) -> list[QRectF]:
    width = (rect.width() - gap * (count - 1)) / count
    return [QRectF(rect.left() + n * (width + gap), rect.top(), width, rect.height()) for n in range(count)]


def rows(rect: QRectF, count: int, gap: float = 0.0) -> list[QRectF]:
    height = (rect.height() - gap * (count - 1)) / count
    return [QRectF(rect.left(), rect.top() + n * (height + gap), rect.width(), height) for n in range(count)]
