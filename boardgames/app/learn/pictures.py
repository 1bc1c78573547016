"""What the pages of the course draw: a lesson's badge, and how far a series of positions has come."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import square
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import write_title


def paint_badge(painter: QPainter, box: QRectF, number: int, icon: str = "", is_next: bool = False) -> None:
    """A round mark: a check, another icon, or else the number."""
    side = box.width()
    if icon:
        plate(painter, box, side / 2, theme.GOOD if icon == "check" else theme.WARNING)
        paint_icon(painter, icon, square(box.center(), side * 0.66), theme.INK)
    else:
        plate(painter, box, side / 2, theme.GOLD if is_next else theme.LINE)
        write_title(painter, str(number), box, side * 0.52, theme.INK if is_next else theme.TEXT)


class Pips(QWidget):
    """One mark for each position of a series."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._side, self._step = side, side * 1.2
        self._results: Sequence[bool] = ()
        self._count, self._is_open = 0, False

    def show_results(self, results: Sequence[bool], count: int, is_open: bool = False) -> None:
        """`results` say of each position that is over whether it was solved at the first try."""
        self._results, self._count, self._is_open = results, count, is_open
        self.setAccessibleName(tr("{done} of {count} done", done=len(results), count=count))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(self._step * self._count), self._side + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(self._count):
                box = square(QPointF((place + 0.5) * self._step, self.height() / 2), self._side)
                icon = "" if place >= len(self._results) else "check" if self._results[place] else "turn"
                paint_badge(painter, box, place + 1, icon, self._is_open and place == len(self._results))
