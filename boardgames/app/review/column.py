"""The column beside the table, on the review and on the puzzles."""

from PySide6.QtCore import QSize, Qt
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
        self.setWidget(self._content)
        self._tallest = 0

    def refit(self, afresh: bool = False) -> None:
        """It only grows until told to start `afresh`, so that what stands below it doesn't jump about."""
        needed = self._content.heightForWidth(self.width())
        self._tallest = max(needed, 0 if afresh else self._tallest)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(100, self._tallest + 2)
