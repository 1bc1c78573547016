"""Everybody who has played here, and the card of the one who is chosen."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from boardgames.app.history.library_page import EmptyState, LibraryPage
from boardgames.app.page import PageMaker
from boardgames.app.people.person_card import PersonCard, games_played, name_of
from boardgames.app.window.navigator import Navigator
from boardgames.household.people import Person
from boardgames.language import Text, tr
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import dot_icon, scrolled


class PeoplePage(LibraryPage):
    help_topic = "paper#people"
    way_back = Text("stats|People")

    def __init__(self, navigator: Navigator, chosen: str | None = None) -> None:
        super().__init__(navigator, tr("stats|People"))
        self._everyone: list[Person] = []
        self._chosen = chosen  # Whom to show once the history is whole again.
        self.list = QListWidget()
        self.list.setIconSize(QSize(26, 26))
        self.list.setAccessibleName(tr("stats|People"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setStyleSheet("QListWidget { border-radius: 14px; padding: 6px; }")
        self.list.currentRowChanged.connect(self._show)
        self.card, self.empty, self._stack = (
            PersonCard(self.context.people),
            EmptyState("people"),
            QStackedWidget(),
        )
        self.card.changed.connect(self.refresh)
        self.card.rivals.chosen.connect(lambda rival: navigator.show_pair([self._shown() or "", rival]))
        content = QWidget()
        hbox((self.list, 1), (scrolled(self.card), 2), on=content, gap=14)
        self._stack.addWidget(content)
        self._stack.addWidget(self.empty)
        self.body.addWidget(self._stack, 1)
        self.setFocusProxy(self.list)
        self.refresh()

    def again(self) -> PageMaker:
        return partial(PeoplePage, chosen=self._shown())

    def _shown(self) -> str | None:
        return self._chosen or (self._everyone[self.list.currentRow()].id if self._everyone else None)

    def refresh(self, chosen: str | None = None) -> None:
        people, history = self.context.people, self.context.history.whole()
        chosen = chosen or self._shown()
        self._chosen = None if history else chosen
        if history is None:  # A rename must reach everybody of that name, so it waits for all the games.
            self._stack.setCurrentIndex(0 if self._everyone else 1)
            self.show_reading()
            return
        self.empty.say(tr("Nobody has played yet"), tr("Everybody who is named in a game appears here."))
        self._everyone, chosen = people.everyone(history), chosen and people.ids(chosen)[0]
        with QSignalBlocker(self.list):
            self.list.clear()
            for person in self._everyone:
                text = f"{name_of(person.name)}\n{games_played(person)}"
                QListWidgetItem(dot_icon(people.colour(person.player) or ""), text, self.list)
            ids = [person.id for person in self._everyone]
            self.list.setCurrentRow(ids.index(chosen) if chosen in ids else 0)
        self._stack.setCurrentIndex(0 if self._everyone else 1)
        self._show()

    def show_reading(self) -> None:
        self.empty.say(self.reading_words(), "")

    def _show(self) -> None:
        if self._everyone:
            self.card.show_person(self._everyone[self.list.currentRow()], self._everyone)
