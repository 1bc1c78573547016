"""A real button that grows with the table, so it takes the focus and a screen reader finds it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen

from boardgames.views.common import theme
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.table_view import TableView
from boardgames.views.common.widgets import Button, plain_tip

_ICON, _GAP, _PADDING = 20, 7, 8


class TableButton(Button):
    """Place it with `TableView.pin`. Where the text doesn't fit it shrinks, then gives way to the icon."""

    def __init__(
        self, table: TableView, text: str, action: Callable[[], object], icon: str = "", primary: bool = False
    ) -> None:
        super().__init__("", table)
        self._table = table
        self._icon = icon
        self.primary = primary
        self.set_caption(text)
        # A click must leave the keys with the table.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: action())

    def set_caption(self, text: str, tip: str = "") -> None:
        self._caption = text
        self.setText(text.replace("&", "&&"))
        self.setToolTip(plain_tip(tip or text))

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._table.zoom
        box = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        fill, ink = self._colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            outline = "white" if self.primary else theme.FOCUS
            painter.setPen(QPen(QColor(outline), 3) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)
            self._paint_caption(painter, box, ink)

    def _colours(self) -> tuple[str, str]:
        lit = self.underMouse() and not self.isDown()
        if not self.isEnabled():
            return "#222c3f", theme.DISABLED
        if self.primary or self.isChecked():
            return theme.GOLD_HOVER if lit else theme.GOLD, theme.INK
        return theme.HOVER if lit else theme.RAISED, theme.TEXT

    def _paint_caption(self, painter: QPainter, box: QRectF, ink: str) -> None:
        lead = _ICON + _GAP if self._icon else 0
        room = box.width() - 2 * _PADDING - lead
        for pixels in range(18 if box.height() >= 46 else 16, 12, -1):
            font = theme.font(pixels, bold=True)
            if (width := QFontMetricsF(font).horizontalAdvance(self._caption)) <= room:
                break
        icon_only = bool(self._icon) and (width > room or not self._caption)
        left = (box.width() - (_ICON if icon_only else lead + min(width, room))) / 2
        if self._icon:
            paint_icon(painter, self._icon, QRectF(left, (box.height() - _ICON) / 2, _ICON, _ICON), ink)
        if not icon_only:
            text = QFontMetricsF(font).elidedText(self._caption, Qt.TextElideMode.ElideRight, room + 1)
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(
                QRectF(left + lead, 0, room + 2, box.height()), Qt.AlignmentFlag.AlignVCenter, text
            )
