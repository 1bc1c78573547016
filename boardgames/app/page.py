"""What the window shows, one at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import button, label

if TYPE_CHECKING:
    from collections.abc import Callable

    from PySide6.QtGui import QKeyEvent

    from boardgames.app.context import AppContext
    from boardgames.engine.session import Session
    from boardgames.host.host import Host


class Page(Guarded, QWidget):
    home_requested = Signal()

    help_topic: str | None = None

    def shown_session(self) -> Session[Any] | None:
        """The game that Save a Copy and Print are about."""
        return None

    def leave(self) -> None:
        """Stops whatever the page has running. Called once, before the next page is made ready."""


class GamePage(Page):
    """A page with a game's table on it."""

    def __init__(self, context: AppContext, host: Host, replay_at: int | None = None) -> None:
        super().__init__()
        self.host = host
        host.known_people = context.people
        self.game = self.help_topic = host.session.record.game
        self.model = GAMES[self.game].plugin().new_model(context, host)
        self.model.setParent(self)
        if replay_at is not None:
            self.model.show_position(replay_at)
        self.table = GAMES[self.game].plugin().new_table(self.model)

    def shown_session(self) -> Session[Any]:
        return self.host.session

    def toggle_side(self, tab: Literal["moves", "words"]) -> None:
        """Shows or hides a list beside the table, on a page that has one."""


class TitledPage(Page):
    """A page with a title and a way home. Add to `header` (right of the title) and to `body`."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._go_back: Callable[[], object] = self.home_requested.emit
        self.back_button = button(tr("Home"), lambda: self._go_back(), "back")
        self.header = hbox(self.back_button, 6, label(title, "title"), STRETCH, gap=10)
        self.body = vbox(self.header, on=self, margins=(24, 16, 24, 20), gap=14)

    def lead_back_to(self, caption: str, action: Callable[[], object]) -> None:
        """For a page that was opened from another one than Home."""
        self._go_back = action
        self.back_button.setText(f" {caption}")
        self.back_button.setAccessibleName(caption)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        else:
            super().keyPressEvent(event)
