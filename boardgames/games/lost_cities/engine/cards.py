"""The cards and the deck."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from boardgames.engine.game import MalformedMove, excerpt
from boardgames.language import Text

SUITS = "YBWGRP"
WAGER = 0
NUMBERS = range(2, 11)
HAND_SIZE = 8

SUIT_NAMES = {
    "Y": Text("Desert"),
    "B": Text("Sunken city"),
    "W": Text("Himalaya"),
    "G": Text("Rainforest"),
    "R": Text("Volcano"),
    "P": Text("Crystal cave"),
}


class Card(NamedTuple):
    suit: str
    rank: int

    def __str__(self) -> str:
        return f"{self.suit}{self.rank}"

    @property
    def is_wager(self) -> bool:
        return self.rank == WAGER

    @property
    def name(self) -> Text:
        if self.is_wager:
            return Text("{suit} wager", suit=SUIT_NAMES[self.suit])
        return Text("{suit} {rank}", suit=SUIT_NAMES[self.suit], rank=self.rank)


Cards = tuple[Card, ...]

_BY_TEXT = {f"{suit}{rank}": Card(suit, rank) for suit in SUITS for rank in (WAGER, *NUMBERS)}


def parse_card(text: str) -> Card:
    try:
        return _BY_TEXT[text.strip().upper()]
    except KeyError:
        raise MalformedMove(Text("“{text}” isn't a card.", text=excerpt(text))) from None


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: (SUITS.index(card.suit), card.rank)))


def without(cards: Cards, *gone: Card) -> Cards:
    """Removes one copy of each card that is there."""
    kept = list(cards)
    for card in gone:
        if card in kept:
            kept.remove(card)
    return tuple(kept)


@cache
def full_deck(suits: str, seats: int) -> Cards:
    """Every card in play, in order. Four players add a second 2, 3 and 4."""
    ranks = (WAGER, WAGER, WAGER, *NUMBERS, *((2, 3, 4) if seats == 4 else ()))
    return in_order(Card(suit, rank) for suit in suits for rank in ranks)
