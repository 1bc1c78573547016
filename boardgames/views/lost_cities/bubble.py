"""A note that points at a place: the arithmetic of an expedition, or why a move was refused."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from boardgames.views.common import theme
from boardgames.views.common.table_view import TableView
from boardgames.views.lost_cities.ink import around, halo, plate
from boardgames.views.lost_cities.sprite import BUBBLES, Sprite

_PADDING, _TAIL, _WIDEST, _SIZE = 13, 9, 600, 17
_FLAGS = int(Qt.AlignmentFlag.AlignHCenter) | Qt.TextFlag.TextWordWrap


class Bubble(Sprite):
    def __init__(self, table: TableView, colour: str) -> None:
        super().__init__(table, BUBBLES, bleed=_TAIL + 6)
        self.lines: tuple[str, ...] = ()
        self._colour = colour

    def point_at(self, target: QRectF, lines: Sequence[str]) -> None:
        """The first line is bold."""
        self.lines = tuple(lines)
        sizes = [_measure(line, bold=not number) for number, line in enumerate(lines)]
        width = max(size.width() for size in sizes) + 2 * _PADDING + 2
        height = sum(size.height() + 2 for size in sizes) + _PADDING + 2
        below = target.top() - height - _TAIL < 4
        left = min(max(6, target.center().x() - width / 2), self._table.sceneRect().width() - 6 - width)
        box = QRectF(left, target.bottom() + _TAIL if below else target.top() - _TAIL - height, width, height)
        tail = min(max(20, target.center().x() - left), width - 20)
        self.display(box, _paint, self.lines, self._colour, tail, below)


def _measure(line: str, bold: bool) -> QRectF:
    return QFontMetricsF(theme.font(_SIZE, bold)).boundingRect(QRectF(0, 0, _WIDEST, 0), _FLAGS, line)


def _paint(
    painter: QPainter, box: QRectF, lines: tuple[str, ...], colour: str, tail: float, below: bool
) -> None:
    halo(painter, box.translated(0, 2), 10, "#000000", 7, 0.7)
    plate(painter, box, 10, colour)
    painter.save()
    painter.translate(tail, 0 if below else box.height())
    painter.rotate(45)
    plate(painter, around(QPointF(), 13, 13), 2, colour)
    painter.restore()
    painter.setPen(QColor(theme.INK))
    top = _PADDING / 2 + 2
    for number, line in enumerate(lines):
        height = _measure(line, bold=not number).height()
        painter.setFont(theme.font(_SIZE, bold=not number))
        painter.drawText(QRectF(_PADDING, top, box.width() - 2 * _PADDING, height), _FLAGS, line)
        top += height + 2
