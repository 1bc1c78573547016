"""The button that shows who is at the computer, and lets somebody else take over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal

from boardgames.app.window.dialogs import show_dialog
from boardgames.household.people import is_guest
from boardgames.language import isolated, tr
from boardgames.views.common.icons import icon
from boardgames.views.common.widgets import Button, dot_icon, plain_tip

if TYPE_CHECKING:
    from collections.abc import Callable

    from boardgames.app.context import AppContext
    from boardgames.engine.record import Player

_WIDEST_NAME = 150


class PersonButton(Button):
    def show_person(self, context: AppContext, player: Player) -> str:
        """Returns the name that it shows, in full."""
        colour = None if is_guest(player) else context.people.colour(player)
        name = player.name if colour else tr("Guest")
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        self.setText(" " + isolated(short).replace("&", "&&"))
        self.setIcon(dot_icon(colour) if colour else icon("people"))
        self.setIconSize(QSize(20, 20))
        self.setAccessibleName(name)
        return name


class WhoPlays(PersonButton):
    changed = Signal()

    def __init__(self, context: AppContext, show_people: Callable[[], object] | None = None) -> None:
        """With `show_people`, its dialog also leads to the page for renaming and merging."""
        super().__init__()
        self._context, self._show_people = context, show_people
        self.setToolTip(plain_tip(tr("Change who is playing")))
        self.clicked.connect(self.ask)
        self.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        name = self.show_person(self._context, self._context.playing())
        self.setAccessibleName(tr("Playing: {name}", name=name))

    def ask(self) -> None:
        from boardgames.app.people.who_plays_dialog import WhoPlaysDialog

        dialog = WhoPlaysDialog(self._context, self.window(), self._show_people)
        dialog.accepted.connect(self.changed)
        show_dialog(dialog)
