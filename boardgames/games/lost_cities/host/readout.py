"""Each place of the table in words, for notes and for screen readers. Views come here `as_shown`."""

from collections.abc import Sequence

from boardgames.games.lost_cities.engine.cards import SUIT_NAMES
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host import wording
from boardgames.games.lost_cities.host.places import (
    DRAW_PILE,
    Kind,
    Place,
    discard_pile,
    expedition,
    pile,
    seat_place,
    visible,
)
from boardgames.host.hosted_game import Readout
from boardgames.host.names import head_start_words, points
from boardgames.language import tr, trn


def thickness(view: SeatView) -> str:
    """What anybody can tell at a glance, without counting."""
    if view.thickness > 6:
        return tr("Plenty left")
    if view.thickness > 3:
        return tr("About half left")
    if view.thickness > 1:
        return tr("A few left")
    return tr("Nearly gone") if view.thickness else tr("pile|Empty")


def explain(place: Place, view: SeatView, names: Sequence[str]) -> list[str]:
    """A title, then the details."""
    match place.kind:
        case Kind.HAND:
            return [str(view.hand[place.number].name) if view.hand else tr("The hand is covered.")]
        case Kind.EXPEDITION:
            owner = wording.side_names(names)[place.number]
            return [f"{SUIT_NAMES[place.suit]} · {owner}", *wording.arithmetic(pile(view, place))]
        case Kind.DISCARD:
            title = tr("{suit} discard pile", suit=SUIT_NAMES[place.suit])
            return [title, wording.card_list(visible(view, place)[::-1]) or tr("pile|Empty")]
        case Kind.DRAW_PILE:
            if view.cards_left is None:
                return [tr("Draw pile"), thickness(view)]
            return [tr("Draw pile"), trn("{count} card left", "{count} cards left", view.cards_left)]
        case Kind.SEAT:
            held = view.holding(place.number)
            lines = [names[place.number], tr("{count} cards in hand", count=held.size)]
            if held.known:
                lines.append(tr("Known to hold: {cards}", cards=wording.card_list(held.known)))
            if held.with_either:
                lines.append(tr("With either partner: {cards}", cards=wording.card_list(held.with_either)))
            return lines


def spoken(place: Place, view: SeatView, names: Sequence[str]) -> str:
    title, *details = explain(place, view, names)
    if place.kind is Kind.EXPEDITION and pile(view, place):
        details.insert(0, wording.card_list(pile(view, place)))
    return f"{title}: {'; '.join(details)}" if details else title


def table_in_words(view: SeatView, names: Sequence[str]) -> Readout:
    def lines(places: Sequence[Place]) -> list[str]:
        return [spoken(place, view, names) for place in places]

    sides = wording.side_names(names)
    scores = [
        tr(
            "{name}: {score} this round, {total} in the match",
            name=name,
            score=points(view.round_score(side)),
            total=points(view.result().totals[side]),
        )
        for side, name in enumerate(sides)
    ]
    scores += [
        f"{name}: {head_start_words(own)}" for name, own in zip(sides, view.head_start, strict=True) if own
    ]
    others = [seat_place(seat) for seat in range(view.seats) if seat != view.viewer]
    readout = [
        (tr("Hand"), [str(card.name) for card in view.hand] or [tr("The hand is covered.")]),
        *(
            (tr("Expeditions of {name}", name=name), lines([expedition(suit, side) for suit in view.suits]))
            for side, name in enumerate(sides)
        ),
        (tr("Piles"), lines([DRAW_PILE, *map(discard_pile, view.suits)])),
        (tr("Other hands"), lines(others)),
        (wording.round_title(view), [*scores, wording.outcome(view, names)] if view.over else scores),
    ]
    if unseen := view.unseen_list():
        by_suit = (tuple(card for card in unseen if card.suit == suit) for suit in view.suits)
        readout.append((tr("Unseen cards"), [wording.card_list(cards) for cards in by_suit if cards]))
    return readout
