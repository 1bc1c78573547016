"""Says whose turn it is and what to do, in letters that grow with the window."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from boardgames.views.common import theme
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import text_width, write_title


class TurnBanner(QLabel):
    """Its text is the prompt. Under it stand the players in turn order, the active one in gold."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(76)
        self.names: list[str] = []
        self.active = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        size, gap = height * 0.2, height * 0.08
        chips = [min(text_width(name, size, True) + 2 * size, width / 6 - gap) for name in self.names]
        left = (width - sum(chips) - gap * (len(chips) - 1)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            prompt = QRectF(0, 0, width, height * 0.56)
            write_title(painter, self.text(), prompt, height * 0.42)
            for seat, (name, chip) in enumerate(zip(self.names, chips, strict=True)):
                box, active = QRectF(left, height * 0.64, chip, height * 0.35), seat == self.active
                plate(painter, box, box.height() / 2, theme.GOLD if active else theme.PANEL)
                ink, words = theme.INK if active else theme.MUTED, box.adjusted(size / 2, 0, -size / 2, 0)
                write_title(painter, name, words, size, ink, smallest=size * 0.85)
                left += chip + gap
