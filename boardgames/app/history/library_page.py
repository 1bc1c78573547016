"""What the pages that are made from the stored games have in common."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame

from boardgames.app.page import TitledPage
from boardgames.app.window.navigator import Navigator
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import label

_WIDEST = 1480


class LibraryPage(TitledPage):
    def __init__(self, navigator: Navigator, title: str) -> None:
        super().__init__(navigator, title)
        self._has_left = False
        for signal in (self.context.bulk_work.ended, self.context.history.ready):
            signal.connect(self._refresh_if_here)
        self.context.history.progressed.connect(self.show_reading)

    def leave(self) -> None:
        self._has_left = True

    def refresh(self) -> None:
        """Also called when the history has been read, or has changed."""
        raise NotImplementedError

    def show_reading(self) -> None:
        """Called now and then while the history is being read."""

    def reading_words(self) -> str:
        unread = self.context.library.unread
        return tr("Reading games… {count:,} to go", count=unread) if unread else tr("Reading games…")

    def _refresh_if_here(self) -> None:
        if not self._has_left:
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side, top = max(24, (self.width() - _WIDEST) // 2), 16 if self.height() < 800 else 32
        self.body.setContentsMargins(side, top, side, top + 4)


class EmptyState(QFrame):
    """Stands in for a page's content, and says how to get some."""

    def __init__(self, icon: str) -> None:
        super().__init__()
        self.setProperty("role", "card")

        def paint(painter: QPainter) -> None:
            plate(painter, QRectF(0, 0, 96, 96), 48, theme.RAISED)
            paint_icon(painter, icon, QRectF(24, 24, 48, 48), theme.GOLD)

        picture, self.heading, self._advice = label(), label(role="heading"), label(role="muted", wrap=True)
        picture.setPixmap(rendered(QSizeF(96, 96), max(2.0, self.devicePixelRatioF()), paint))
        column = vbox(on=self, gap=10)
        column.addStretch(4)
        for widget in (picture, self.heading, self._advice):
            widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(widget)
        column.addStretch(5)

    def say(self, heading: str, advice: str) -> None:
        self.heading.setText(heading)
        self._advice.setText(advice)
