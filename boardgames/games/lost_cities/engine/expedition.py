"""What may join an expedition, and what it scores."""

from collections.abc import Sequence

from boardgames.games.lost_cities.engine.cards import Card
from boardgames.language import Text

COST = 20
BONUS = 20
BONUS_LENGTH = 8


def can_play(expedition: Sequence[Card], card: Card) -> bool:
    return not expedition or expedition[-1].is_wager or card.rank > expedition[-1].rank


def why_not_playable(expedition: Sequence[Card], card: Card) -> Text | None:
    if can_play(expedition, card):
        return None
    if card.is_wager:
        return Text("A wager must come before any number.")
    if card.rank == 8:
        return Text("An 8 can't follow your {top}.", top=expedition[-1].rank)
    return Text("A {rank} can't follow your {top}.", rank=card.rank, top=expedition[-1].rank)


def multiplier(expedition: Sequence[Card]) -> int:
    return 1 + sum(card.is_wager for card in expedition)


def number_sum(expedition: Sequence[Card]) -> int:
    return sum(card.rank for card in expedition)


def length_bonus(expedition: Sequence[Card]) -> int:
    return BONUS if len(expedition) >= BONUS_LENGTH else 0


def score(expedition: Sequence[Card]) -> int:
    if not expedition:
        return 0
    return (number_sum(expedition) - COST) * multiplier(expedition) + length_bonus(expedition)
