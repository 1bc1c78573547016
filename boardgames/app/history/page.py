"""The history: browse finished games, see their scores, export them, delete them and bring them back."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QProgressBar, QStackedWidget

from boardgames.app.daily.one_try import check_export, turns_away
from boardgames.app.history import export
from boardgames.app.history.game_list import GameList
from boardgames.app.history.library_page import EmptyState, LibraryPage
from boardgames.app.history.model import Filter
from boardgames.app.history.spreadsheet import csv_bytes
from boardgames.app.history.wording import KINDS
from boardgames.app.page import PageMaker
from boardgames.app.window.file_dialogs import last_folder
from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import GAMES, title
from boardgames.engine.game import GameError
from boardgames.engine.record import record_bytes
from boardgames.engine.session import Session
from boardgames.household.expiry import DAYS_KEPT_AFTER_DELETING
from boardgames.household.history import History
from boardgames.language import Text, tr, trn
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.views.common.file_questions import ask_where_to_save
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Segments, StatusLine, button, combo, label

_DELETED = "deleted"


class HistoryPage(LibraryPage):
    way_back = Text("History")

    def __init__(self, navigator: Navigator, filters: Filter | None = None, game_id: str = "") -> None:
        super().__init__(navigator, tr("History"))
        self._just_deleted: list[str] = []
        self._reading_note = ""
        self._history: History | None = None  # The last that was whole.
        self._to_choose: set[str] | None = None  # Once the history is whole again.
        self._build_filters(filters or Filter())
        self.list, self.empty, self._stack = GameList(), EmptyState("history"), QStackedWidget()
        self.list.setAccessibleName(tr("history|Games"))
        self._stack.addWidget(self.list)
        self._stack.addWidget(self.empty)
        self.body.addWidget(self._stack, 1)
        self._build_actions()
        self.list.opened.connect(self._open)
        self.list.chosen_changed.connect(self._update_actions)
        self._load(choose={game_id})

    def again(self) -> PageMaker:
        chosen = next((entry.id for entry in self.list.chosen()), "")
        return partial(HistoryPage, filters=self._filter(), game_id=chosen)

    def _build_filters(self, filters: Filter) -> None:
        self.count = label(role="muted")
        self.header.insertWidget(self.header.count() - 1, self.count, alignment=Qt.AlignmentFlag.AlignVCenter)
        self.search = TextField(placeholderText=tr("Search by name"), clearButtonEnabled=True, maxLength=200)
        self.search.setAccessibleName(tr("Search by name"))
        self.search.setFixedWidth(168)
        titles: dict[object, str] = {None: tr("history|All"), **{game: title(game) for game in GAMES}}
        self.game_choice = Segments(tr("Game"), titles, filters.game)
        kinds = {None: tr("history|All kinds")} | {key: str(name) for key, name in KINDS.items()}
        self.category = combo(
            tr("Kind of game"), kinds | {_DELETED: tr("Recently deleted")}, filters.category
        )
        self.search.setText(filters.search)
        pack(self.header, self.search, self.game_choice, self.category)
        self.search.textChanged.connect(self._filter_changed)
        self.game_choice.changed.connect(self._filter_changed)
        self.category.currentIndexChanged.connect(self._filter_changed)

    def _build_actions(self) -> None:
        self._progress, self.status = QProgressBar(textVisible=False), StatusLine()
        self._progress.hide()
        self.context.bulk_work.progressed.connect(self._show_progress)
        self.undo_button = button(tr("Undo"), self._undo, "undo")
        self.delete_button = button(tr("history|Delete"), self._delete, "trash")
        self.export_button = button(tr("Export…"), self._export, "export")
        self.csv_button = button(tr("Export CSV…"), self._export_list, "list")
        self.csv_button.setToolTip(tr("The games in this list, for a spreadsheet"))
        self.review_button = button(
            tr("Replay and Review"), partial(self._with_chosen, self.navigator.review), "play"
        )
        self.score_button = button(tr("history|Scores"), self._open, "sheet", "primary")
        self.restore_button = button(tr("history|Restore"), self._open, "undo", "primary")
        self._actions = (
            self.delete_button,
            self.export_button,
            self.csv_button,
            self.review_button,
            self.score_button,
        )
        row = hbox(self.undo_button, STRETCH, *self._actions, self.restore_button, gap=8)
        pack(self.body, self._progress, vbox(self.status, row, gap=6), gap=8)

    @property
    def _shows_deleted(self) -> bool:
        return bool(self.category.currentData() == _DELETED)

    def refresh(self) -> None:
        if self.context.history.whole() is not self._history or self._reading_note:
            # While games are still being read, a list that nobody has touched stays at its newest game.
            untouched = self._history is None and self.list.chosen() == self.list.games.entries[:1]
            self._load(self._to_choose or (set() if untouched else None))
        self._update_actions()

    def show_reading(self) -> None:
        if self._history is None and not self.list.games.entries:
            self._load(self._to_choose)
        elif self._reading_note:
            self._say_reading(self.reading_words())

    def _say_reading(self, note: str) -> None:
        if self.status.text() in ("", self._reading_note):
            self.status.setText(note)
        self._reading_note = note

    def _filter_changed(self) -> None:
        self.status.say("")
        self._just_deleted = []
        self._load(choose=set())

    def _filter(self) -> Filter:
        category = None if self._shows_deleted else self.category.currentData()
        game = self.game_choice.value()
        return Filter(str(game) if game else None, category, self.search.text())

    def _load(self, choose: set[str] | None) -> None:
        whole = self.context.history.whole()
        self._history, self._to_choose = whole or self._history, None if whole else choose
        deleted = self._history.deleted if self._history else []
        everything = deleted if self._shows_deleted else self.context.library.so_far
        shown = self._filter().apply(everything)
        self.list.show_games(shown, choose)
        self._stack.setCurrentWidget(self.list if shown else self.empty)
        self.setFocusProxy(self.list if shown else self.category)
        total = (
            trn("history|{count:,} game", "history|{count:,} games", len(shown))
            if shown and self._history
            else ""
        )
        self.count.setText(total)
        self._say_reading("" if whole else self.reading_words())
        if self._history is None:
            self.empty.say(tr("Reading games…"), "")
        elif everything:
            self.empty.say(tr("No game matches"), tr("Try another name, or show all games."))
        elif self._shows_deleted:
            self.empty.say(tr("Nothing was deleted lately"), _how_long_kept())
        else:
            self.empty.say(
                tr("No finished games yet"),
                tr("Every game that you finish is kept here, to replay and review."),
            )
        if self._shows_deleted and shown and not self.status.text():
            self.status.say(_how_long_kept())
        self._update_actions()

    def _show_progress(self) -> None:
        bulk_work = self.context.bulk_work
        self._progress.setRange(0, bulk_work.total)
        self._progress.setValue(bulk_work.total - bulk_work.left)
        self._progress.setVisible(bulk_work.left > 0)

    def _update_actions(self) -> None:
        count = 0 if self.context.bulk_work.left else len(self.list.chosen())
        self.undo_button.setVisible(bool(self._just_deleted) and not self.context.bulk_work.left)
        for action in self._actions:
            action.setVisible(not self._shows_deleted)
            action.setEnabled(count > 0)
        self.csv_button.setEnabled(count > 0 and self._history is not None)
        self.score_button.setEnabled(count == 1)
        self.review_button.setEnabled(count == 1 and not self.list.chosen()[0].at_table)
        self.restore_button.setVisible(self._shows_deleted)
        self.restore_button.setEnabled(count > 0)

    def _open(self) -> None:
        chosen = self.list.chosen()
        if self._shows_deleted:
            self._restore([entry.id for entry in chosen])
        elif len(chosen) == 1:
            self._with_chosen(self.navigator.show_score)

    def _with_chosen(self, then: Callable[[Session[Any]], None]) -> None:
        def show(session: Session[Any]) -> None:
            if not turns_away(self.navigator, session.record):
                then(session)

        self.navigator.with_stored(self.list.chosen()[0].id, show)

    def _delete(self) -> None:
        def report(done: list[str]) -> str:
            self._just_deleted = done
            self._load(choose=None)
            return trn("Deleted {count:,} game.", "Deleted {count:,} games.", len(done))

        if not self._shows_deleted:
            self._for_each([entry.id for entry in self.list.chosen()], self.context.library.delete, report)

    def _undo(self) -> None:
        self._restore(self._just_deleted)

    def _restore(self, game_ids: Sequence[str]) -> None:
        def report(done: list[str]) -> str:
            self._just_deleted = []
            self._load(choose=None if self._shows_deleted else set(done))
            return trn("Restored {count:,} game.", "Restored {count:,} games.", len(done))

        self._for_each(game_ids, self.context.library.restore, report)

    def _export(self) -> None:
        chosen = self.list.chosen()
        places = export.ask_for_paths(self, self.context.settings, chosen)
        paths = {entry.id: path for entry, path in zip(chosen, places, strict=False)}

        def write(game_id: str) -> bool:
            check_export(self.navigator, record := self.context.library.record(game_id))
            write_chosen_file(paths[game_id], record_bytes(record))
            return True

        def report(done: list[str]) -> str:
            self._load(choose=None)
            first = paths[chosen[0].id]
            place = first if len(paths) == 1 else first.parent
            return trn(
                "Exported to {place}", "Exported {count:,} games to {place}", len(done), place=place.name
            )

        self._for_each(list(paths), write, report)

    def _export_list(self) -> None:
        offered = Path(last_folder(self.context.settings)) / f"{tr('Boardgames')} {tr('History')}.csv"
        if path := ask_where_to_save(self, tr("Export as CSV"), offered, "CSV"):
            entries = self.list.games.entries
            try:
                write_chosen_file(path, csv_bytes(entries))
            except GameError as error:
                self.status.refuse(str(error))
            else:
                self.status.say(
                    trn(
                        "Exported to {place}",
                        "Exported {count:,} games to {place}",
                        len(entries),
                        place=path.name,
                    )
                )

    def _for_each(
        self, game_ids: Sequence[str], action: Callable[[str], bool], report: Callable[[list[str]], str]
    ) -> None:
        """`report` gets the games for which the action worked. The first failure is shown in its place."""
        done: list[str] = []
        causes: list[str] = []

        def step(game_id: str) -> None:
            try:
                if action(game_id):
                    done.append(game_id)
            except GameError as error:
                causes.append(str(error))

        def finish() -> None:
            if self._has_left:
                for cause in causes[:1]:
                    self.context.bulk_work.failed.emit(cause)
                return
            message = report(done)
            if causes:
                self.status.refuse(f"{message} {causes[0]}" if done else causes[0])
            else:
                self.status.say(message)
            if self.isVisible():
                (self.list if self.list.isVisible() else self.category).setFocus()

        if game_ids and not self.context.bulk_work.left:
            self.context.bulk_work.run((partial(step, game_id) for game_id in game_ids), finish)
            self._update_actions()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.list.hasFocus():
            self._delete()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif event.matches(QKeySequence.StandardKey.Find):
            self.search.setFocus()
            self.search.selectAll()
        else:
            super().keyPressEvent(event)


def _how_long_kept() -> str:
    return tr("A deleted game can be restored here for {days} days.", days=DAYS_KEPT_AFTER_DELETING)
