"""The column beside the table, on the review and on the puzzles."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from boardgames.views.common.layouts import STRETCH, Part, vbox


def column_width(page: QWidget) -> int:
    return max(300, min(page.width() * 27 // 100, 420))


class Scrolling(QScrollArea):
    """It asks for the height that its parts need, and scrolls if it gets less."""

    def __init__(self, *parts: Part) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self._content = QWidget()
        vbox(*parts, STRETCH, on=self._content, gap=8)
        self._tallest, self._may_shrink = 0, False
        # New words have their height only once the layouts have run.
        self._measuring = QTimer(self, singleShot=True, interval=0)
        self._measuring.timeout.connect(self._measure)
        self.setWidget(self._content)

    def refit(self) -> None:
        """It only grows by itself, so that what stands below it doesn't jump about. This lets it shrink."""
        self._may_shrink = True
        self._measuring.start()

    def sizeHint(self) -> QSize:
        return QSize(100, self._tallest + 2)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._measuring.start()
        return super().eventFilter(watched, event)

    def _measure(self) -> None:
        needed = max(self._content.heightForWidth(self.width()), 0 if self._may_shrink else self._tallest)
        self._may_shrink = False
        if needed != self._tallest:
            self._tallest = needed
            self.updateGeometry()
