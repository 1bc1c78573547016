"""A page with one game's score on it. Each game adds how its score is entered and shown."""

from datetime import date
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from boardgames.app.end_notes import end_notes
from boardgames.app.new_game.suggested_again import play_rematch
from boardgames.app.page import PageMaker, TitledPage
from boardgames.app.real_table.date_field import DateDialog, day_words
from boardgames.app.real_table.players_dialog import players_dialog
from boardgames.app.real_table.tallies import knows_table, new_tally
from boardgames.app.window.navigator import Navigator, notebook_page, score_page
from boardgames.catalogue import GAMES, title
from boardgames.engine.session import Session
from boardgames.host.end_note import EndNote
from boardgames.household.pairs import first_pair
from boardgames.language import tr
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.storage.entry import fingerprint
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import Painted, button


class ScorePage(TitledPage):
    """`stack` starts with `pad_view`: the score pad, and the ways to go on from it."""

    def __init__(self, navigator: Navigator, session: Session[Any], name: str) -> None:
        """`name` is the page's title while a tally is kept."""
        super().__init__(navigator, name if session.record.tally else title(session.record.game))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        context = self.context
        self._opened = context.library.open(session) if session.record.tally else None
        self.keeper = ScoreKeeper(
            self._opened.session if self._opened else session, context.people, self._save
        )
        self.keeper.setParent(self)
        self.keeper.changed.connect(self.refresh)
        self.players_button = button(tr("Players…"), self.ask_players, "people")
        self.pad = Painted(self.paint_pad)
        self.pad.setAccessibleName(tr("Score pad"))
        self.print_button = button(tr("table|Print…"), navigator.dialogs.print_game, "print")
        self.correct_button = button(tr("Correct"), self.correct, "pencil")
        self.again_button = button(tr("Play Again"), self.play_again, "play", "primary")
        self.review_button = button(
            tr("Replay and Review"), lambda: navigator.review(session), "play", "primary"
        )
        self.pair_button = button(tr("Head to Head"), self._show_pair, "people")
        buttons = (
            self.pair_button,
            self.print_button,
            self.correct_button,
            self.again_button,
            self.review_button,
        )
        self.pad_actions = hbox(STRETCH, *buttons, gap=10)
        self.pad_view, self.stack = QWidget(), QStackedWidget()
        vbox((self.pad, 1), self.pad_actions, on=self.pad_view, gap=8)
        self.stack.addWidget(self.pad_view)
        self.date_button = button("", self.ask_date, "calendar")
        self.notebook_button = button(tr("Past Results"), self._show_notebook, "list")
        self.notebook_button.setToolTip(tr("Type in old games, with only their totals"))
        for each in (self.date_button, self.notebook_button):
            each.setMinimumWidth(52)  # Or their words would keep the window from narrowing.
        self._table_buttons = QWidget()  # As one, since each game puts its own controls before the last.
        hbox(self.date_button, self.players_button, self.notebook_button, on=self._table_buttons, gap=8)
        self.header.addWidget(self._table_buttons)
        self.keeper.changed.connect(self.follow_date)
        self.follow_date()
        self.body.setSpacing(10)
        self.body.addWidget(self.stack, 1)
        for widget in (self._table_buttons, self.correct_button):
            widget.setVisible(self.keeper.at_table)
        self.print_button.setVisible(GAMES[session.record.game].paper is not None)
        self.review_button.setVisible(not self.keeper.at_table)
        if not self.keeper.is_blank and self._opened:
            stored = context.library.entry(self._opened.id)
            if not stored or stored.fingerprint != fingerprint(self.keeper.record):
                self._opened.save()  # It was opened from a file.
        elif self._opened and not knows_table(context, session.record.game):
            QTimer.singleShot(0, self, self.ask_players)

    def refresh(self) -> None:
        raise NotImplementedError

    def paint_pad(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError

    def correct(self) -> None:
        """Opens what the pad shows for changes."""
        raise NotImplementedError

    def cancel_correction(self) -> None:
        self.keeper.end_correction(keep=False)
        self.refresh()
        self.focus_on_what_shows()

    def focus_on_what_shows(self) -> None:
        self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.focus_on_what_shows()

    def undo(self) -> None:
        self.keeper.undo()

    def again(self) -> PageMaker:
        return score_page(self.keeper.session)

    def shown_session(self) -> Session[Any]:
        return self.keeper.session

    def leave(self) -> None:
        self.keeper.end_correction()
        if self._opened:
            self._opened.close()

    def show_pad(self, description: str) -> None:
        """`description` is the pad in words, for screen readers."""
        self.again_button.setVisible(self.keeper.at_table and self.keeper.scored.over)
        self.pair_button.setVisible(self.keeper.scored.over and bool(self._pair()))
        self.pad.setAccessibleDescription(description)
        self.pad.redraw()
        self.stack.setCurrentWidget(self.pad_view)

    def notes(self) -> tuple[EndNote, ...]:
        if not self.keeper.scored.over:
            return ()
        return end_notes(self.context, self.keeper.record.id or "", self, self._refresh_pad)

    def ask_players(self) -> None:
        dialog = players_dialog(self.context, self.keeper, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.game_requested.connect(self.navigator.play)
        dialog.open()

    def ask_date(self) -> None:
        dialog = DateDialog(self, self.keeper.day)
        dialog.chosen.connect(self._set_day)
        dialog.open()

    def follow_date(self) -> None:
        """In a narrow window, the buttons that are seldom needed give up their words."""
        day, width = self.keeper.day, self.width()
        words = day_words(day)
        self.date_button.setText(f" {words}" if width >= (1200 if day == date.today() else 1000) else "")
        self.date_button.setAccessibleName(tr("Date: {day}", day=words))
        self.date_button.setToolTip(self.date_button.accessibleName())
        self.notebook_button.setText(f" {tr('Past Results')}" if width >= 1000 else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.follow_date()

    def _set_day(self, day: date) -> None:
        self.keeper.set_day(day, (entry.updated for entry in self.context.library.so_far))

    def _pair(self) -> list[str]:
        return first_pair(self.keeper.players, self.keeper.scored.side_of, self.keeper.record.kind)

    def _show_pair(self) -> None:
        self.navigator.show_pair(self._pair(), self.keeper.record.game)

    def _show_notebook(self) -> None:
        self.navigator.pages.open_over(notebook_page(self.keeper.record))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.key() == Qt.Key.Key_Escape and self.keeper.correcting:
            self.cancel_correction()
        else:
            super().keyPressEvent(event)

    def _refresh_pad(self) -> None:
        if self.pad_view.isVisible():
            self.refresh()

    def play_again(self) -> None:
        record = self.keeper.record
        again = new_tally(self.context, record.game, record.players, record.options)
        play_rematch(self, again)

    def _save(self) -> None:
        if self._opened:
            self._opened.save()
            self.navigator.saving.check()
