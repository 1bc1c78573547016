"""Asks who is at the computer: once at the first start, and again whenever somebody wants to take over."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.new_game.seat_editor import NameField
from boardgames.app.people.who_plays import PersonButton
from boardgames.household.people import is_default_name
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, button, label

_COLUMNS, _MOST_BUTTONS, _WIDTH = 2, 8, 460


class WhoPlaysDialog(Dialog):
    def __init__(
        self, context: AppContext, parent: QWidget, show_people: Callable[[], object] | None = None
    ) -> None:
        super().__init__(parent, tr("Who Is Playing?"))
        self._context = context
        known = [each for each in context.people.remembered() if not is_default_name(each.name)]
        why = label(tr("Your games, medals and lessons are kept under your name."), "muted", wrap=True)
        why.setFixedWidth(_WIDTH)
        grid, self.people = QGridLayout(), list[PersonButton]()
        grid.setSpacing(8)
        for number, player in enumerate(known[:_MOST_BUTTONS]):
            self.people.append(choice := PersonButton())
            choice.show_person(context, player)
            choice.setMinimumHeight(44)
            choice.clicked.connect(partial(self._choose, player.name))
            grid.addWidget(choice, *divmod(number, _COLUMNS))
            grid.setColumnStretch(number % _COLUMNS, 1)

        self.name = NameField(0, "", [each.name for each in known])
        self.name.setAccessibleName(tr("Your name"))
        self.name.field.setPlaceholderText(tr("Somebody else") if known else tr("Your name"))
        self.done_button = button(tr("That's Me"), self._choose_typed, "check", "primary")
        self.done_button.setDefault(True)
        self.guest_button = button(tr("Play as a Guest"), partial(self._choose, ""), role="quiet")
        ways_out = hbox(self.guest_button, STRETCH, gap=2)
        if show_people and context.has_asked_who_plays:
            self.people_button = button(tr("Names and Colours…"), self.reject, "people", "quiet")
            self.people_button.clicked.connect(lambda: show_people())
            ways_out.addWidget(self.people_button)
        pack(self.body, why, grid, hbox((self.name, 1), self.done_button, gap=8), ways_out)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        (self.people[0] if known else self.name).setFocus()

    def reject(self) -> None:
        if not self._context.has_asked_who_plays:  # Closing it is an answer too, or it would nag.
            self._context.set_playing("")
        super().reject()

    def _choose_typed(self) -> None:
        # The button is never disabled, since a name of one Hangul syllable is no text until it is pressed.
        if is_default_name(name := self.name.player().name):
            self.name.setFocus()
        else:
            self._choose(name)

    def _choose(self, name: str, *_: object) -> None:
        self._context.set_playing(name)
        self.accept()
