"""The main window: shows one page at a time, and leads from one to the next.

Whatever the home screen doesn't need is imported when first wanted, to keep the start quick.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from boardgames.app.home.page import HomePage
from boardgames.app.new_game.setups import last_setup, new_record
from boardgames.app.page import GamePage, Page
from boardgames.app.settings.translation import apply_language
from boardgames.app.window.dialogs import Dialogs
from boardgames.app.window.menus import build_menus, enable_actions
from boardgames.app.window.notices import Notice, NoticeBar
from boardgames.app.window.save_watch import SaveWatch
from boardgames.catalogue import GAMES, title
from boardgames.engine.game import GameError
from boardgames.engine.json_file import sentences
from boardgames.engine.record import Player, Record, read_record
from boardgames.engine.session import Session
from boardgames.language import Text, current_language, tr
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import fit_to_screen

if TYPE_CHECKING:
    from collections.abc import Callable

    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent

    from boardgames.app.context import AppContext
    from boardgames.app.daily.expert_games import ExpertGames
    from boardgames.app.phones.invitations import Invitations
    from boardgames.app.play.page import PlayPage
    from boardgames.models.game_model import GameModel
    from boardgames.processes.worker_process import WorkerProcess
    from boardgames.views.common.table_view import TableView

SMALLEST = QSize(900, 440)  # What is left of a 1366×768 screen at 150%.


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        apply_language(context.settings)
        self.context = context
        self._worker: WorkerProcess | None = None
        self._expert_games: ExpertGames | None = None
        self._phones: Invitations | None = None
        self.notices = NoticeBar()
        self.dialogs = Dialogs(self, self)
        self.actions_by_name = build_menus(self, self, self.dialogs)
        self.page = Page()
        self._page_left = False
        self._playing: PlayPage | None = None  # The page, while it is a game being played.
        self._rebuild: Callable[[], None] = self.go_home  # Shows the present page afresh.
        self._saving = SaveWatch(context, self.notices, self)
        self._painted = False

        self.setCentralWidget(central := QWidget())
        self._column = vbox(self.notices, on=central, gap=0)
        self.setMinimumSize(SMALLEST)
        self.setAcceptDrops(True)
        self.first_painted.connect(context.library.empty_old_deleted, Qt.ConnectionType.QueuedConnection)
        self.first_painted.connect(self._invite_phones, Qt.ConnectionType.QueuedConnection)
        self.go_home()

    @property
    def game(self) -> str | None:
        """The game on the table, if one is. Only then are there a `session`, a `model` and a `table`."""
        return self.page.game if isinstance(self.page, GamePage) else None

    @property
    def session(self) -> Session[Any]:
        return self._game_page.host.session

    @property
    def model(self) -> GameModel[Any]:
        return self._game_page.model

    @property
    def table(self) -> TableView[Any]:
        return self._game_page.table

    @property
    def _game_page(self) -> GamePage:
        assert isinstance(self.page, GamePage)
        return self.page

    @property
    def worker(self) -> WorkerProcess:
        from boardgames.processes import worker_process

        self._worker = self._worker or worker_process.WorkerProcess(self)
        return self._worker

    @property
    def phones(self) -> Invitations:
        from boardgames.app.phones import invitations, sign

        if self._phones is None:
            self._phones = invitations.Invitations(self.context, self)
            self._phones.reseated.connect(self.resume)
            self._column.insertWidget(0, sign.SharingSign(self._phones, self.dialogs.phones))
        return self._phones

    def go_home(self) -> None:
        self.show_page(HomePage(self, self.dialogs), self.go_home)

    @property
    def expert_games(self) -> ExpertGames:
        from boardgames.app.daily import expert_games

        self._expert_games = self._expert_games or expert_games.ExpertGames(self.context.folders, self)
        return self._expert_games

    def show_daily(self, played: Record | None = None) -> None:
        """At today's challenge, or at one that was just played."""
        from boardgames.app.daily.page import DailyPage, first_choice

        def show() -> None:
            self.show_page(DailyPage(self, choice), show)

        choice = first_choice(self.context, played)
        show()

    def show_history(self) -> None:
        from boardgames.app.history.page import HistoryPage

        page = HistoryPage(self.context)
        page.review_requested.connect(partial(self.with_stored, then=self.review))
        page.score_requested.connect(
            partial(self.with_stored, then=partial(self.show_score, from_history=True))
        )
        self.show_page(page, self.show_history)

    def show_statistics(self) -> None:
        from boardgames.app.statistics.page import StatisticsPage

        self.show_page(StatisticsPage(self.context), self.show_statistics)

    def show_people(self) -> None:
        from boardgames.app.people.page import PeoplePage

        self.show_page(PeoplePage(self.context), self.show_people)

    def keep_score(self, game: str) -> None:
        from boardgames.app.real_table.tallies import tally_to_keep

        self.show_score(tally_to_keep(self.context, game))

    def show_score(self, session: Session[Any], from_history: bool = False) -> None:
        """A tally to keep or to correct, or the score pads of a finished game."""
        self._leave_page()
        page = GAMES[session.record.game].plugin().new_score_page(self.context, session)
        page.saved.connect(self._saving.check)
        page.print_requested.connect(self.dialogs.print_game)
        page.review_requested.connect(self.review)
        page.game_requested.connect(self.play)
        if from_history:
            page.lead_back_to(tr("History"), self.show_history)
        self.show_page(page, partial(self.show_score, page.shown_session(), from_history))

    def show_puzzles(
        self, game: str | None = None, person: Player | None = None, back: Callable[[], None] | None = None
    ) -> None:
        from boardgames.app.review.practice import PracticePage

        self._leave_page()
        page = PracticePage(self.context, game, person)
        page.back_requested.connect(back or self.go_home)
        self.show_page(page, partial(self.show_puzzles, game, person, back))

    def quick_play(self, game: str) -> None:
        self.begin(new_record(self.context, game, last_setup(self.context, game)))

    def begin(self, record: Record) -> None:
        """Starts a new game, and offers the tutorial if it is the first of its kind."""
        from boardgames.app.play.offers import tutorial_offer

        self.play(record)
        if offer := tutorial_offer(self.context, record.game, self.start_tutorial):
            self.notices.add(offer)

    def play(self, record: Record) -> None:
        self.resume(Session(record))

    def start_tutorial(self, game: str) -> None:
        from boardgames.app.play.offers import mark_introduced

        mark_introduced(self.context, game)
        left = [e.id for e in self.context.library.unfinished() if (e.game, e.category) == (game, "tutorial")]
        if left:
            self.with_stored(left[0], self.resume)
        else:
            self.play(replace(GAMES[game].hosted().tutorial().record, kind="tutorial"))

    def resume(self, session: Session[Any]) -> None:
        from boardgames.app.play import page as play_page

        if session.record.tally:
            self.show_score(session)
            return
        self._leave_page()  # Before claiming the game, which may be the very one on the table.
        opened = self.context.library.open(session)
        page = play_page.PlayPage(self.context, opened, self.worker)
        page.saved.connect(self._saving.check)
        page.daily_requested.connect(self.show_daily)
        page.rules_requested.connect(self.dialogs.rules)
        page.review_requested.connect(self.review)
        page.game_requested.connect(self.play)
        page.model.changed.connect(self._enable_actions)
        page.model.notice.connect(self._warn_of_computer)
        self.show_page(page, partial(self.resume, opened.session), playing=page)
        page.host.start()
        self.phones.attach(page.host, page.rematch)
        self._enable_actions()
        if self._painted:
            self._invite_phones()

    def open_file(self, path: Path) -> None:
        warnings: list[Text] = []
        try:
            session: Session[Any] = Session(read_record(path, warnings.append, or_tally=True))
        except GameError as error:
            self.notices.add(
                Notice(tr("“{file}” can't be opened. {cause}", file=path.name, cause=error.reason))
            )
        else:
            self.resume(session)
            if warnings:
                words = tr(
                    "“{file}” is open, but check it. {slips}", file=path.name, slips=sentences(warnings, 3)
                )
                self.notices.add(Notice(words, passing=True))

    def with_stored(self, game_id: str, then: Callable[[Session[Any]], object]) -> None:
        try:
            session = self.context.library.load(game_id)
        except GameError as error:
            self._rebuild()
            self.notices.add(Notice(tr("The game can't be opened. {cause}", cause=error.reason)))
        else:
            then(session)

    def review(self, session: Session[Any]) -> None:
        if not session.has_decisions:
            self.notices.add(
                Notice(tr("Nobody has moved yet, so there is nothing to review."), False, passing=True)
            )
            return
        if not session.state.over and self._playing:
            session.mark_assisted()
            self._playing.host.save()
        self._open_review(session, back=self._rebuild)

    def delete_stored(self, game_id: str) -> None:
        def restore() -> None:
            self.context.library.restore(game_id)
            self.go_home()

        deleted = self.context.library.delete(game_id)
        self.go_home()
        if deleted:
            self.notices.add(
                Notice(tr("The game is deleted."), False, tr("Bring It Back"), restore, passing=True)
            )

    def copy_code(self) -> None:
        code = self.session.record.code or ""
        QApplication.clipboard().setText(code)
        self.notices.add(Notice(tr("The game code is copied: {code}", code=code), False, passing=True))

    def follow_settings(self) -> None:
        before = current_language()
        apply_language(self.context.settings)
        if current_language() != before:
            self.actions_by_name = build_menus(self, self, self.dialogs)
            self._rebuild()
        elif self._playing:
            self._playing.follow_settings()
        self._saving.check()

    def report_crash(self, log: Path | None) -> None:
        if self._playing:
            self._playing.host.save()
        self._saving.tell_of_crash(log)

    def report_stop(self, trace: Path) -> None:
        self._saving.tell_of_stop(trace)

    def restore_size(self) -> None:
        stored = QByteArray.fromBase64(self.context.settings.get("window", "").encode("ascii", "ignore"))
        if not self.restoreGeometry(stored):
            self.resize(1280, 750)
            fit_to_screen(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        from boardgames.views.common.keys import trigger_by_place

        if not trigger_by_place(self.actions_by_name.values(), event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._saving.may_quit():
            event.ignore()
            return
        self._leave_page()
        if self._worker:
            self._worker.close()
        if self._phones:
            self._phones.close()
        if self._expert_games:
            self._expert_games.close()
        self.context.sound.close()
        self.context.settings.set("window", bytes(self.saveGeometry().toBase64().data()).decode())

    def _open_review(
        self, session: Session[Any], back: Callable[[], None], position: int | None = None
    ) -> None:
        from boardgames.app.review.page import ReviewPage

        def practise(record: Record) -> None:
            self.play(record)
            way_back = partial(self._open_review, session, back, len(record.moves))
            words = tr("This is a practice game. The reviewed game stays as it was.")
            self.notices.add(Notice(words, False, tr("Back to the Review"), way_back, passing=True))

        self._leave_page()
        page = ReviewPage(self.context, session, position)
        page.back_requested.connect(back)
        page.practice_requested.connect(practise)
        page.puzzles_requested.connect(
            partial(self.show_puzzles, back=partial(self._open_review, session, back))
        )
        self.show_page(page, partial(self._open_review, session, back))

    def show_page(self, page: Page, rebuild: Callable[[], None], playing: PlayPage | None = None) -> None:
        self._leave_page()
        self.page.hide()
        self.page.deleteLater()
        self.page, self._rebuild, self._playing = page, rebuild, playing
        self._page_left = False
        page.home_requested.connect(self.go_home)
        self._column.addWidget(page, 1)
        self.notices.drop_passing()
        self.setWindowTitle(f"{title(self.game)} — {tr('Boardgames')}" if self.game else tr("Boardgames"))
        self._enable_actions()
        self._saving.check()
        page.show()
        page.setFocus()

    def _leave_page(self) -> None:
        """Stops whatever the page has running. It is safe to call twice."""
        if not self._page_left:
            self._page_left = True
            self.page.leave()
            if self._phones:
                self._phones.attach(None)

    def _invite_phones(self) -> None:
        """For a game whose people play on phones. One that is over isn't worth starting the server for."""
        if self._playing and self._playing.host.phones and not self.session.state.over:
            self.phones.start()
            if any(guest.on_phone and not guest.seen for guest in self.phones.guests()):
                self.dialogs.phones(closes_itself=True)

    def _enable_actions(self) -> None:
        sharing = bool(self._phones and (self._phones.can_invite or self._phones.address))
        enable_actions(
            self.actions_by_name, self.page, self._playing.model if self._playing else None, sharing
        )

    def _warn_of_computer(self, text: str) -> None:
        self.notices.add(Notice(text, passing=True, once=True))
