"""Reviews finished tries in the background, one at a time, and stores the grade of each."""

from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.catalogue import GAMES
from boardgames.coach.quality import quality
from boardgames.engine.game import GameError
from boardgames.engine.review import MoveReview
from boardgames.engine.session import Session
from boardgames.household import medals
from boardgames.household.library import Library
from boardgames.models.review import ReviewModel
from boardgames.storage.entry import Entry


class Grader(QObject):
    changed = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        # Both are by a try's fingerprint.
        self.costliest: dict[str, tuple[Session[Any], tuple[MoveReview, ...]]] = {}
        self.failed: set[str] = set()
        self._library = library
        self._wanted: list[Entry] = []
        self._current: tuple[Entry, ReviewModel] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._start)

    def want(self, entry: Entry, first: bool = False) -> None:
        """`changed` tells when it is done. A try that has a grade keeps it."""
        mark = entry.fingerprint
        is_current = self._current and self._current[0].fingerprint == mark
        if medals.can_earn(entry) and not (is_current or mark in self.costliest or mark in self.failed):
            others = [each for each in self._wanted if each.fingerprint != mark]
            self._wanted = [entry, *others] if first else [*others, entry]
            self._timer.start()

    def close(self) -> None:
        self._timer.stop()
        self._wanted.clear()
        if self._current:
            self._current[1].stopped.disconnect(self._finish)
            self._current[1].stop()
            self._current = None

    def _start(self) -> None:
        if self._current or not self._wanted:
            return
        entry = self._wanted.pop(0)
        try:
            review = ReviewModel(self._library.load(entry.id), self._library, self)
        except GameError:
            self.failed.add(entry.fingerprint)
            self._timer.start()
            self.changed.emit()
            return
        self._current = entry, review
        review.stopped.connect(self._finish)
        review.start()
        if not review.running:
            self._finish()

    def _finish(self) -> None:
        assert self._current
        (entry, review), self._current = self._current, None
        if review.complete:
            side_of, changes = review.session.state.side_of, self._library.folders.changes
            found = quality(review.judged, side_of(0), side_of, GAMES[entry.game].computer.scale())
            self.costliest[entry.fingerprint] = review.session, found.costliest
            if not medals.earned(changes, entry):
                changes.add(medals.earning(entry, found.medal, found.figure))
        else:
            self.failed.add(entry.fingerprint)
        review.deleteLater()
        self._timer.start()
        self.changed.emit()
