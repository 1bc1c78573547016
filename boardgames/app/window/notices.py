"""Messages across the top of the window. They never block the game, and stay until they are closed."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.icons import icon
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import announce, button, icon_button, label

if TYPE_CHECKING:
    from collections.abc import Callable


class Notice(NamedTuple):
    text: str
    warning: bool = True
    offer: str = ""  # The caption of a button that calls `accept`.
    accept: Callable[[], object] | None = None
    passing: bool = False  # It concerns this page only, and goes with it.
    once: bool = False  # Once closed, it isn't shown again on this page.


class NoticeBar(QFrame):
    """Shows the newest notice. Closing it uncovers the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notices")
        self.notices: list[Notice] = []
        self._told: set[str] = set()
        self._icon = QLabel()
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.offer_button = button("", self._accept, role="primary")
        self.close_button = icon_button("close", tr("Close"), self._dismiss, "quiet")
        row = hbox(on=self, margins=(16, 3, 8, 3), gap=10)
        for widget in (self._icon, self._text, self.offer_button, self.close_button):
            row.addWidget(widget, stretch=widget is self._text)
        for each in (self.offer_button, self.close_button):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def text(self) -> str:
        return self.notices[-1].text if self.notices else ""

    def add(self, notice: Notice) -> None:
        if notice.once and notice.text in self._told:
            return
        self._told.add(notice.text)
        if notice.text != self.text():
            announce(self, notice.text)
        self.notices = [*(old for old in self.notices if old.text != notice.text), notice]
        self._show()

    def remove(self, notice: Notice) -> None:
        self.notices = [old for old in self.notices if old.text != notice.text]
        self._show()

    def drop_passing(self) -> None:
        self.notices = [notice for notice in self.notices if not notice.passing]
        self._told.clear()
        self._show()

    def _dismiss(self) -> None:
        del self.notices[-1:]
        self._show()

    def _accept(self) -> None:
        accept = self.notices[-1].accept
        self._dismiss()
        if accept:
            accept()

    def _show(self) -> None:
        if self.notices:
            notice = self.notices[-1]
            name, colour, ground = (
                ("warning", theme.BAD, "#4a2b31") if notice.warning else ("hint", theme.GOLD, "#263a5c")
            )
            self.setStyleSheet(f"#notices {{ background: {ground}; }}")
            self._icon.setPixmap(icon(name, colour).pixmap(20))
            self._text.setText(notice.text)
            self.offer_button.setText(notice.offer)
            self.offer_button.setAccessibleName(notice.offer)
            self.offer_button.setVisible(bool(notice.offer))
            self.close_button.setAccessibleName(tr("Close"))
            self.close_button.setToolTip(tr("Close"))
        self.setVisible(bool(self.notices))
