"""Shows one page at a time, and remembers the way back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames.app.page import Page
from boardgames.views.common.layouts import vbox

if TYPE_CHECKING:
    from boardgames.app.page import PageMaker
    from boardgames.app.window.navigator import Navigator
    from boardgames.language import Text


class PageStack(QWidget):
    """A page that is left is destroyed, and made anew on the way back, so it never shows stale games."""

    changed = Signal()

    def __init__(self, navigator: Navigator, home: PageMaker) -> None:
        super().__init__()
        self.page = Page(navigator)
        self._navigator, self._home = navigator, home
        self._beneath: list[tuple[Text, PageMaker]] = []
        self._has_left = False
        self._column = vbox(on=self)

    @property
    def way_back(self) -> Text | None:
        """The caption of a button that goes back. None if that leads home."""
        return self._beneath[-1][0] if self._beneath else None

    def open(self, make: PageMaker) -> None:
        """Back then leads home."""
        self._beneath.clear()
        self._show(make)

    def open_over(self, make: PageMaker) -> None:
        """Back then leads to the present page."""
        self._beneath.append((self.page.way_back, self.page.again()))
        self._show(make)

    def replace(self, make: PageMaker) -> None:
        """Back leads where it did."""
        self._show(make)

    def back(self) -> None:
        self._show(self._beneath.pop()[1] if self._beneath else self._home)

    def reload(self) -> None:
        self._show(self.page.again())

    def leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self.page.leave()

    def _show(self, make: PageMaker) -> None:
        self.leave()  # First, since the next page may open the very game that is on the table.
        page = make(self._navigator)
        self.page.hide()
        self.page.deleteLater()
        self.page, self._has_left = page, False
        self._column.addWidget(page)
        self.changed.emit()
        page.show()
        page.setFocus()
        page.enter()
