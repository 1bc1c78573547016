"""The table of Lost Cities as one seat sees it. Views come here `as_shown`."""

from collections import Counter
from collections.abc import Sequence

from boardgames.engine.game import Event
from boardgames.games.lost_cities.engine.cards import NUMBERS, SUIT_NAMES, Card, Cards
from boardgames.games.lost_cities.engine.events import Drew, Laid
from boardgames.games.lost_cities.engine.expedition import (
    BONUS,
    BONUS_LENGTH,
    length_bonus,
    multiplier,
    score,
)
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host import places, prompt, wording
from boardgames.games.lost_cities.host.hosted import latest_turns, new_cards
from boardgames.games.lost_cities.host.places import DRAW_PILE, Place, discard_pile, expedition, seat_place
from boardgames.games.lost_cities.host.readout import explain, spoken
from boardgames.games.lost_cities.phones.choices import choices, place_name
from boardgames.host.names import points, seat_names
from boardgames.host.seat_state import SeatState
from boardgames.language import tr
from boardgames.phones.wire import Json


def describe(state: SeatState[SeatView]) -> Json:
    timeline, names = state.timeline, seat_names(state.timeline.players, state.game)
    view = timeline.view(state.seat).as_shown()
    turns = latest_turns(timeline, view)
    recent = [event for events in turns for event in events]
    own = view.side_of(state.seat)
    sides = (1 - own, own)  # Everybody sees their own expeditions on the right.
    unseen = view.unseen_list()
    latest = timeline.describe(timeline.moves_made - 1, state.seat) if timeline.moves_made else ""
    return {
        "prompt": {
            "title": prompt.instruction(view, names, recent) if state.acting else prompt.status(view, names),
            "detail": "" if state.acting and view.laid else latest,
        },
        "table": {
            "round": wording.round_title(view),
            "sides": [_side(view, names, side) for side in sides],
            "rows": [
                {
                    "suit": suit,
                    "name": str(SUIT_NAMES[suit]),
                    "expeditions": [_expedition(view, names, expedition(suit, side)) for side in sides],
                    "discard": _pile(view, names, discard_pile(suit), view.discards[suit][-1:]),
                }
                for suit in view.suits
            ],
            "drawPile": {
                **_pile(view, names, DRAW_PILE, ()),
                "layers": view.thickness,
                "count": view.cards_left,
            },
            "hand": _hand(view, recent),
            "lastLaid": _last_laid(view, turns[-1] if turns else ()),
            "lastDrawn": _last_drawn(view, recent),
            "unseen": None if unseen is None else _cards(unseen),
            "pad": _pad(view, names, sides) if view.round and not view.in_round else None,
            **choices(state, view, names, recent),
        },
        "words": {
            "hand": tr("Hand"),
            "new": tr("card|New"),
            "pass": tr("Pass"),
            "unseen": tr("Unseen"),
            "unseenCards": tr("Unseen cards"),
            "total": tr("Total"),
            "leftInHand": tr("Left in hand"),
            "continue": tr("Next Round"),
            "seeTable": tr("See Table"),
            "showPad": tr("Show the Score Pad"),
        },
    }


def _cards(cards: Cards) -> list[Json]:
    """`key` tells equal cards apart. `nearness` runs from 0 to 1 as the numbers approach the destination."""
    seen = Counter[Card]()
    described = []
    for card in cards:
        seen[card] += 1
        described.append(
            {
                "id": str(card),
                "key": f"{card}.{seen[card]}",
                "suit": card.suit,
                "number": None if card.is_wager else card.rank,
                "nearness": 0 if card.is_wager else NUMBERS.index(card.rank) / (len(NUMBERS) - 1),
                "name": str(card.name),
            }
        )
    return described


def _hand(view: SeatView, recent: Sequence[Event]) -> list[Json]:
    new = new_cards(view, recent)
    return [{**card, "isNew": position in new} for position, card in enumerate(_cards(view.hand))]


def _pile(view: SeatView, names: Sequence[str], place: Place, shown: Cards) -> Json:
    return {
        "place": place_name(place),
        "cards": _cards(shown),
        "name": spoken(place, view, names),
        "note": explain(place, view, names),
    }


def _expedition(view: SeatView, names: Sequence[str], place: Place) -> Json:
    cards = places.pile(view, place)
    return {
        **_pile(view, names, place, cards),
        "score": points(score(cards)),
        "times": f"×{multiplier(cards)}" if multiplier(cards) > 1 else "",
        "bonus": points(BONUS, signed=True) if length_bonus(cards) else "",
        "bonusAt": BONUS_LENGTH,
    }


def _side(view: SeatView, names: Sequence[str], side: int) -> Json:
    total = points(view.result().totals[side])
    return {
        "score": points(view.round_score(side)),
        "match": tr("Match {points}", points=total) if view.round > 1 else "",
        "seats": [
            {"seat": seat, **_pile(view, names, seat_place(seat), view.known[seat])}
            for seat in range(view.seats)
            if view.side_of(seat) == side
        ],
    }


def _last_laid(view: SeatView, last_turn: Sequence[Event]) -> Json | None:
    """The pile whose top card came last, and the seat that laid it."""
    laid = next((event for event in last_turn if isinstance(event, Laid)), None)
    if view.laid and view.to_move is not None:
        laid = Laid(view.to_move, view.laid)
    if laid is None:
        return None
    return {
        "place": place_name(places.laid_at(laid.lay, view.side_of(laid.seat))),
        "from": place_name(seat_place(laid.seat)) if laid.seat != view.viewer else f"card-{laid.lay.card}",
    }


def _last_drawn(view: SeatView, recent: Sequence[Event]) -> str:
    """The place from which the viewer's newest card came."""
    sources = (event.source for event in recent if isinstance(event, Drew) and event.seat == view.viewer)
    return place_name(next(map(places.drawn_from, sources), DRAW_PILE))


def _pad(view: SeatView, names: Sequence[str], sides: Sequence[int]) -> Json:
    title, subtitle = wording.round_summary(view, names)
    result = view.result()
    rows: list[Json] = []
    for suit in view.suits:
        piles = [view.expeditions[side][suit] for side in sides]
        entries = [(points(score(cards)), wording.working(cards)) for cards in piles]
        rows.append({"suit": suit, "name": str(SUIT_NAMES[suit]), "entries": entries})
    if view.round > 1:
        now = [(points(view.round_score(side)), "") for side in sides]
        before = [(points(sum(view.earlier[side])), "") for side in sides]
        rows.append({"name": tr("Round {number}", number=view.round), "entries": now})
        rows.append({"name": tr("Earlier rounds"), "entries": before})
    return {
        "title": title,
        "subtitle": subtitle,
        "names": [wording.side_names(names)[side] for side in sides],
        "rows": rows,
        "hands": [_cards(places.left_in_hand(view, side)) for side in sides],
        "totals": [points(result.totals[side]) for side in sides],
        "won": [side in result.winners for side in sides],
    }
