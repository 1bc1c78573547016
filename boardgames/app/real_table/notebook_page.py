"""Types in past results one after another, and lists them to be corrected."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget

from boardgames.app.history.game_list import GameList
from boardgames.app.history.library_page import EmptyState, LibraryPage
from boardgames.app.page import PageMaker
from boardgames.app.real_table.date_field import day_words
from boardgames.app.real_table.players_dialog import players_dialog
from boardgames.app.real_table.result_form import ResultForm
from boardgames.app.real_table.tallies import new_tally
from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import GAMES, title
from boardgames.engine.game import GameError
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Record
from boardgames.engine.session import Session
from boardgames.host.names import points
from boardgames.household.history import History
from boardgames.household.notebook import Notebook, local_day
from boardgames.household.people import is_guest
from boardgames.language import tr, trn
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.storage.entry import fingerprint
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import ElidedLabel, button, label


def _totals_words(totals: Sequence[int]) -> str:
    """Without a dash, which would run into a minus sign."""
    each = list(map(points, totals))
    return tr("{first} to {second}", first=each[0], second=each[1]) if len(each) == 2 else ", ".join(each)


class NotebookPage(LibraryPage):
    help_topic = "paper#notebook"

    def __init__(self, navigator: Navigator, table: Record) -> None:
        """It takes the players and the options of `table`. If that is itself a result, it opens there."""
        super().__init__(navigator, tr("Past Results"))
        self._game = table.game
        self._history: History | None = None
        self._table = self._blank(table)
        self.notebook = Notebook(self.context.library, table.game)
        self._correcting = ""  # The id of the result that is in the form.
        self.variant, self.count = ElidedLabel(role="muted"), label(role="muted")
        self.header.insertWidget(self.header.count() - 1, self.variant, 1)
        self.players_button = button(tr("Players and Options…"), self.ask_players, "people")
        self.header.addWidget(self.players_button)
        self.form = ResultForm(self.context.people, self._table)
        self.form.entered.connect(self._keep)
        self.form.cancel_button.clicked.connect(self._end_correction)
        self.list, self.empty, self._stack = GameList(), EmptyState("pencil"), QStackedWidget()
        self.list.setAccessibleName(tr("Past Results"))
        self.list.setSelectionMode(GameList.SelectionMode.SingleSelection)
        self.list.opened.connect(self.correct)
        self._stack.addWidget(self.list)
        self._stack.addWidget(self.empty)
        self.undo_button = button(tr("Undo"), self.undo, "undo")
        self.delete_button = button(tr("history|Delete"), self.delete, "trash")
        self.correct_button = button(tr("Correct"), self.correct, "pencil")
        actions = hbox(self.count, STRETCH, self.undo_button, self.delete_button, self.correct_button, gap=8)
        pack(self.body, self.form, (self._stack, 1), actions, gap=10)
        self.setFocusProxy(self.form.date)
        self._chosen = self._take_in(table) if table.tally and table.tally.points else ""
        self._end_correction()
        self.refresh()

    def again(self) -> PageMaker:
        return partial(NotebookPage, table=self._table)

    def refresh(self) -> None:
        history = self.context.history.whole()
        if history and history is not self._history:
            self._history = history
            self.notebook.follow(history.finished)
        self._list(self._chosen)
        self._chosen = "" if history else self._chosen

    def follow_date(self) -> None:
        self._list()

    def ask_players(self) -> None:
        keeper = ScoreKeeper(Session[Any](self._blank(self.form.table)), self.context.people, lambda: None)
        dialog = players_dialog(self.context, keeper, self)
        dialog.only_choose()
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.game_requested.connect(self._set_table)
        dialog.open()

    def correct(self) -> None:
        def begin(game_id: str) -> None:
            self._show_in_form(self.context.library.record(game_id))
            self._correcting = game_id
            self.form.set_correcting(True)
            self._instruct()

        for entry in self.list.chosen():
            self._try(partial(begin, entry.id))

    def delete(self) -> None:
        for entry in self.list.chosen():
            if self._correcting:
                self._end_correction()
            self.notebook.delete(entry.id)
            self.form.status.say(trn("Deleted {count:,} game.", "Deleted {count:,} games.", 1))
            self._changed()

    def undo(self) -> None:
        def step_back() -> None:
            game_id, gone = self.notebook.undo()
            if gone:
                self._table = self._blank(gone)
                self._show_in_form(gone)
            words = tr("That result is taken out. Change it and add it again, or type another.")
            self.form.status.say(words if gone else tr("That result is as it was before."))
            self._changed(game_id)

        if self._correcting:
            self._end_correction()
        elif self.notebook.can_undo:
            self._try(step_back)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.key() == Qt.Key.Key_Escape and self._correcting:
            self._end_correction()
        elif event.key() == Qt.Key.Key_Escape and any(field.text() for field in self.form.totals):
            self.form.show_totals()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.list.hasFocus():
            self.delete()
        else:
            super().keyPressEvent(event)

    def _blank(self, record: Record) -> Record:
        return new_tally(self.context, record.game, record.players, with_head_start(record.options, ()))

    def _take_in(self, record: Record) -> str:
        """One that was opened from a file is stored, as any tally is."""
        opened = self.context.library.open(Session[Any](record))
        stored = self.context.library.entry(record.id or "")
        if not stored or stored.fingerprint != fingerprint(opened.session.record):
            opened.save()
        opened.close()
        return opened.id

    def _set_table(self, table: Record) -> None:
        self._table = self._table if self._correcting else table
        self._show_table(table)
        self._instruct()
        self.form.date.setFocus()

    def _show_table(self, table: Record) -> None:
        self.form.set_table(table)
        rules, seats = GAMES[self._game].rules(), len(table.players)
        variant = rules.describe_variant(rules.start(seats, table.options).variant(), seats)
        self.variant.setText(" · ".join([title(self._game), *variant]))

    def _show_in_form(self, record: Record) -> None:
        assert record.tally
        self._show_table(replace(record, id=None))
        self.form.date.show_day(local_day(record.updated) if record.updated else date.today())
        self.form.show_totals(record.tally.points)

    def _end_correction(self) -> None:
        self._correcting = ""
        self._show_table(self._table)
        self.form.set_correcting(False)
        self.form.show_totals()
        self._instruct()

    def _instruct(self) -> None:
        if any(map(is_guest, self.form.table.players)):
            self.form.status.refuse(tr("Name the players first. A result counts only for those with a name."))
        elif self._correcting:
            self.form.status.instruct(tr("Change the date, a total or the players, and save."))
        else:
            self.form.status.say(tr("Type the date and each total, with Enter after each."))

    def _keep(self, record: Record, day: date) -> None:
        self._try(partial(self._correct if self._correcting else self._add, record, day))

    def _add(self, record: Record, day: date) -> None:
        assert record.tally
        totals, earlier = record.tally.points, self.notebook.entries()
        game_id = self.notebook.add(record, day)
        self.form.show_totals()
        words = {"day": day_words(day), "totals": _totals_words(totals)}
        if any(entry.earned == totals and local_day(entry.updated) == day for entry in earlier):
            self.form.status.refuse(
                tr("Added {day}: {totals}, for the second time. Undo takes it out.", **words)
            )
        else:
            self.form.status.say(
                tr("Added {day}: {totals}. Enter keeps the date, or type the next.", **words)
            )
        self._changed(game_id)

    def _correct(self, record: Record, day: date) -> None:
        self.notebook.correct(game_id := self._correcting, record, day)
        self._end_correction()
        self._changed(game_id)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except GameError as error:
            self.form.status.refuse(str(error))
            self._list()

    def _changed(self, game_id: str = "") -> None:
        self._list(game_id)
        self.navigator.saving.check()

    def _list(self, game_id: str = "") -> None:
        entries = self.notebook.entries()
        self.list.show_games(entries, {game_id} if game_id else None)
        self.list.scrollTo(self.list.currentIndex())
        self._stack.setCurrentWidget(self.list if entries else self.empty)
        self.count.setText(
            trn("history|{count:,} game", "history|{count:,} games", len(entries)) if entries else ""
        )
        if self._history:
            self.empty.say(
                tr("Bring in your old notebook"),
                tr("Past results count for History, Statistics, ratings and the suggested head start."),
            )
        else:
            self.empty.say(tr("Reading games…"), "")
        self.undo_button.setEnabled(self.notebook.can_undo)
        for each in (self.delete_button, self.correct_button):
            each.setEnabled(bool(entries))
