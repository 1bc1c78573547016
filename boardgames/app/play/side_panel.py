"""Beside the table: the move list, and the table in words for screen readers."""

from typing import Any, Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QListView, QListWidget, QStackedWidget, QWidget

from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.models.move_list import MoveListModel
from boardgames.views.common import theme
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import Segments, icon_button, label
from boardgames.views.common.wrapped_rows import WrappedRows

Tab = Literal["moves", "words"]


class SidePanel(Guarded, QWidget):
    closed = Signal()

    def __init__(self, model: GameModel[Any], code: str) -> None:
        super().__init__()
        self.setFixedWidth(270)
        self._model = model
        self.tabs = Segments(tr("Beside the table"), {"moves": tr("Moves"), "words": tr("In words")}, "moves")
        self.moves, self.words = QListView(), QListWidget()
        self.moves.setModel(MoveListModel(model, self))
        self._lists = QStackedWidget()
        for view, name in ((self.moves, tr("Moves")), (self.words, tr("The Table in Words"))):
            view.setAccessibleName(name)
            view.setFont(theme.font(14))
            view.setItemDelegate(WrappedRows(view))
            view.setResizeMode(QListView.ResizeMode.Adjust)
            view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
            view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self._lists.addWidget(view)

        top = hbox((self.tabs, 1), icon_button("close", tr("Close"), self.closed.emit, "quiet"))
        foot = label(tr("Game code {code}", code=code), "muted")
        vbox(top, (self._lists, 1), foot, on=self, margins=(6, 10, 10, 10))
        foot.setVisible(bool(code))
        self.tabs.changed.connect(self._follow)
        model.changed.connect(self._follow)

    def open_at(self, tab: Tab) -> None:
        self.tabs.set_value(tab)
        self.show()
        if tab == "words":
            self.words.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        if not self.isVisible():
            return
        if self.tabs.value() == "moves":
            self._lists.setCurrentWidget(self.moves)
            self.moves.scrollToBottom()
        else:
            self._lists.setCurrentWidget(self.words)
            self._fill_words()

    def _fill_words(self) -> None:
        """Rewrites the rows in place, so that a reader keeps their place in the list."""
        rows = [(text, text is head) for head, lines in self._model.readout() for text in (head, *lines)]
        while self.words.count() > len(rows):
            self.words.takeItem(self.words.count() - 1)
        self.words.addItems([""] * (len(rows) - self.words.count()))
        for number, (text, heading) in enumerate(rows):
            item = self.words.item(number)
            item.setText(text)
            item.setFont(theme.font(14, bold=heading))
            item.setForeground(QColor(theme.GOLD if heading else theme.TEXT))
