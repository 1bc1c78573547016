"""Each place of the table in words, for the notes on hover and focus, and for screen readers."""

from collections.abc import Sequence

from boardgames.engine.lost_cities.cards import SUIT_NAMES
from boardgames.engine.lost_cities.rules import Match
from boardgames.language import tr, trn
from boardgames.models.game_model import Readout
from boardgames.models.lost_cities import wording
from boardgames.models.lost_cities.places import DRAW_PILE, Kind, Place, discard_pile, expedition, seat_place
from boardgames.models.lost_cities.sight import Sight
from boardgames.models.names import points


def thickness(sight: Sight) -> str:
    """What anybody can tell at a glance, without counting."""
    if sight.thickness > 6:
        return tr("Thick")
    if sight.thickness > 3:
        return tr("Getting thinner")
    if sight.thickness > 1:
        return tr("Thin")
    return tr("Nearly gone") if sight.thickness else tr("pile|Empty")


def explain(place: Place, sight: Sight, names: Sequence[str]) -> list[str]:
    """A title, then the details."""
    match place.kind:
        case Kind.HAND:
            return [str(sight.hand[place.number].name) if sight.hand else tr("The hand is covered.")]
        case Kind.EXPEDITION:
            owner = wording.side_names(names)[place.number]
            return [f"{SUIT_NAMES[place.suit]} · {owner}", *wording.arithmetic(sight.pile(place))]
        case Kind.DISCARD:
            top = sight.pile(place)[-1:]
            title = tr("{suit} discard pile", suit=SUIT_NAMES[place.suit])
            return [title, wording.card_list(top) or tr("pile|Empty")]
        case Kind.DRAW_PILE:
            if sight.cards_left is None:
                return [tr("Draw pile"), thickness(sight)]
            return [tr("Draw pile"), trn("{count} card left", "{count} cards left", sight.cards_left)]
        case Kind.SEAT:
            held = sight.holding(place.number)
            lines = [names[place.number], tr("{count} cards in hand", count=held.size)]
            if held.known:
                lines.append(tr("Known to hold: {cards}", cards=wording.card_list(held.known)))
            if held.with_either:
                lines.append(tr("With either partner: {cards}", cards=wording.card_list(held.with_either)))
            return lines


def spoken(place: Place, sight: Sight, names: Sequence[str]) -> str:
    title, *details = explain(place, sight, names)
    if place.kind is Kind.EXPEDITION and sight.pile(place):
        details.insert(0, wording.card_list(sight.pile(place)))
    return f"{title}: {'; '.join(details)}" if details else title


def table_in_words(match: Match, sight: Sight, names: Sequence[str]) -> Readout:
    def lines(places: Sequence[Place]) -> list[str]:
        return [spoken(place, sight, names) for place in places]

    sides = wording.side_names(names)
    scores = [
        tr(
            "{name}: {score} this round, {total} in the match",
            name=name,
            score=points(sight.round_score(side)),
            total=points(sight.total(side)),
        )
        for side, name in enumerate(sides)
    ]
    others = [seat_place(seat) for seat in range(match.seats) if seat != sight.viewer]
    readout = [
        (tr("Hand"), [str(card.name) for card in sight.hand] or [tr("The hand is covered.")]),
        *(
            (tr("Expeditions of {name}", name=name), lines([expedition(suit, side) for suit in match.suits]))
            for side, name in enumerate(sides)
        ),
        (tr("Piles"), lines([DRAW_PILE, *map(discard_pile, match.suits)])),
        (tr("Other hands"), lines(others)),
        (wording.round_title(match), [*scores, wording.outcome(match, names)] if match.over else scores),
    ]
    if unseen := sight.unseen():
        by_suit = (tuple(card for card in unseen if card.suit == suit) for suit in match.suits)
        readout.append((tr("Unseen cards"), [wording.card_list(cards) for cards in by_suit if cards]))
    return readout
