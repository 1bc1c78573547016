"""Lies over the table while the coach objects to a move, or takes long to look at one."""

from typing import Any

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from boardgames.coach.advice import Objection
from boardgames.host.host import CHECKING
from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.views.common import theme
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.table_view import TableView
from boardgames.views.common.widgets import Painted, announce, button, label

_NOTICEABLE_MS = 700  # A shorter look isn't worth a word.
_WIDTH = 640


class CoachCard(Guarded, QFrame):
    def __init__(self, page: QWidget, table: TableView[Any]) -> None:
        super().__init__(page)
        model: GameModel[Any] = table.model
        self.setObjectName("coach")
        self.setAccessibleName(tr("Coach"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setStyleSheet(
            f"#coach {{ background: {theme.PANEL}; border: 2px solid {theme.WARNING}; border-radius: 14px; }}"
            f"#rule {{ background: {theme.NIGHT}; border-radius: 9px; }}"
        )
        self._table, self._model = table, model
        self._shown: Objection | None = None
        self._slow = QTimer(self, singleShot=True, interval=_NOTICEABLE_MS)
        self._slow.timeout.connect(self._show_wait)

        self.title, self.played, self.reason, self.rule, self.advice = (label(wrap=True) for _ in range(5))
        self._sign = Painted(lambda painter, box: paint_icon(painter, "coach", box, theme.WARNING))
        self._rule_box = QFrame()
        self._rule_box.setObjectName("rule")
        vbox(self.rule, self.advice, on=self._rule_box, margins=(12, 7, 12, 8), gap=1)
        self.again_button = button(tr("Choose Again"), model.undo, "undo", "primary")
        self.anyway_button = button(tr("Play It Anyway"), model.overrule)
        self._details = QWidget()
        buttons = hbox(STRETCH, self.anyway_button, self.again_button)
        vbox(vbox(self.played, self.reason, gap=1), self._rule_box, buttons, on=self._details, gap=9)
        vbox(hbox(self._sign, (self.title, 1)), self._details, on=self, margins=(18, 12, 18, 14), gap=6)
        self.hide()
        table.fitted.connect(self._follow_size)
        model.changed.connect(self._follow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._model.undo()
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        objection, before = self._model.objection, self._shown
        self._shown = objection
        if objection:
            self._slow.stop()
            if objection != before:
                self._show_objection(objection)
        elif self._model.holding:
            if self.isHidden() and not self._slow.isActive():
                self._slow.start()
        else:
            self._slow.stop()
            if before:
                self._table.setFocus()
            self.hide()

    def _follow_size(self) -> None:
        if not self.isHidden():
            self._place()

    def _show_wait(self) -> None:
        self.title.setText(str(CHECKING))
        self._details.hide()
        self._place()

    def _show_objection(self, objection: Objection) -> None:
        lines = (self.title, self.played, self.reason, self.rule, self.advice)
        for line, text in zip(lines, objection, strict=True):
            line.setText(text)
        self._rule_box.setVisible(bool(objection.rule))
        self._details.show()
        self._place()
        self.again_button.setFocus()
        announce(self, ". ".join(text.rstrip(".") for text in objection if text))

    def _place(self) -> None:
        """At the top, or else just under the place of the move."""
        room = self._table.geometry()
        growth = max(1.0, min(room.width() / 1280, room.height() / 720))
        for line, size, weight, colour in (
            (self.title, 18, 700, theme.WARNING),
            (self.played, 15, 700, theme.TEXT),
            (self.reason, 15, 400, theme.TEXT),
            (self.rule, 15, 700, theme.GOLD),
            (self.advice, 15, 400, theme.TEXT),
        ):
            line.setStyleSheet(
                f"font-size: {round(size * growth)}px; font-weight: {weight}; color: {colour};"
            )
        self._sign.setFixedSize(round(26 * growth), round(26 * growth))
        self.ensurePolished()
        width = min(round(_WIDTH * growth * (1 if self._shown else 0.65)), room.width() - 24)
        box = QRect((room.width() - width) // 2, 8, width, self.heightForWidth(width))
        if verdict := self._model.questioned:
            place = self._table.mapFromScene(self._table.place_of(verdict.move)).boundingRect()
            if place.top() < box.bottom():
                box.moveTop(min(place.bottom() + 6, room.height() - box.height() - 6))
        self.setGeometry(box.translated(room.topLeft()))
        self.show()
        self.raise_()
