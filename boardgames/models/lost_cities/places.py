"""The places of the table that can be pointed at."""

from enum import Enum, auto
from typing import NamedTuple

from boardgames.engine.lost_cities.moves import DECK, Lay


class Kind(Enum):
    HAND = auto()
    EXPEDITION = auto()
    DISCARD = auto()
    DRAW_PILE = auto()
    SEAT = auto()


class Place(NamedTuple):
    kind: Kind
    suit: str = ""
    number: int = 0  # The position in the hand, the side of an expedition, or the seat.


DRAW_PILE = Place(Kind.DRAW_PILE)


def in_hand(position: int) -> Place:
    return Place(Kind.HAND, number=position)


def expedition(suit: str, side: int) -> Place:
    return Place(Kind.EXPEDITION, suit, side)


def discard_pile(suit: str) -> Place:
    return Place(Kind.DISCARD, suit)


def seat_place(seat: int) -> Place:
    return Place(Kind.SEAT, number=seat)


def laid_at(lay: Lay, side: int) -> Place:
    return expedition(lay.card.suit, side) if lay.play else discard_pile(lay.card.suit)


def drawn_from(source: str) -> Place:
    return DRAW_PILE if source == DECK else discard_pile(source)
