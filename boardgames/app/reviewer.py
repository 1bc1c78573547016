"""Reviews finished games in the background: daily tries for their grades, and recent games for habits.

It works on one game at a time, in a process of low priority, and only while nothing else has to think.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.app.slices import Slices
from boardgames.catalogue import GAMES
from boardgames.coach.quality import quality
from boardgames.coach.recent_games import RecentGames
from boardgames.engine.game import GameError
from boardgames.household import medals
from boardgames.models.review import ReviewModel
from boardgames.processes.worker_process import foreground
from boardgames.storage.entry import Entry, order

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from boardgames.app.window.navigator import Navigator
    from boardgames.engine.review import MoveReview
    from boardgames.engine.session import Session
    from boardgames.household.history import History

# The quiet that it waits for, since whoever has just finished a game or asked for a verdict often goes on.
QUIET_MS = 3000


class Reviewer(QObject):
    changed = Signal()  # One more game is reviewed, or has failed.

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        # Both are by a game's fingerprint. Only a try has its costliest moves here.
        self.costliest: dict[str, tuple[Session[Any], tuple[MoveReview, ...]]] = {}
        self.failed: set[str] = set()
        self._navigator, self._library = navigator, navigator.context.library
        self._tries: list[Entry] = []
        self._games: list[Entry] = []
        self._unlisted: list[RecentGames] = []  # They wait for the history.
        self._current: tuple[Entry, ReviewModel] | None = None
        self._dealt_with: set[str] = set()  # So that a review that can't be found again isn't made for ever.
        self._closed = False
        self._slices = Slices(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        for signal in (navigator.changed, navigator.context.history.ready, foreground.changed):
            signal.connect(self._follow)

    @property
    def is_idle(self) -> bool:
        return not (self._tries or self._games or self._unlisted)

    def grade(self, entry: Entry, first: bool = False) -> None:
        """`changed` tells when it is done. A try that has a grade keeps it."""
        mark = entry.fingerprint
        if medals.can_earn(entry) and mark not in self.costliest and mark not in self.failed:
            others = [each for each in self._tries if each.fingerprint != mark]
            self._tries = [entry, *others] if first else [*others, entry]
            if self._current and all(
                each.fingerprint != self._current[0].fingerprint for each in self._tries
            ):
                self._interrupt()
            self._timer.start(0)

    def would_review(self, entry: Entry) -> bool:
        return entry.fingerprint not in self._dealt_with

    def review(self, entries: Sequence[Entry]) -> None:
        """For a page that shows what they hold. They take the place of any that were wanted before."""
        self._games = list(filter(self.would_review, entries))
        self._unlisted.clear()
        self._slices.run(iter(()))
        self._timer.start(0)

    def follow_game(self, entry: Entry) -> None:
        """It has ended, so its people's recent games are brought up to date."""
        self.grade(entry, first=True)
        people = [player for player in entry.players if not player.level]
        if GAMES[entry.game].course and entry.category not in ("practice", "tutorial"):
            self._unlisted = [RecentGames(self._library, person, entry.game) for person in people]
            self._follow()

    def close(self) -> None:
        self._closed = True
        self._interrupt()

    @property
    def _may_work(self) -> bool:
        return not (self._closed or foreground.is_busy or self._navigator.pages.page.expects_thinking)

    def _follow(self) -> None:
        if not self._may_work:
            self._interrupt()
        elif not (self.is_idle or self._current or self._timer.isActive()):
            self._timer.start(QUIET_MS)

    def _interrupt(self) -> None:
        """What has been judged is kept, and the game stays on its list."""
        self._timer.stop()
        self._slices.run(iter(()))
        if self._current:
            review, self._current = self._current[1], None
            review.stopped.disconnect(self._finish)
            review.stop()
            review.deleteLater()

    def _go_on(self) -> None:
        if self._current or not self._may_work:
            return
        if self._unlisted and not self._tries:
            if history := self._navigator.context.history.whole():
                self._slices.run(self._list(history))
        elif entry := next(iter(self._tries or self._games), None):
            self._start(entry)

    def _list(self, history: History) -> Iterator[None]:
        for recent in self._unlisted:
            yield from recent.read(history, self._navigator.date.today())
        wanted = (*self._games, *(entry for recent in self._unlisted for entry in recent.unreviewed))
        entries = {entry.fingerprint: entry for entry in wanted if self.would_review(entry)}
        self._games, self._unlisted = sorted(entries.values(), key=order, reverse=True), []
        self._timer.start(0)

    def _start(self, entry: Entry) -> None:
        try:
            review = ReviewModel(self._library.load(entry.id), self._library, self, in_background=True)
        except GameError:
            self._done(entry, False)
            return
        self._current = entry, review
        review.stopped.connect(self._finish)
        review.start()
        if not review.running:
            self._finish()

    def _finish(self) -> None:
        assert self._current
        (entry, review), self._current = self._current, None
        if review.complete and medals.can_earn(entry):
            side_of, changes = review.session.state.side_of, self._library.folders.changes
            found = quality(review.judged, side_of(0), side_of, GAMES[entry.game].computer.scale())
            self.costliest[entry.fingerprint] = review.session, found.costliest
            if not medals.earned(changes, entry):
                changes.add(medals.earning(entry, found.medal, found.figure))
        review.deleteLater()
        self._done(entry, review.complete)

    def _done(self, entry: Entry, succeeded: bool) -> None:
        self._dealt_with.add(entry.fingerprint)
        if not succeeded:
            self.failed.add(entry.fingerprint)
        for wanted in (self._tries, self._games):
            wanted[:] = [each for each in wanted if each.fingerprint != entry.fingerprint]
        self._timer.start(0)
        self.changed.emit()
