"""One rung on the Learn page: its picture, its name and its best medal."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from boardgames.engine.medals import Medal
from boardgames.games.pletrix.engine.rules import sheet_of
from boardgames.games.pletrix.engine.shipped import ShippedSheet
from boardgames.games.pletrix.host.ladder import Rung
from boardgames.games.pletrix.views.miniature import paint_outlines, paint_poster
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import cached
from boardgames.views.common.boxes import cut_bottom, grown
from boardgames.views.common.drawing import plate, rounded
from boardgames.views.common.lettering import pill, write_title
from boardgames.views.common.medals import paint_medal
from boardgames.views.common.widgets import Button, plain_tip


class RungTile(Button):
    def __init__(self, rung: Rung, number: int) -> None:
        super().__init__()
        self._rung, self._number = rung, number
        self.medal: Medal | None = None
        self.is_next = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(str(rung.title))

    def sizeHint(self) -> QSize:
        return QSize(88, 66)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_standing(self, medal: Medal | None, is_next: bool) -> None:
        self.medal, self.is_next, rung = medal, is_next, self._rung
        about = (
            str(rung.idea) if isinstance(rung, ShippedSheet) else tr("child|A tiny game. It takes a minute.")
        )
        lines = [about] if medal is None else [about, str(medal.title)]
        self.setAccessibleDescription(" ".join(lines))
        self.setToolTip(plain_tip("\n".join([str(rung.title), *lines])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = grown(QRectF(self.rect()), -1.5)
        growth = max(1.0, min(box.width() / 110, box.height() / 75))
        picture = QRectF(box)
        words = cut_bottom(picture, 21 * growth).adjusted(3, 0, -3, 0)
        paint = partial(_paint_picture, self._rung, QRectF(QPointF(), picture.size()))
        pixmap = cached(f"rung {self._rung.key}", picture.size(), self.devicePixelRatioF(), paint)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = theme.GOLD if self.is_next else theme.HOVER if self.underMouse() else theme.RAISED
            plate(painter, box, 9, fill)
            painter.drawPixmap(picture.topLeft(), pixmap)
            ink = theme.INK if self.is_next else theme.TEXT
            write_title(painter, str(self._rung.title), words, 13 * growth, ink, smallest=10.5)
            corner = box.topLeft() + QPointF(12, 11) * growth
            pill(painter, corner, str(self._number), 9.5 * growth, theme.NIGHT, theme.MUTED)
            if self.medal is not None:
                paint_medal(painter, self.medal, box.topRight() + QPointF(-13, 15) * growth, 28 * growth)
            if self.hasFocus() or self.is_next:
                plate(painter, box, 9, None, theme.FOCUS if self.hasFocus() else theme.GOLD, 2.5)


def _paint_picture(rung: Rung, box: QRectF, painter: QPainter) -> None:
    painter.setClipPath(rounded(box.adjusted(0, 0, 0, 20), 9))
    if isinstance(rung, ShippedSheet):
        paint_poster(painter, rung.sheet, box)
    else:
        panels = sheet_of(rung.record.options).panels
        paint_outlines(painter, tuple(panels[index] for index in rung.panels), grown(box, -box.height() / 7))
