"""A game being played: its table, what stands around it, and its saving."""

from PySide6.QtCore import QElapsedTimer, Signal
from PySide6.QtGui import QAccessible

from boardgames.app.context import AppContext
from boardgames.app.end_notes import end_notes
from boardgames.app.new_game.setups import last_setup, new_record
from boardgames.app.page import GamePage
from boardgames.app.phones.seating import seats_for
from boardgames.app.play.side_panel import SidePanel, Tab
from boardgames.app.play.tutorial_bar import TutorialBar
from boardgames.catalogue import GAMES
from boardgames.engine.record import Record, day_of
from boardgames.host.host import Host
from boardgames.host.seats import Person
from boardgames.host.services import Worker
from boardgames.host.tutorial import Tutorial
from boardgames.language import tr
from boardgames.models.pace import PacedTimer
from boardgames.storage.early_moves import EarlyMoveFiles
from boardgames.storage.game_files import OpenGame
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.table_view import Request
from boardgames.views.common.widgets import announce

_LONG_WAIT_MS = 2500


def _tutorial_of(record: Record) -> Tutorial | None:
    if record.kind != "tutorial":
        return None
    tutorial = GAMES[record.game].hosted().tutorial()
    return tutorial if tutorial.leads_to(record) else None


class PlayPage(GamePage):
    saved = Signal()
    daily_requested = Signal(object)  # The Record of a challenge that is over.
    rules_requested = Signal()
    review_requested = Signal(object)  # The Session.
    game_requested = Signal(object)  # The Record of the next game.

    def __init__(self, context: AppContext, opened: OpenGame, worker: Worker) -> None:
        timer, tutorial = PacedTimer(context.pace), _tutorial_of(opened.session.record)
        seats, early = seats_for(context.settings, opened.session.record), EarlyMoveFiles(context.folders)
        host = Host(
            opened.session, timer, worker, self._save, tutorial=tutorial, seats=seats, early_files=early
        )
        super().__init__(context, host)
        timer.setParent(self)
        self._context = context
        self._opened = opened
        self.side = SidePanel(self.model, opened.session.record.code or "")
        self.side.closed.connect(self._close_side)
        self.tutorial_bar = TutorialBar(self.model) if tutorial else None
        self._spoken_hint: object = None
        self._waiting = QElapsedTimer()  # Since the people here last had something to do.

        row = hbox((self.table, 1), self.side)
        column = vbox((row, 1), on=self, gap=0)
        if self.tutorial_bar:
            column.addWidget(self.tutorial_bar)
            self.tutorial_bar.left.connect(self.home_requested)
            self.tutorial_bar.graduated.connect(self._play_real_game)
        self.side.hide()
        self.setFocusProxy(self.table)
        self.table.sounded.connect(context.sound.play)
        self.model.changed.connect(self._call_to_turn)
        context.sound.play("")
        self.table.requested.connect(self._serve)
        self.model.moved.connect(self._moved)
        self.model.refused.connect(self._say)
        self.model.changed.connect(self._describe)
        self.follow_settings()

    def follow_settings(self) -> None:
        throws = self.host.tutorial is None and self._context.settings.get("throw_dice", True)
        for seat in self.host.at_computer:
            self.host.reseat(seat, Person(throws))

    def leave(self) -> None:
        self.host.stop()
        self._opened.close()

    def rematch(self) -> None:
        self._serve(Request.REMATCH)

    def toggle_side(self, tab: Tab) -> None:
        if self.side.isVisible() and self.side.tabs.value() == tab:
            self._close_side()
        else:
            self.side.open_at(tab)

    def _save(self) -> None:
        self._opened.save()
        self._find_end_notes()
        self.saved.emit()

    def _find_end_notes(self) -> None:
        over = self.host.session.state.over
        self.model.end_notes = (
            end_notes(self._context, self._opened.id, self, self._show_end_notes) if over else ()
        )

    def _show_end_notes(self) -> None:
        self._find_end_notes()
        if self.model.end_notes:
            self.model.changed.emit()

    def _serve(self, request: str) -> None:
        session = self.host.session
        match Request(request):
            case Request.HOME:
                self.home_requested.emit()
            case Request.MOVES:
                self.toggle_side("moves")
            case Request.HELP:
                self.rules_requested.emit()
            case Request.REVIEW:
                self.review_requested.emit(session)
            case _ if day_of(session.record.kind):
                self.daily_requested.emit(session.record)
            case _ if session.record.kind == "tutorial":
                self._play_real_game()
            case again:
                self.game_requested.emit(
                    GAMES[self.game].hosted().rematch(session, again == Request.SAME_DEAL)
                )

    def _play_real_game(self) -> None:
        self.game_requested.emit(new_record(self._context, self.game, last_setup(self._context, self.game)))

    def _close_side(self) -> None:
        self.side.hide()
        self.table.setFocus()

    def _say(self, text: str) -> None:
        announce(self.table, text)

    def _moved(self, index: int) -> None:
        self._say(self.model.describe(index, spoken=True))

    def _call_to_turn(self) -> None:
        if not (self.model.persons_turn or self.model.throwing):
            if self.model.at_break or self.model.view.over:
                self._waiting.invalidate()
            elif not self._waiting.isValid():
                self._waiting.start()
        elif self._waiting.isValid():
            if self._waiting.elapsed() > _LONG_WAIT_MS:
                self.table.sound("your_turn", after_ms=1100)  # Once the last move has been seen.
            self._waiting.invalidate()

    def _describe(self) -> None:
        if not QAccessible.isActive():
            return
        sections = (f"{heading}: {'; '.join(lines)}" for heading, lines in self.model.readout())
        self.table.setAccessibleDescription("\n".join(sections))
        hint = self.model.hint
        if hint and hint is not self._spoken_hint:
            self._say(
                tr(
                    "Hint: {move}. {reason}",
                    move=self.model.phrase(hint.move, spoken=True),
                    reason=hint.reason,
                )
            )
        self._spoken_hint = hint
