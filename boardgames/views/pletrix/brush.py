"""Small things that every part of the table paints."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from boardgames.engine.pletrix.board import ERROR_BOXES
from boardgames.views.common import theme
from boardgames.views.pletrix.places import grown
from boardgames.views.pletrix.sheet.pen import (
    LEFT,
    circle,
    draw,
    rounded,
    strokes,
    wrapped,
    write,
    write_centred,
)

RADIUS = 12
GLOW = 10  # How far a glow reaches beyond its box.
MARK = "#5ef2e0"  # The move that a hint, a lesson or a review points out.


def faded(colour: str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def downwards(box: QRectF, top: QColor | str, bottom: QColor | str) -> QBrush:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return QBrush(gradient)


def glass(painter: QPainter, box: QRectF, edge: str | None = None, radius: float = RADIUS) -> None:
    """A dark pane through which space still shows."""
    fill = downwards(box, faded("#1f2650", 222), faded("#131735", 228))
    draw(painter, rounded(box, radius), fill, edge or faded("#b9c4ff", 52), 2 if edge else 1)


def glow(painter: QPainter, box: QRectF, colour: str, radius: float = RADIUS) -> None:
    for reach in range(1, GLOW):
        alpha = round(150 * (1 - reach / GLOW) ** 2)
        draw(painter, rounded(grown(box, reach), radius + reach), None, faded(colour, alpha), 1.2)
    draw(painter, rounded(grown(box, 1), radius + 1), None, colour, 3.5 if colour == MARK else 2.5)
    if colour == MARK:  # An arrow tells this ring from the others without colour.
        x, y = box.center().x(), box.bottom()
        draw(painter, strokes((x, y - 5, x + 13, y + 8, x - 13, y + 8, x, y - 5)), MARK, theme.INK, 1.5)


def dashed(painter: QPainter, path: QPainterPath, colour: QColor | str, width: float) -> None:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([2.2, 1.6])
    painter.strokePath(path, pen)


def cross(painter: QPainter, box: QRectF, colour: QColor | str, width: float) -> None:
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    draw(painter, strokes((left, top, right, bottom), (right, top, left, bottom)), None, colour, width)


def error_boxes(painter: QPainter, right: QPointF, side: float, errors: int) -> None:
    """`right` is the middle of the last box's right edge."""
    for index in range(ERROR_BOXES):
        box = QRectF(
            right.x() - side - (ERROR_BOXES - 1 - index) * side * 1.22, right.y() - side / 2, side, side
        )
        marked = index < errors
        draw(
            painter,
            rounded(box, side / 4),
            theme.BAD if marked else None,
            theme.BAD if marked else theme.MUTED,
            side / 12,
        )
        if marked:
            cross(painter, grown(box, -side * 0.27), theme.INK, side / 7)


def write_lines(
    painter: QPainter,
    lines: Sequence[str],
    box: QRectF,
    size: float,
    colour: str,
    bold: bool = False,
    align: float = LEFT,
) -> None:
    """Centred between the top and the bottom of the box."""
    step = size * 1.32
    top = box.center().y() - step * len(lines) / 2
    for index, line in enumerate(lines):
        write(
            painter,
            line,
            QRectF(box.left(), top + index * step, box.width(), step),
            size,
            colour,
            bold=bold,
            align=align,
        )


def paragraph(
    painter: QPainter,
    text: str,
    box: QRectF,
    size: float,
    colour: str,
    align: float = LEFT,
    bold: bool = False,
) -> None:
    """Shrinks until it fits."""
    while len(lines := wrapped(text, box.width(), size, bold)) * size * 1.32 > box.height() and size > 8:
        size -= 0.5
    write_lines(painter, lines, box, size, colour, bold, align)


def count_badge(painter: QPainter, centre: QPointF, count: int, radius: float = 10) -> None:
    draw(painter, circle(centre.x(), centre.y(), radius), theme.GOLD, theme.INK, 1.5)
    write_centred(painter, str(count), centre, radius * 1.35, radius * 1.6, theme.INK)
