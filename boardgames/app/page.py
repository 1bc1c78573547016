"""What the window shows, one at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from boardgames.catalogue import GAMES
from boardgames.language import Text, tr
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import button, label

if TYPE_CHECKING:
    from PySide6.QtGui import QKeyEvent

    from boardgames.app.window.navigator import Navigator
    from boardgames.engine.session import Session
    from boardgames.host.host import Host
    from boardgames.models.game_model import GameModel

PageMaker = Callable[["Navigator"], "Page"]


class Page(Guarded, QWidget):
    help_topic: str | None = None
    way_back = Text("Back")  # The caption of a button that leads back to this page.

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.navigator, self.context = navigator, navigator.context

    @property
    def playing(self) -> GameModel[Any] | None:
        """The model of a game that is being played, and not reviewed."""
        return None

    @property
    def expects_thinking(self) -> bool:
        """Whether a computer may be asked to think at any moment. Reviews in the background then wait."""
        return self.playing is not None and not self.playing.view.over

    def again(self) -> PageMaker:
        """Makes this page anew as it now stands: on the way back to it, or in another language."""
        return type(self)

    def shown_session(self) -> Session[Any] | None:
        """The game that Save a Copy and Print are about."""
        return None

    def enter(self) -> None:
        """Called once, when the page is in the window."""

    def follow_settings(self) -> None:
        """They may have changed."""

    def follow_date(self) -> None:
        """It has changed, so what was today no longer is."""
        self.update()

    def save(self) -> None:
        """Writes a game that is being played, now."""

    def leave(self) -> None:
        """Stops whatever the page has running. Called once, before the next page is made ready."""


class GamePage(Page):
    """A page with a game's table on it."""

    def __init__(self, navigator: Navigator, host: Host, replay_at: int | None = None) -> None:
        super().__init__(navigator)
        self.host = host
        host.known_people = self.context.people
        self.game = self.help_topic = host.session.record.game
        self.model = GAMES[self.game].plugin().new_model(self.context, host)
        self.model.setParent(self)
        if replay_at is not None:
            self.model.show_position(replay_at)
        self.table = GAMES[self.game].plugin().new_table(self.model)

    def shown_session(self) -> Session[Any]:
        return self.host.session

    @cached_property
    def game_code(self) -> str:
        """Empty for a daily challenge's deal, which the code would let one rehearse."""
        from boardgames.household.daily import day_dealt

        record = self.host.session.record
        return "" if day_dealt(record, self.navigator.date.today()) else record.code or ""

    def toggle_side(self, tab: Literal["moves", "words"]) -> None:
        """Shows or hides a list beside the table, on a page that has one."""

    def choose_assistance(self) -> None:
        """Asks who has hints or the coach, on a page where people play."""


class TitledPage(Page):
    """A page with a title and a way back. Add to `header` (right of the title) and to `body`."""

    def __init__(self, navigator: Navigator, title: str) -> None:
        super().__init__(navigator)
        self.setAccessibleName(title)
        self.back_button = button(str(navigator.pages.way_back or tr("Home")), navigator.pages.back, "back")
        self.header = hbox(self.back_button, 6, label(title, "title"), STRETCH, gap=10)
        self.body = vbox(self.header, on=self, margins=(24, 16, 24, 20), gap=14)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.navigator.pages.back()
        else:
            super().keyPressEvent(event)
