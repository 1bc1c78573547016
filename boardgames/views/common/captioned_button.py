"""A button with a second, smaller line, which says what lies behind it or what is waiting there."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from boardgames.views.common import theme
from boardgames.views.common.boxes import square
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import text_width, write
from boardgames.views.common.widgets import Button

_MARGIN, _ICON_ROOM = 11, 32


class CaptionedButton(Button):
    def __init__(self, title: str, caption: str, icon: str, action: Callable[[], object]) -> None:
        super().__init__()
        self.title, self._icon = title, icon
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: action())
        self.set_caption(caption)

    def set_caption(self, caption: str, waiting: bool = False) -> None:
        self.caption, self._colour = caption, theme.GOLD if waiting else theme.MUTED
        self.setAccessibleDescription(caption)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(max(text_width(self.title, 15, True), text_width(self.caption, 13))) + 60, 56)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = QRectF(self.rect()).adjusted(_MARGIN, 0, -_MARGIN + 3, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.width() >= 170:  # In a small window the words need all the room.
                paint_icon(painter, self._icon, square(QPointF(box.left() + 12, box.center().y()), 22))
                box.setLeft(box.left() + _ICON_ROOM)
            above, below = box.adjusted(0, 0, 0, -19), box.adjusted(0, 20, 0, 0)
            write(painter, self.title, above, 15, bold=True, smallest=12)
            write(painter, self.caption, below, 13, self._colour, smallest=11)
