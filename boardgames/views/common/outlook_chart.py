"""The expected result after each move of a game, as a chart that can be clicked and dragged."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from boardgames.engine.review import Grade
from boardgames.views.common import theme
from boardgames.views.common.axis import Axis
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.grades import GRADE_COLOURS
from boardgames.views.common.lettering import write


class OutlookChart(QWidget):
    """Position `i` is the table after `i` moves, so `values[i]` is drawn at position `i + 1`."""

    picked = Signal(int)

    def __init__(self, moves: int, is_margin: bool, rounds: Sequence[int] = ()) -> None:
        """`rounds` are the positions at which to draw a faint line."""
        super().__init__()
        self._rounds = rounds
        self._moves = max(1, moves)
        self._is_margin = is_margin
        self._values: Sequence[float] = ()
        self._marks: Mapping[int, Grade] = {}
        self._caption = ""
        self._position = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(84)

    def show_values(
        self, values: Sequence[float], marks: Mapping[int, Grade], position: int, caption: str
    ) -> None:
        """`marks` are the positions in which a mistake was about to be made."""
        self._values, self._marks, self._position, self._caption = values, marks, position, caption
        self.setAccessibleDescription(caption)
        self.update()

    def x_of(self, position: int) -> float:
        return self._plot().left() + self._plot().width() * position / self._moves

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        near = [mark for mark in self._marks if abs(self.x_of(mark) - x) <= 5]
        self.picked.emit(min(near or range(self._moves + 1), key=lambda each: abs(self.x_of(each) - x)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, QRectF(self.rect()), 10, theme.PANEL)
            write(painter, self._caption, QRectF(plot.left(), 4, plot.width(), 16), 13, theme.MUTED)
            for start in self._rounds:
                painter.fillRect(
                    QRectF(self.x_of(start), plot.top(), 1, plot.height()), faded(theme.LINE, 0.55)
                )
            if self._values:
                self._paint_curve(painter, plot)
            x = self.x_of(self._position)
            painter.setPen(QPen(QColor(theme.GOLD), 2))
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(46, 24, -12, -10)

    def _paint_curve(self, painter: QPainter, plot: QRectF) -> None:
        extent = [*self._values, *((-10, 10) if self._is_margin else ())]
        axis = Axis(plot, min(extent), max(extent), max(2, round(plot.height() / 24)), 10)
        axis.paint(painter, signed=self._is_margin)
        base = axis.y_of(0 if self._is_margin else axis.marks[0])
        line = [
            QPointF(self.x_of(i), axis.y_of(value))
            for i, value in enumerate([self._values[0], *self._values])
        ]
        area = QPolygonF([QPointF(line[0].x(), base), *line, QPointF(line[-1].x(), base)])
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, top, bottom in ((theme.GOOD, plot.top(), base), (theme.BAD, base, plot.bottom())):
            painter.setBrush(faded(colour, 0.27))
            painter.setClipRect(QRectF(plot.left(), top, plot.width(), bottom - top))
            painter.drawPolygon(area)
        painter.setClipping(False)
        painter.setPen(QPen(QColor(theme.TEXT), 1.6))
        painter.drawPolyline(line)
        painter.setPen(QPen(QColor(theme.PANEL), 1.5))
        for mark, grade in self._marks.items():
            radius = 1.8 + 1.4 * list(Grade).index(grade)
            painter.setBrush(QColor(GRADE_COLOURS[grade]))
            painter.drawEllipse(line[mark], radius, radius)
