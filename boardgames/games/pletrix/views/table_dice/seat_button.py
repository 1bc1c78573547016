"""A player's name and three error boxes. A click marks the next box, or clears one that is marked."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.views.panes import error_boxes
from boardgames.host.names import head_start_words
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_bottom, grown, square
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import write_bold
from boardgames.views.common.widgets import Button, plain_tip

_BOX, _PITCH, _MARGIN = 17, 17 * 1.22, 10


class SeatButton(Button):
    marked = Signal(int)  # The number of errors that it should have now.

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name, self.errors, self._head_start = "", 0, ""
        self._colour, self._active, self._clears = theme.TEXT, False, False
        self.clicked.connect(self._mark)

    def show_seat(
        self, name: str, colour: str | None, errors: int, active: bool = False, head_start: int = 0
    ) -> None:
        self._head_start = head_start_words(head_start)
        self.name, self._colour, self.errors, self._active = name, colour or theme.TEXT, errors, active
        self.setAccessibleName(tr("{name}: {count} of 3 errors", name=name, count=errors))
        self.setAccessibleDescription(self._head_start)
        self.setToolTip(plain_tip(tr("Click to mark an error. Click a marked box to clear it.")))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(220, 40)

    def minimumSizeHint(self) -> QSize:
        return QSize(130, 38)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = ERROR_BOXES - (self.width() - _MARGIN - event.position().x()) / _PITCH
        self._clears = 0 <= box < self.errors
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._clears = False
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.marked.emit(max(0, self.errors - 1))
        else:
            super().keyPressEvent(event)

    def _mark(self) -> None:
        self.marked.emit(self.errors - 1 if self._clears else min(ERROR_BOXES, self.errors + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = grown(QRectF(self.rect()), -1)
        edge = theme.FOCUS if self.hasFocus() else theme.GOLD if self._active else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, area, 10, theme.HOVER if self.underMouse() else theme.RAISED, edge, 2)
            if self._active:
                paint_icon(painter, "dice", square(QPointF(19, area.center().y()), 20), theme.GOLD)
            words = area.adjusted(32 if self._active else _MARGIN, 0, -_MARGIN - ERROR_BOXES * _PITCH - 2, 0)
            if self._head_start:
                line = cut_bottom(words, 17)
                write_bold(painter, self._head_start, line, 11, theme.GOOD, smallest=8)
            write_bold(painter, self.name, words, 17, self._colour, smallest=12)
            error_boxes(painter, QPointF(self.width() - _MARGIN, area.center().y()), _BOX, self.errors)
