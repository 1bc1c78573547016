"""Fills a person's queue of puzzles in the background, reviewing their finished games as needed."""

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.coach.puzzle_queue import PuzzleQueue
from boardgames.engine.game import GameError
from boardgames.engine.record import Player
from boardgames.household.library import Library
from boardgames.models.review import ReviewModel
from boardgames.storage.settings import Settings

_FIRST_SECONDS, _SLICE_SECONDS = 0.03, 0.02


class PuzzlesModel(QObject):
    changed = Signal()

    def __init__(
        self, game: str, person: Player, library: Library, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.queue = PuzzleQueue(game, person, library, settings)
        self._library = library
        self._review: ReviewModel | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(lambda: self._search(_SLICE_SECONDS))
        self._search(_FIRST_SECONDS)

    def close(self) -> None:
        self._timer.stop()
        review, self._review = self._review, None
        if review:
            review.stopped.disconnect(self._reviewed)
            review.stop()
        self.deleteLater()

    def _search(self, seconds: float) -> None:
        self.queue.search(seconds)
        if self.queue.searching:
            self._timer.start()
        elif not self._review and (entry := self.queue.next_to_review()):
            self._start_review(entry.id)
        self.changed.emit()

    def _start_review(self, game_id: str) -> None:
        try:
            self._review = ReviewModel(self._library.load(game_id), self._library, self)
        except GameError:
            self._reviewed()
            return
        self._review.stopped.connect(self._reviewed)
        self._review.start()
        if not self._review.running:
            self._reviewed()

    def _reviewed(self) -> None:
        if self._review:
            self._review.deleteLater()
        self._review = None
        self.queue.review_ended()
        self._timer.start()
