"""The rounds of a tally: which one is shown, and what is entered for it."""

from dataclasses import replace

from boardgames.engine.game import GameError
from boardgames.engine.tally import Part, Tally
from boardgames.games.lost_cities.engine.cards import SUITS, Card, Cards, without
from boardgames.games.lost_cities.engine.table import Table
from boardgames.games.lost_cities.engine.tally import (
    cards_of,
    entered_rounds,
    first_seat,
    part_of,
    starters,
    why_not_round,
)
from boardgames.games.lost_cities.host.wording import side_names
from boardgames.language import Text
from boardgames.models.score_keeper import ScoreKeeper


class Rounds:
    """The round after the finished ones is the tally's draft. A finished one is corrected in place."""

    def __init__(self, keeper: ScoreKeeper) -> None:
        self._keeper = keeper
        self.shown = self.finished if keeper.tally.draft else max(0, self.finished - 1)

    @property
    def finished(self) -> int:
        return len(self._keeper.tally.parts[0])

    @property
    def count(self) -> int:
        return int(self._keeper.scored.options["rounds"])

    @property
    def suits(self) -> str:
        return SUITS[: int(self._keeper.scored.options["suits"])]

    @property
    def is_open(self) -> bool:
        """Whether the round that is shown has yet to be finished."""
        return self.shown == self.finished

    @property
    def starter(self) -> int:
        return starters(self._keeper.scored.seats, self._first(), self._keeper.scored.scores)[self.shown]

    def table(self) -> Table:
        """Of a finished round."""
        return entered_rounds(self._keeper.scored, self._first())[self.shown]

    def parts(self) -> list[Part]:
        """By side."""
        tally = self._keeper.tally
        if not self.is_open:
            return [side[self.shown] for side in tally.parts]
        return ["" if part is None else part for (part,) in tally.draft or ((None,), (None,))]

    def cards(self, side: int) -> Cards:
        part = self.parts()[side]
        return cards_of(part) if isinstance(part, str) else ()

    def carried(self, side: int) -> int:
        """The side's total as the round that is shown began."""
        scored = self._keeper.scored
        return sum(scored.scores[side][: self.shown], scored.head_start[side])

    def give(self, side: int, card: Card) -> None:
        """Raises a GameError if the other side has the last copy."""
        try:
            self.enter(side, part_of((*self.cards(side), card)))
        except GameError:
            rival = side_names(self._keeper.names)[1 - side]
            reason = Text(
                "{name} has {card}. Click it there first to take it away.", name=rival, card=card.name
            )
            raise GameError(reason) from None

    def take_away(self, side: int, card: Card) -> None:
        self.enter(side, part_of(without(self.cards(side), card)))

    def enter(self, side: int, part: Part, field: object = None) -> None:
        """Raises a GameError, and then changes nothing."""
        tally, parts = self._keeper.tally, self.parts()
        parts[side] = part
        if reason := why_not_round(parts, self.suits, self._keeper.scored.seats):
            raise GameError(reason)
        if self.is_open:
            self._keeper.enter(
                replace(tally, draft=tuple((each,) for each in parts) if parts != ["", ""] else ()), field
            )
        else:
            self._keeper.enter(replace(tally, parts=self._with(parts)), field)

    def finish(self) -> None:
        if self.is_open:
            self._keeper.enter(Tally(self._with(self.parts())))

    def _with(self, parts: list[Part]) -> tuple[tuple[Part, ...], ...]:
        sides = zip(self._keeper.tally.parts, parts, strict=True)
        return tuple((*side[: self.shown], part, *side[self.shown + 1 :]) for side, part in sides)

    def _first(self) -> int:
        return first_seat(self._keeper.scored.seats, self._keeper.record.options)
