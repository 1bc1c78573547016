"""Under the table in a guided game: the step that is due."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from boardgames.host.tutorial import GuidedGame
from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.views.common import theme
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import announce, button, label


class TutorialBar(QFrame):
    left = Signal()
    graduated = Signal()

    def __init__(self, model: GameModel[Any], tutorial: GuidedGame) -> None:
        super().__init__()
        self.setObjectName("tutorial")
        self.setStyleSheet(
            f"#tutorial {{ background: {theme.PAPER}; border-top: 3px solid {theme.GOLD}; }}"
            f"QLabel {{ color: {theme.INK}; }}"
        )
        self._model, self._tutorial = model, tutorial
        self.text = label(wrap=True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._count = label()
        self.leave_button = button(tr("Leave Tutorial"), self.left.emit)
        self.play_button = button(tr("Play a Real Game"), self.graduated.emit, "play", "primary")
        corner = vbox(STRETCH, label(tr("Tutorial"), "heading"), self._count, STRETCH, gap=0)
        hbox(
            corner,
            (self.text, 1),
            self.leave_button,
            self.play_button,
            on=self,
            margins=(18, 4, 14, 2),
            gap=20,
        )
        self.setFixedHeight(76)
        model.changed.connect(self._follow)
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The height follows the window, never the text, so that the table doesn't jump between steps.
        growth = max(1.0, min(self.window().width() / 1100, self.window().height() / 640))
        self.text.setFont(theme.font(15 * growth))
        self.setFixedHeight(round(76 * growth))

    def _follow(self) -> None:
        text, number, count = self._tutorial.page_at(self._model.moves_made)
        if self.text.text() != str(text):
            self.text.setText(str(text))
            announce(self, str(text))
        self._count.setText(tr("Step {number} of {count}", number=number, count=count))
        self.leave_button.setVisible(number < count)
        self.play_button.setVisible(number == count)
