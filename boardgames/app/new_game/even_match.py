"""Offers the level that is nearest to the first person's rating."""

from collections.abc import Generator, Iterator, Sequence

from PySide6.QtCore import QObject

from boardgames.app.context import AppContext
from boardgames.app.new_game.seat_editor import SeatEditor
from boardgames.app.progress import rating_words
from boardgames.app.slices import Slices
from boardgames.host.names import level_title, shown_name
from boardgames.household.ratings import Rating, Ratings, even_level, ratings_in
from boardgames.language import tr
from boardgames.views.common.widgets import button, plain_tip


class EvenMatch(Slices):
    def __init__(self, context: AppContext, parent: QObject) -> None:
        super().__init__(parent)
        self._people, self._history = context.people, context.history
        self._ratings: dict[str, Ratings] = {}  # By game.
        self._level = ""
        self._computers: list[SeatEditor] = []
        self.button = button("", self._choose, "chart", "quiet")

    def follow(self, game: str, seats: Sequence[SeatEditor]) -> None:
        self.run(self._work_out(game, seats), self._history.patience)

    def _work_out(self, game: str, seats: Sequence[SeatEditor]) -> Iterator[None]:
        self._computers = [seat for seat in seats if seat.player().level]
        people = [self._people.called(seat.player().name) for seat in seats if not seat.player().level]
        rating = yield from self._rating(self._people.id_of(people[0]) if people else None, game)
        self.button.setVisible(bool(rating.games and self._computers))
        if rating.games:
            self._level = even_level(rating, game)
            caption = tr("Even match: {rival}", rival=level_title(game, self._level))
            why = tr(
                "{name}'s rating is {rating}.", name=shown_name(people[0].name), rating=rating_words(rating)
            )
            self.button.setText(f" {caption}")
            self.button.setAccessibleName(f"{caption}. {why}")
            self.button.setToolTip(plain_tip(why))

    def _rating(self, person: str | None, game: str) -> Generator[None, None, Rating]:
        if person and game not in self._ratings:
            self.button.hide()
            while (history := self._history.whole(0.002)) is None:
                yield
            self._ratings[game] = yield from ratings_in(history.finished[::-1], game)
        return self._ratings[game].of(person) if person else Rating()

    def _choose(self) -> None:
        level = self._level
        for seat in self._computers:
            seat.kind.setCurrentIndex(seat.kind.findData(level))
