"""A dot for each game, and the trend through them. The pointer or the arrow keys pick out a game."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from boardgames.app.history.wording import day
from boardgames.host.names import points
from boardgames.household.statistics import trend
from boardgames.language import tr
from boardgames.storage.entry import Entry
from boardgames.views.common import theme
from boardgames.views.common.axis import Axis
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.lettering import CENTRE, RIGHT, paragraph, text_width, write, write_title
from boardgames.views.common.widgets import announce

_LINE_POINTS = 120
_MOST_DOTS = 800  # More would only overlap, and be slow to paint.


class TrendChart(QWidget):
    def __init__(
        self,
        name: str,
        colour: str,
        when_empty: str,
        decimals: int = 0,
        is_running: bool = False,
        is_exact: bool = False,
    ) -> None:
        """An exact figure is its own trend. So is a running one, such as a rating, which needs no zero."""
        super().__init__(mouseTracking=True)
        self.setAccessibleName(name)
        self.values: list[float] = []
        self.picked: int | None = None
        self._entries: list[Entry] = []
        self._trend: list[float] = []
        self._is_running, self._is_exact = is_running, is_running or is_exact
        self.colour, self._when_empty, self._decimals = colour, when_empty, decimals

    def show_games(self, games: Sequence[tuple[Entry, float]]) -> None:
        """The oldest first."""
        self._entries, self.values = [entry for entry, _ in games], [value for _, value in games]
        span = len(games) // 8 + 3 if len(games) > 5 and not self._is_exact else 1
        # A second pass takes the jitter out of the line.
        self._trend = trend(trend(self.values, span), span // 2 + 1)
        self.picked = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if games else Qt.FocusPolicy.NoFocus)
        self.setAccessibleDescription(self._in_words())
        self.update()

    def _in_words(self) -> str:
        if not self.values:
            return self._when_empty
        first, last = (points(self._trend[end], decimals=self._decimals) for end in (0, -1))
        return tr(
            "The trend runs from {first} to {last}. The arrow keys read each game.", first=first, last=last
        )

    def caption(self, index: int) -> str:
        return f"{points(self.values[index], decimals=self._decimals)} · {day(self._entries[index])}"

    def sizeHint(self) -> QSize:
        return QSize(300, 120)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(46, 10, -12, -24)

    def _x(self, index: int) -> float:
        plot, last = self._plot().adjusted(8, 0, -8, 0), len(self.values) - 1
        return plot.left() + plot.width() * (index / last if last else 0.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.FOCUS), 1.5))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            if self.values:
                self._paint_chart(painter)
            else:
                paragraph(painter, self._when_empty, grown(QRectF(self.rect()), -18), 14, theme.MUTED, CENTRE)

    def _paint_chart(self, painter: QPainter) -> None:
        plot, count = self._plot(), len(self.values)
        most = max(4, round(plot.height() / 50))
        low, high = min(self.values), max(self.values)
        low, high = (low - 20, high + 20) if self._is_running else (min(0, low), max(0, high))
        axis = Axis(plot, low, high, most, 0.1 if self._decimals else 5)
        first, width = self._x(0), self._x(count - 1) - self._x(0)

        def at(index: int, value: float) -> QPointF:
            return QPointF(first + width * index / max(1, count - 1), axis.y_of(value))

        axis.paint(painter)
        dates = QRectF(plot.left(), plot.bottom() + 4, plot.width(), 18)
        oldest, newest = day(self._entries[0]), day(self._entries[-1])
        write(painter, newest, dates, 12, theme.MUTED, align=CENTRE if oldest == newest else RIGHT)
        if oldest != newest:
            write(painter, oldest, dates, 12, theme.MUTED)

        sampled = [*range(0, count - 1, count // _LINE_POINTS + 1), count - 1]
        line = [at(index, self._trend[index]) for index in sampled]
        self._paint_glow(painter, line, plot.bottom())
        dots = range(count - 1, -1, -(count // _MOST_DOTS + 1))
        room = math.sqrt(plot.width() * plot.height() / len(dots))  # Crowded dots get smaller and fainter.
        painter.setPen(self._pen(min(8, max(2.5, room / 5)), min(0.9, max(0.25, room / 55))))
        painter.drawPoints(QPolygonF([at(index, self.values[index]) for index in dots]))
        painter.setPen(self._pen(2.5, 1))
        painter.drawPolyline(line)
        if self.picked is not None:
            self._paint_picked(painter, at(self.picked, self.values[self.picked]), self.caption(self.picked))

    def _pen(self, width: float, opacity: float) -> QPen:
        pen = QPen(faded(self.colour, opacity), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def _paint_glow(self, painter: QPainter, line: list[QPointF], floor: float) -> None:
        glow = QLinearGradient(0, min(point.y() for point in line), 0, floor)
        glow.setStops([(0.0, faded(self.colour, 0.2)), (1.0, faded(self.colour, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawPolygon([QPointF(line[0].x(), floor), *line, QPointF(line[-1].x(), floor)])

    def _paint_picked(self, painter: QPainter, point: QPointF, caption: str) -> None:
        painter.setPen(QPen(QColor(theme.TEXT), 2))
        painter.setBrush(QColor(self.colour))
        painter.drawEllipse(point, 5, 5)
        tag = QRectF(0, point.y() + (12 if point.y() < 42 else -38), text_width(caption, 13, True) + 18, 26)
        tag.moveLeft(max(4, min(point.x() - tag.width() / 2, self.width() - tag.width() - 4)))
        plate(painter, tag, 7, theme.TEXT)
        write_title(painter, caption, tag, 13, theme.INK)

    def _pick(self, index: int | None) -> None:
        self.picked = None if index is None or not self.values else min(max(index, 0), len(self.values) - 1)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last = len(self.values) - 1
        share = (event.position().x() - self._x(0)) / ((self._x(last) - self._x(0)) or 1)
        self._pick(round(share * last))

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._pick(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._pick(len(self.values))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count, key = len(self.values), Qt.Key
        page = count // 10 + 1
        steps: dict[int, int] = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Home: -count, key.Key_End: count}
        steps |= {key.Key_PageUp: -page, key.Key_PageDown: page}
        if event.key() not in steps or not count:
            super().keyPressEvent(event)
            return
        self._pick((count if self.picked is None else self.picked) + steps[event.key()])
        announce(self, self.caption(self.picked or 0))
