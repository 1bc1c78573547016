"""The scale up the side of a chart."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.host.names import points
from boardgames.views.common import theme
from boardgames.views.common.drawing import faded
from boardgames.views.common.lettering import RIGHT, write


class Axis:
    def __init__(self, plot: QRectF, low: float, high: float, most: int, finest: float) -> None:
        """Its marks are round numbers that enclose the range, in about `most` steps or fewer."""
        rough = max((high - low) / most, finest)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        first, last = math.floor(low / step), math.ceil(high / step)
        self.marks = [step * number for number in range(first, max(last, first + 1) + 1)]
        self._plot = plot

    def y_of(self, value: float) -> float:
        rise = (value - self.marks[0]) / (self.marks[-1] - self.marks[0])
        return self._plot.bottom() - self._plot.height() * rise

    def paint(self, painter: QPainter, signed: bool = False) -> None:
        """A line across the plot for each mark, with its number on the left."""
        plot, decimals = self._plot, int(self.marks[1] - self.marks[0] < 0.99)
        for mark in self.marks:
            y, colour = (
                round(self.y_of(mark)),
                faded(theme.LINE, 0.55) if mark else faded(theme.DISABLED, 0.8),
            )
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colour)
            label = QRectF(0, y - 8, plot.left() - 8, 16)
            write(painter, points(mark, signed, decimals), label, 12, theme.MUTED, align=RIGHT)
