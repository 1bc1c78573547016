"""Every card that the table shows, worked out from the model alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.engine.events import Laid
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host.places import (
    DRAW_PILE,
    Kind,
    Place,
    discard_pile,
    expedition,
    in_hand,
    laid_at,
    pile,
    seat_place,
)
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.layout import LIFT, Layout

HAND = Place(Kind.HAND)


class Look(NamedTuple):
    card: Card | None  # None for a back: an item never holds a hidden card.
    mirrored: bool = False
    index_zoom: float = 1
    mark: str = ""  # "chosen", or "last" for the last move.
    tag: str = ""  # "new", or "either" for a card that either partner may hold.


@dataclass(frozen=True)
class Placement:
    zone: Place
    box: QRectF
    look: Look
    order: int = 0  # Higher lies on top.


def discard_zone(view: SeatView, suit: str, above: int = 0) -> Place:
    """Numbered by height, so that a card that lands on its twin is seen to arrive."""
    return Place(Kind.DISCARD, suit, len(view.discards[suit]) + above)


def hand_size(model: CitiesModel) -> int:
    return 0 if model.shared_table else model.view.holding(model.front_seat).size


def has_fan(model: CitiesModel, seat: int) -> bool:
    """The hand at the front needs no copy beside the name, unless it is sometimes covered."""
    return seat != model.front_seat or model.shares_screen or model.timeline.in_hindsight


def placements(model: CitiesModel, layout: Layout, hovered: Place | None) -> list[Placement]:
    view = model.view
    top = [Placement(DRAW_PILE, layout.draw_pile_card(view.thickness), Look(None))] if view.thickness else []
    return [*_hand(model, layout, hovered), *_lanes(model, layout), *_fans(model, layout), *top]


def _hand(model: CitiesModel, layout: Layout, hovered: Place | None) -> Iterator[Placement]:
    count, new = hand_size(model), model.new_cards
    cards: tuple[Card | None, ...] = model.view.hand[:count] or (None,) * count
    choosing = model.can_act and not model.laid
    for position, card in enumerate(cards):
        chosen = position in model.picked
        eager = hovered == in_hand(position) and choosing
        box = layout.hand_card(position, count).translated(0, -LIFT if chosen else -5 if eager else 0)
        look = Look(card, mark="chosen" if chosen else "", tag="new" if position in new else "")
        yield Placement(HAND, box, look, position)


def _lanes(model: CitiesModel, layout: Layout) -> Iterator[Placement]:
    view, marks = model.view, _marks(model)
    for suit in layout.suits:
        for place in (expedition(suit, 0), expedition(suit, 1)):
            cards = pile(view, place)
            for position, card in enumerate(cards):
                mark = marks.get((place, card), "") if card not in cards[position + 1 :] else ""
                box = layout.expedition_card(suit, place.number, position, len(cards))
                look = Look(card, layout.on_left(place.number), layout.index_zoom, mark)
                yield Placement(place, box, look, position)
        for card in pile(view, discard_pile(suit))[-1:]:
            look = Look(card, False, layout.index_zoom, marks.get((discard_pile(suit), card), ""))
            yield Placement(discard_zone(view, suit), layout.discard_card(suit), look, 1)


def _marks(model: CitiesModel) -> dict[tuple[Place, Card], str]:
    """The latest turn of everybody but the player to move stays marked."""
    match = model.view
    marks = {
        (laid_at(event.lay, match.side_of(event.seat)), event.lay.card): "last"
        for event, *_ in model.latest_turns[1 - match.seats :]
        if isinstance(event, Laid)
    }
    if model.laid:
        marks[laid_at(model.laid, match.side_of(match.to_move or 0)), model.laid.card] = "chosen"
    return marks


def _fans(model: CitiesModel, layout: Layout) -> Iterator[Placement]:
    view = model.view
    for seat in range(layout.seats):
        if not has_fan(model, seat):
            continue
        held = view.holding(seat)
        looks = [Look(card, index_zoom=1.45) for card in held.known]
        looks += [Look(card, index_zoom=1.45, tag="either") for card in held.with_either]
        faces = len(looks)
        for position, look in enumerate(looks + [Look(None)] * held.hidden):
            yield Placement(
                seat_place(seat), layout.fan_card(seat, position, faces, held.size), look, position
            )
