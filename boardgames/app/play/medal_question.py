"""Lies over the table, by its buttons, while help that would cost a medal awaits a yes."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from boardgames.engine.medals import Medal
from boardgames.host.assistance import COSTS_MEDAL, HELP_ANYWAY, TRY_ALONE
from boardgames.models.game_model import GameModel
from boardgames.views.common import theme
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.medals import paint_medal
from boardgames.views.common.table_view import TableView
from boardgames.views.common.widgets import Painted, announce, button, label

_WIDTH, _BUTTONS = 380, 98  # The table's buttons stay clear, so that a second click is no answer.


class MedalQuestion(Guarded, QFrame):
    def __init__(self, page: QWidget, table: TableView[Any]) -> None:
        super().__init__(page)
        model: GameModel[Any] = table.model
        self._table, self._model = table, model
        self.setObjectName("question")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setStyleSheet(
            f"#question {{ background: {theme.PANEL}; border: 2px solid {theme.GOLD}; border-radius: 14px; }}"
        )
        self.words = label(str(COSTS_MEDAL), "heading", wrap=True)
        self.setAccessibleName(self.words.text())
        self.help_button = button(str(HELP_ANYWAY), partial(model.answer_help, True))
        self.alone_button = button(str(TRY_ALONE), partial(model.answer_help, False), role="primary")
        medal = Painted(lambda painter, box: paint_medal(painter, Medal.GOLD, box.center(), box.height()))
        medal.setFixedSize(48, 48)
        buttons = hbox((self.help_button, 1), (self.alone_button, 1))
        vbox(hbox(medal, (self.words, 1)), buttons, on=self, margins=(16, 12, 16, 14), gap=10)
        self.hide()
        table.fitted.connect(self._place)
        model.changed.connect(self._follow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._model.answer_help(False)
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        if self._model.offered_help and self.isHidden():
            self.show()
            self._place()
            self.alone_button.setFocus()
            announce(self, self.words.text())
        elif not self._model.offered_help and not self.isHidden():
            self._table.setFocus()
            self.hide()

    def _place(self) -> None:
        if not self.isHidden():
            box, corner = (
                QRect(0, 0, _WIDTH, self.heightForWidth(_WIDTH)),
                self._table.geometry().bottomRight(),
            )
            box.moveBottomRight(corner - QPoint(8, round(_BUTTONS * self._table.zoom)))
            self.setGeometry(box)
            self.raise_()
