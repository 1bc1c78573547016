"""A page's one way to the window: to another page, a dialog, a notice, or what outlives the page.

Whatever the home screen doesn't need is imported when first wanted, to keep the start quick.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from boardgames.app.date_watch import DateWatch
from boardgames.app.home.page import HomePage
from boardgames.app.window.dialogs import Dialogs
from boardgames.app.window.notices import Notice, NoticeBar
from boardgames.app.window.page_stack import PageStack
from boardgames.app.window.save_watch import SaveWatch
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.json_file import sentences
from boardgames.engine.record import day_of, read_record
from boardgames.engine.session import Session
from boardgames.language import Text, tr
from boardgames.views.common.layouts import vbox

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from pathlib import Path

    from PySide6.QtWidgets import QWidget

    from boardgames.app.context import AppContext
    from boardgames.app.page import PageMaker
    from boardgames.app.phones.invitations import Invitations
    from boardgames.app.records.keeper import RecordsKeeper
    from boardgames.app.reviewer import Reviewer
    from boardgames.engine.record import Record
    from boardgames.processes.worker_process import WorkerProcess


class Navigator(QObject):
    changed = Signal()  # What the menus can do.
    settings_changed = Signal()
    first_painted = Signal()

    def __init__(self, context: AppContext, window: QWidget) -> None:
        super().__init__(window)
        self.context, self.window = context, window
        self.notices, self.dialogs = NoticeBar(), Dialogs(self)
        self.saving = SaveWatch(context, self.notices, window)
        self.date = DateWatch(self)
        self.pages = PageStack(self, HomePage)
        self.date.changed.connect(lambda: self.pages.page.follow_date())
        self.column = vbox(self.notices, (self.pages, 1), gap=0)
        self._started: list[WorkerProcess | Reviewer | Invitations | RecordsKeeper] = []
        for follow in (self.notices.drop_passing, self.changed, self.saving.check):
            self.pages.changed.connect(follow)
        context.history.ready.connect(self.saving.check)

    # Pages.

    def go_home(self) -> None:
        self.pages.open(HomePage)

    def show_daily(self, played: Record | None = None, game: str = "") -> None:
        """At today's challenge, or at one that was just played."""
        from boardgames.app.daily.page import DailyPage, first_choice

        choice = first_choice(self.context, played, self.date.today(), game)
        self.pages.open(partial(DailyPage, choice=choice))

    def show_history(self) -> None:
        from boardgames.app.history.page import HistoryPage

        self.pages.open(HistoryPage)

    def show_statistics(self) -> None:
        from boardgames.app.statistics.page import StatisticsPage

        self.pages.open(StatisticsPage)

    def show_pair(self, people: Sequence[str], game: str | None = None) -> None:
        from boardgames.app.statistics.pair_page import PairPage

        self.pages.open_over(partial(PairPage, people=people, game=game))

    def show_people(self) -> None:
        from boardgames.app.people.page import PeoplePage

        self.pages.open(PeoplePage)

    def show_learn(self, game: str, comes_back: bool = False) -> None:
        from boardgames.app.learn.page import LearnPage

        (self.pages.open_over if comes_back else self.pages.open)(partial(LearnPage, game=game))

    def show_lesson(self, game: str, theme: str) -> None:
        from boardgames.app.learn.lesson_page import LessonPage

        self.pages.open_over(partial(LessonPage, game=game, theme=theme, person=self.context.playing()))

    def show_puzzles(self, game: str, theme: str | None = None) -> None:
        from boardgames.app.learn.puzzles_page import PuzzlesPage

        self.pages.open_over(partial(PuzzlesPage, game=game, theme=theme, person=self.context.playing()))

    def keep_score(self, game: str) -> None:
        from boardgames.app.real_table.tallies import tally_to_keep

        self.resume(tally_to_keep(self.context, game))

    def show_notebook(self, game: str) -> None:
        from boardgames.app.real_table.tallies import tally_to_keep

        self.pages.open_over(notebook_page(tally_to_keep(self.context, game).record))

    def show_score(self, session: Session[Any]) -> None:
        """Of a game from the history. One that has no score pad shows its table."""
        if GAMES[session.record.game].tallies:
            self.pages.open_over(score_page(session))
        else:
            self.review(session)

    def review(self, session: Session[Any]) -> None:
        from boardgames.app.review.page import ReviewPage

        if not session.has_decisions:
            words = tr("Nobody has moved yet, so there is nothing to review.")
            self.notices.add(Notice(words, False, passing=True))
            return
        review = partial(ReviewPage, session=session)

        def review_as_help() -> None:
            session.mark_assisted()
            self.pages.page.save()
            self.pages.open_over(review)

        if not session.state.over and (playing := self.pages.page.playing):
            playing.get_help(review_as_help)
        else:
            self.pages.open_over(review)

    # Games.

    def quick_play(self, game: str) -> None:
        from boardgames.app.new_game.setups import last_setup, new_record

        self.begin(new_record(self.context, game, last_setup(self.context, game)))

    def begin(self, record: Record) -> None:
        """Starts a new game, and offers the tutorial if it is the first of its kind."""
        from boardgames.app.play.offers import tutorial_offer

        self.play(record)
        if offer := tutorial_offer(self.context, record, self.start_tutorial):
            self.notices.add(offer)

    def start_tutorial(self, game: str) -> None:
        from boardgames.app.play.offers import mark_introduced

        mark_introduced(self.context, game)
        tutorial = GAMES[game].hosted().tutorials()[0]
        left = [e.id for e in self.context.library.unfinished() if (e.game, e.category) == (game, "tutorial")]
        if left and tutorial.is_stored:
            self.with_stored(left[0], self.resume)
        else:
            players = (self.context.people.seated(self.context.playing()), *tutorial.record.players[1:])
            self.play(replace(tutorial.record, players=players, kind="tutorial"))

    def play(self, record: Record) -> None:
        self.resume(Session(record))

    def resume(self, session: Session[Any]) -> None:
        self.pages.open(score_page(session) if session.record.tally else _play_page(session))

    def practise(self, record: Record) -> None:
        """Plays on from a position of the review that is open."""
        self.pages.open_over(_play_page(Session(record)))
        words = tr("This is a practice game. The reviewed game stays as it was.")
        self.notices.add(Notice(words, False, tr("Back to the Review"), self.pages.back, passing=True))

    def with_stored(self, game_id: str, then: Callable[[Session[Any]], object]) -> None:
        try:
            session = self.context.library.load(game_id)
        except GameError as error:
            self.pages.reload()
            self.notices.add(Notice(tr("The game can't be opened. {cause}", cause=error.reason)))
        else:
            then(session)

    def open_file(self, path: Path) -> None:
        warnings: list[Text] = []
        try:
            record = read_record(path, warnings.append, or_tally=True)
            session: Session[Any] = Session(self.context.library.from_outside(record))
        except GameError as error:
            self._open_other_file(path, error)
            return
        if day_of(record.kind):
            from boardgames.app.daily.one_try import takes_over

            if takes_over(self, session):
                return
        self.resume(session)
        if warnings:
            doubts = sentences(warnings, 3)
            words = tr("“{file}” is open, but check it. {warnings}", file=path.name, warnings=doubts)
            self.notices.add(Notice(words, passing=True))

    def _open_other_file(self, path: Path, why_no_game: GameError) -> None:
        from boardgames.app.window.file_dialogs import is_for_restoring

        if not is_for_restoring(path):
            words = tr("“{file}” can't be opened. {cause}", file=path.name, cause=why_no_game.reason)
            self.notices.add(Notice(words))
        elif self.window.isVisible():
            self.dialogs.restore(path)
        else:
            self.first_painted.connect(partial(self.dialogs.restore, path))

    # What outlives a page.

    @cached_property
    def records(self) -> RecordsKeeper:
        from boardgames.app.records.keeper import RecordsKeeper

        self._started.append(records := RecordsKeeper(self))
        return records

    def send_last_records(self) -> None:
        """After the window has closed."""
        if "records" in vars(self):
            self.records.exchanges.send_last()

    def window_activated(self) -> None:
        """A command or another computer may have added records meanwhile. It starts nothing."""
        if "records" in vars(self):
            self.context.history.look_again()
            self.records.exchanges.soon()

    @cached_property
    def worker(self) -> WorkerProcess:
        from boardgames.processes.worker_process import WorkerProcess

        self._started.append(worker := WorkerProcess(self))
        return worker

    @cached_property
    def reviewer(self) -> Reviewer:
        from boardgames.app.reviewer import Reviewer

        self._started.append(reviewer := Reviewer(self))
        return reviewer

    @cached_property
    def phones(self) -> Invitations:
        from boardgames.app.phones.invitations import Invitations
        from boardgames.app.phones.sign import SharingSign

        self._started.append(phones := Invitations(self.context, self))
        phones.reseated.connect(self.pages.reload)
        phones.changed.connect(self.changed)
        self.column.insertWidget(0, SharingSign(phones, self.dialogs.phones))
        return phones

    @property
    def can_share(self) -> bool:
        """It starts nothing."""
        return "phones" in vars(self) and bool(self.phones.can_invite or self.phones.address)

    def close(self) -> None:
        self.pages.leave()
        self.context.history.stop()
        for each in self._started:
            each.close()


def _play_page(session: Session[Any]) -> PageMaker:
    from boardgames.app.play.page import PlayPage

    return partial(PlayPage, session=session)


def score_page(session: Session[Any]) -> PageMaker:
    tallies = GAMES[session.record.game].tallies
    assert tallies, "Without them, a tally can't be read or begun."
    if session.record.tally and session.record.tally.points:
        return notebook_page(session.record)
    return lambda navigator: tallies.page(navigator, session)


def notebook_page(table: Record) -> PageMaker:
    from boardgames.app.real_table.notebook_page import NotebookPage

    return partial(NotebookPage, table=table)
