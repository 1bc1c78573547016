"""A note on a table: what something means, what a move would earn, or why it was refused."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_top
from boardgames.views.common.drawing import draw, halo, rounded, strokes
from boardgames.views.common.lettering import CENTRE, LINE_SPACING, paragraph, text_width, wrapped
from boardgames.views.common.sprite import BUBBLES, Sprite
from boardgames.views.common.table_view import TableView

_PADDING, _TAIL, _WIDEST = 9, 9, 600
_READ_MS = 4000


class Tone(NamedTuple):
    fill: str
    edge: str
    ink: str


NOTE = Tone(theme.PAPER, theme.PAPER, theme.INK)
GAIN = Tone("#161a3a", theme.GOLD, theme.GOLD)
REFUSAL = Tone("#8f1d22", "#ffd9d4", "#ffffff")


class Bubble(Sprite):
    def __init__(self, table: TableView[Any], text_size: float) -> None:
        super().__init__(table, BUBBLES, bleed=_TAIL + 6)
        self.lines: tuple[str, ...] = ()
        self._size = text_size
        self._expiry = QTimer(table, singleShot=True, interval=_READ_MS)
        self._expiry.timeout.connect(lambda: self.dismiss())

    def point_at(self, target: QRectF, lines: Sequence[str], tone: Tone = NOTE) -> None:
        """Above the target if there is room, and else below. The first line is bold."""
        blocks = [wrapped(line, _WIDEST, self._size, not number) for number, line in enumerate(lines)]
        width = max(text_width(row, self._size, not n) for n, rows in enumerate(blocks) for row in rows)
        heights = tuple(len(rows) * self._size * LINE_SPACING + 1 for rows in blocks)
        width, height = width + 2 * _PADDING + 8, sum(heights) + 2 * _PADDING
        below = target.top() - height - _TAIL < 4
        left = min(max(6, target.center().x() - width / 2), self._table.sceneRect().width() - 6 - width)
        box = QRectF(left, target.bottom() + _TAIL if below else target.top() - _TAIL - height, width, height)
        tail = QPointF(
            min(max(20, target.center().x() - left), width - 20), -_TAIL if below else height + _TAIL
        )
        self._say(box, tuple(lines), heights, tone, tail)

    def cover(self, box: QRectF, text: str, tone: Tone) -> None:
        """In the place of something that can be spared for a moment."""
        self._say(box, (text,), (box.height() - 2,), tone, None)

    def pop(self) -> None:
        """Draws the eye, and goes away by itself once it has been read."""
        self._expiry.start()
        self._table.animate(self, 260, lambda share: self.pose(scale=1.1 - 0.1 * share if share < 1 else 1))

    def dismiss(self) -> None:
        self._expiry.stop()
        self.lines = ()
        self.hide()

    def _say(self, box: QRectF, lines: tuple[str, ...], *look: object) -> None:
        self._expiry.stop()
        self.lines = lines
        self.display(box, _paint, lines, self._size, *look)


def _paint(
    painter: QPainter,
    box: QRectF,
    lines: Sequence[str],
    size: float,
    heights: Sequence[float],
    tone: Tone,
    tail: QPointF | None,
) -> None:
    shape = rounded(box, 10)
    if tail is not None:
        x, middle, y = tail.x(), box.center().y(), tail.y()
        base = y + (_TAIL + 2 if y < middle else -_TAIL - 2)
        shape = shape.united(strokes((x - 11, base, x, y, x + 11, base, x - 11, base)))
        halo(painter, box.translated(0, 2), 10, "#000000", 7, 0.7)
    draw(painter, shape, tone.fill, tone.edge, 1.5)
    room = box.adjusted(8, (box.height() - sum(heights)) / 2, -8, 0)
    for number, (line, height) in enumerate(zip(lines, heights, strict=True)):
        paragraph(painter, line, cut_top(room, height), size, tone.ink, CENTRE, bold=not number)
