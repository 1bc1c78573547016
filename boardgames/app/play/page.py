"""A game being played: its table, what stands around it, and its saving."""

from functools import partial
from typing import Any

from PySide6.QtCore import QElapsedTimer
from PySide6.QtGui import QAccessible

from boardgames.app.end_notes import end_notes_in
from boardgames.app.new_game.setups import last_setup, new_record
from boardgames.app.new_game.suggested_again import play_rematch
from boardgames.app.page import GamePage, PageMaker
from boardgames.app.phones.seating import seats_for
from boardgames.app.play.assistance import choose_assistance, chosen_assistance
from boardgames.app.play.assistance_dialog import AssistanceDialog
from boardgames.app.play.coach_card import CoachCard
from boardgames.app.play.medal_question import MedalQuestion
from boardgames.app.play.side_panel import SidePanel, Tab
from boardgames.app.play.tutorial_bar import TutorialBar
from boardgames.app.window.dialogs import show_dialog
from boardgames.app.window.navigator import Navigator
from boardgames.app.window.notices import Notice
from boardgames.catalogue import GAMES
from boardgames.engine.record import Record, day_of
from boardgames.engine.session import Session
from boardgames.host.host import Host
from boardgames.host.seats import Person
from boardgames.host.tutorial import GuidedGame, Tutorial
from boardgames.language import LANGUAGES, current_language, tr
from boardgames.models.game_model import GameModel
from boardgames.models.pace import PacedTimer
from boardgames.storage.early_moves import EarlyMoveFiles
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.table_view import Request
from boardgames.views.common.widgets import announce

_LONG_WAIT_MS = 2500


def _tutorial_of(record: Record) -> Tutorial | None:
    if record.kind != "tutorial":
        return None
    return next((each for each in GAMES[record.game].hosted().tutorials() if each.leads_to(record)), None)


class PlayPage(GamePage):
    def __init__(self, navigator: Navigator, session: Session[Any]) -> None:
        context, worker = navigator.context, navigator.worker
        opened = context.library.open(session)
        timer, tutorial = PacedTimer(context.pace), _tutorial_of(opened.session.record)
        seats, early = seats_for(context.settings, opened.session.record), EarlyMoveFiles(context.folders)
        host = Host(
            opened.session,
            timer,
            worker,
            self._save,
            tutorial=tutorial,
            seats=seats,
            early_files=early,
            assistance=chosen_assistance(context.settings, opened.session.record),
        )
        super().__init__(navigator, host)
        timer.setParent(self)
        self._opened = opened
        self.side = SidePanel(self.model, self.game_code)
        self.side.closed.connect(self._close_side)
        self.tutorial_bar = TutorialBar(self.model, tutorial) if isinstance(tutorial, GuidedGame) else None
        self._spoken_hint: object = None
        self._waiting = QElapsedTimer()  # Since the people here last had something to do.

        row = hbox((self.table, 1), self.side)
        column = vbox((row, 1), on=self, gap=0)
        if self.tutorial_bar:
            column.addWidget(self.tutorial_bar)
            self.tutorial_bar.left.connect(navigator.go_home)
            self.tutorial_bar.graduated.connect(self._play_real_game)
        self.coach_card = CoachCard(self, self.table)
        self.medal_question = MedalQuestion(self, self.table)
        self._assistance = host.assistant.levels
        self.side.hide()
        self.setFocusProxy(self.table)
        self.table.sounded.connect(context.sound.play)
        self.model.changed.connect(self._call_to_turn)
        context.sound.play("")
        self.table.requested.connect(self._serve)
        self.model.game_chosen.connect(navigator.play)
        self.model.moved.connect(self._moved)
        self.model.refused.connect(self._say)
        self.model.changed.connect(self._describe)
        self.model.changed.connect(self._remember_assistance)
        self.model.changed.connect(navigator.changed)
        self.model.notice.connect(self._warn_of_computer)
        self.follow_settings()

    @property
    def playing(self) -> GameModel[Any]:
        return self.model

    def again(self) -> PageMaker:
        return partial(PlayPage, session=self.host.session)

    def enter(self) -> None:
        self.host.start()
        self.navigator.phones.attach(self.host, self.rematch)
        if self.isVisible():
            self._invite_phones()
        else:  # A file was opened at the start.
            self.navigator.first_painted.connect(self._invite_phones)

    def save(self) -> None:
        self.host.save()

    def follow_settings(self) -> None:
        throws = self.host.tutorial is None and self.context.settings.get("throw_dice", True)
        for seat in self.host.at_computer:
            self.host.reseat(seat, Person(throws))

    def leave(self) -> None:
        self.host.stop()
        self._opened.close()
        self.navigator.phones.attach(None)

    def rematch(self) -> None:
        self._serve(Request.REMATCH)

    def toggle_side(self, tab: Tab) -> None:
        if self.side.isVisible() and self.side.tabs.value() == tab:
            self._close_side()
        else:
            self.side.open_at(tab)

    def choose_assistance(self) -> None:
        show_dialog(AssistanceDialog(self, self.host, self.model.names))

    def _remember_assistance(self) -> None:
        """A phone can change it too."""
        if self.host.assistant.levels != self._assistance:
            self._assistance = self.host.assistant.levels
            choose_assistance(self.context.settings, self.host.session.record, self._assistance)

    def _invite_phones(self) -> None:
        """A game that is over isn't worth starting the server for."""
        phones = self.navigator.phones
        if self.host.phones and not self.host.session.state.over:
            phones.start()
            if any(guest.on_phone and not guest.seen for guest in phones.guests()):
                self.navigator.dialogs.phones(closes_itself=True)

    def _warn_of_computer(self, text: str) -> None:
        self.navigator.notices.add(Notice(text, passing=True, once=True))

    def _save(self) -> None:
        self._opened.save()
        self._find_end_notes()
        if self.host.session.state.over and (entry := self.context.library.entry(self._opened.id)):
            self.navigator.reviewer.follow_game(entry)
        self.navigator.saving.check()

    def _find_end_notes(self) -> None:
        """Phones get them in every language, since each has its own."""
        languages = list(LANGUAGES) if self.host.phones else [current_language()]
        self.host.end_notes = (
            end_notes_in(languages, self.context, self._opened.id, self, self._show_end_notes)
            if self.host.session.state.over
            else {}
        )
        self.model.end_notes = self.host.end_notes.get(current_language(), ())

    def _show_end_notes(self) -> None:
        self._find_end_notes()
        if self.model.end_notes:
            self.host.show_end_notes()

    def _serve(self, request: str) -> None:
        session = self.host.session
        match Request(request):
            case Request.HOME:
                self.navigator.go_home()
            case Request.MOVES:
                self.toggle_side("moves")
            case Request.HELP:
                self.navigator.dialogs.rules()
            case Request.ASSISTANCE:
                self.choose_assistance()
            case Request.LESSON:
                if rule := self.model.hinted_rule:
                    self.navigator.show_lesson(self.game, rule.key)
            case Request.PAIR:
                self.navigator.show_pair(self.model.pair, self.game)
            case Request.REVIEW:
                self.navigator.review(session)
            case _ if day_of(session.record.kind) and GAMES[self.game].daily:
                self.navigator.show_daily(session.record)
            case _ if session.record.kind == "tutorial":
                self._play_real_game()
            case again:
                record = GAMES[self.game].hosted().rematch(session, again == Request.SAME_DEAL)
                play_rematch(self, record)

    def _play_real_game(self) -> None:
        self.navigator.play(new_record(self.context, self.game, last_setup(self.context, self.game)))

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
