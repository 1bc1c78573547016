"""The part of a match that lies open for all to see. A match and every view of it both build on this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from boardgames.engine import head_start
from boardgames.engine.game import Outcome, Result
from boardgames.games.lost_cities.engine.cards import Cards
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.engine.knowledge import side_of
from boardgames.games.lost_cities.engine.moves import Lay

LAST_ROUND = "last round"  # The one way in which a match ends.

Piles = Mapping[str, Cards]  # By suit, each from bottom to top.


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """Between rounds, the finished table stays in place until the next deal."""

    seats: int
    suits: str
    expeditions: tuple[Piles, ...]  # By side.
    discards: Piles  # Whole, because every card in them was once face up.
    rounds: int = 1
    round: int = 1  # 0 before the first deal.
    starter: int = 0  # Of this round, or of the first before any deal.
    earlier: tuple[tuple[int, ...], ...] = ((), ())  # [side][round], without this round.
    head_start: tuple[int, ...] = (0, 0)  # By side.
    turns: int = 0  # Made so far in this round.
    idle_turns: int = 0  # In a row, without a card from the draw pile.
    counting: bool = False  # Whether people may be shown the size of the draw pile.

    @property
    def in_round(self) -> bool:
        """Whether the draw pile has a card left."""
        raise NotImplementedError

    @property
    def over(self) -> bool:
        return not self.in_round and self.round == self.rounds

    @property
    def to_move(self) -> int | None:
        return (self.starter + self.turns) % self.seats if self.in_round else None

    def side_of(self, seat: int) -> int:
        return side_of(seat)

    def partner_of(self, seat: int) -> int:
        return (seat + 2) % self.seats

    def with_card(self, side: int, lay: Lay) -> Self:
        """The card is added to its pile, and nothing else changes."""
        piles = self.expeditions[side] if lay.play else self.discards
        piles = {**piles, lay.card.suit: (*piles[lay.card.suit], lay.card)}
        if not lay.play:
            return replace(self, discards=piles)
        return replace(self, expeditions=(*self.expeditions[:side], piles, *self.expeditions[side + 1 :]))

    def round_score(self, side: int) -> int:
        return sum(map(score, self.expeditions[side].values()))

    def carried(self, side: int) -> int:
        """The side's total as this round began."""
        return sum(self.earlier[side], self.head_start[side])

    def has_cards(self, side: int) -> bool:
        """False for a round of a tally that was entered as a score."""
        return True

    def result(self) -> Result:
        parts = tuple((*self.earlier[side], self.round_score(side)) if self.round else () for side in (0, 1))
        totals = head_start.totals(parts, self.head_start)
        winners = tuple(side for side in (0, 1) if self.over and totals[side] == max(totals))
        return Result(self.over, totals, parts, winners)

    def outcome(self) -> Outcome | None:
        return Outcome(self.result().winners, LAST_ROUND) if self.over else None

    def next_starter(self) -> int:
        return starter_after(self.starter, self.result().earned, self.seats) if self.round else self.starter


def starter_after(starter: int, earned: Sequence[int], seats: int) -> int:
    """The first seat clockwise after the last starter whose side isn't behind. No head start counts."""
    following = (starter + 1) % seats
    side = side_of(following)
    return following if earned[side] >= earned[1 - side] else (following + 1) % seats
