"""The places of the table that can be pointed at, what lies there, and where a move can go on."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from boardgames.games.lost_cities.engine.cards import Card, Cards, in_order
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.engine.moves import DECK, Lay
from boardgames.games.lost_cities.engine.table import Table
from boardgames.games.lost_cities.engine.view import SeatView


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


def pile(table: Table, place: Place) -> Cards:
    """An expedition or a discard pile, from the bottom up. People are shown what is `visible`."""
    return (table.expeditions[place.number] if place.kind is Kind.EXPEDITION else table.discards)[place.suit]


def visible(table: Table, place: Place) -> Cards:
    """Only those who may count may look through a discard pile."""
    cards = pile(table, place)
    return cards[-1:] if place.kind is Kind.DISCARD and not table.counting else cards


def left_in_hand(view: SeatView, side: int) -> Cards:
    """What a side is known to hold, which is all of it once the round is over."""
    seats = (seat for seat in range(view.seats) if view.side_of(seat) == side)
    return in_order(card for seat in seats for card in view.holding(seat).known)


def positions_of(hand: Cards, cards: Iterable[Card | None]) -> list[int]:
    """Of equal cards, the last are meant."""
    wanted, positions = list(cards), []
    for position, card in reversed(list(enumerate(hand))):
        if card in wanted:
            wanted.remove(card)
            positions.append(position)
    return positions


def targets(view: SeatView, chosen: Cards, passing: bool) -> dict[Place, int | None]:
    """For the viewer's own move. An expedition comes with the points that the chosen card would add."""
    if view.laid:
        return {drawn_from(source): None for source in view.sources(view.laid)}
    if passing:
        return {seat_place(view.partner_of(view.seat)): None} if len(chosen) == 2 else {}
    found: dict[Place, int | None] = {}
    for lay in view.lays():
        if lay.card in chosen:
            cards = view.mine[lay.card.suit]
            gain = score((*cards, lay.card)) - score(cards)
            found[laid_at(lay, view.side_of(view.seat))] = gain if lay.play else None
    return found
