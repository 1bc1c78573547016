"""Offers the level that is nearest to the first person's rating."""

from collections.abc import Sequence

from boardgames.app.context import AppContext
from boardgames.app.new_game.seat_editor import SeatEditor
from boardgames.app.progress import rating_words
from boardgames.host.names import level_title, shown_name
from boardgames.household.ratings import current_rating, even_level
from boardgames.household.statistics import plays_by_person
from boardgames.language import tr
from boardgames.views.common.widgets import button, plain_tip

_HISTORY_SECONDS = 0.1


class EvenMatch:
    def __init__(self, context: AppContext) -> None:
        self._people = context.people
        history = context.library.history(_HISTORY_SECONDS)
        self._plays = {} if context.library.unread else plays_by_person(history)
        self._level = ""
        self._computers: list[SeatEditor] = []
        self.button = button("", self._choose, "chart", "quiet")

    def follow(self, game: str, seats: Sequence[SeatEditor]) -> None:
        self._computers = [seat for seat in seats if seat.player().level]
        people = [self._people.called(seat.player().name) for seat in seats if not seat.player().level]
        plays = self._plays.get(self._people.id_of(people[0]) or "", []) if people else []
        rating = current_rating(plays, game)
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

    def _choose(self) -> None:
        level = self._level
        for seat in self._computers:
            seat.kind.setCurrentIndex(seat.kind.findData(level))
