"""The table of Lost Cities as one seat sees it. Views come here `as_shown`."""

from collections.abc import Sequence

from boardgames.engine.game import Event
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, Cards
from boardgames.games.lost_cities.engine.events import Drew, Laid, Passed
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
from boardgames.games.lost_cities.phones.cards import faces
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
    return {
        "prompt": _prompt(state, view, names, recent),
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
            "hand": _hand(view, names, recent),
            "moves": _moves(view, turns),
            "latelyLaid": _lately_laid(view, turns),
            "unseen": None if unseen is None else faces(unseen),
            "pad": _pad(view, names, sides) if view.round else None,
            "roundOver": bool(view.round) and not view.in_round,
            **choices(state, view, names, recent),
        },
        "words": {
            "hand": tr("{name}'s hand", name=names[state.seat]),
            "you": tr("seat|You"),
            "scores": tr("phone|Score Pad"),
            "pass": tr("Pass"),
            "unseen": tr("Unseen"),
            "unseenCards": tr("Unseen cards"),
            "total": tr("Total"),
            "headStart": tr("Head start"),
            "leftInHand": tr("Left in hand"),
            "continue": tr("Next Round"),
            "seeTable": tr("See Table"),
            "showPad": tr("Show the Score Pad"),
        },
    }


def _prompt(
    state: SeatState[SeatView], view: SeatView, names: Sequence[str], recent: Sequence[Event]
) -> Json:
    timeline = state.timeline
    if state.called:
        return {"title": tr("It is your turn in the next round."), "detail": ""}
    title = prompt.instruction(view, names, recent) if state.acting else prompt.status(view, names)
    if state.acting and view.laid:
        return {"title": title, "detail": tr("Until you draw, Undo takes your card back.")}
    if not timeline.moves_made or (view.seats == 4 and view.in_round and view.turns):  # `_moves` has them.
        return {"title": title, "detail": ""}
    return {"title": title, "detail": timeline.describe(timeline.moves_made - 1, state.seat)}


def _moves(view: SeatView, turns: Sequence[Sequence[Event]]) -> list[Json]:
    """With four, the latest turn of each of the others, the oldest first."""
    if view.seats == 2 or not view.in_round:
        return []
    return [
        {"seat": seat, "words": " · ".join(lines)}
        for events in turns
        for seat in range(view.seats)
        if seat != view.viewer and (lines := wording.caption(events, seat))
    ]


def _hand(view: SeatView, names: Sequence[str], recent: Sequence[Event]) -> list[Json]:
    """A new card says whence it came: the place, a word for its tag, and the same in full."""
    partner = view.partner_of(view.seat)
    new = new_cards(view, recent)
    passed = new_cards(view, (event for event in recent if isinstance(event, Passed)))
    sources = (event.source for event in recent if isinstance(event, Drew) and event.seat == view.viewer)
    drawn = {
        "from": place_name(next(map(places.drawn_from, sources), DRAW_PILE)),
        "tag": tr("card|New"),
        "name": tr("card|New"),
        "passed": False,
    }
    gift = {
        "from": place_name(seat_place(partner)),
        "tag": tr("card|Gift"),
        "name": tr("Passed by {name}", name=names[partner]),
        "passed": True,
    }
    return [
        {**card, "arrival": gift if position in passed else drawn if position in new else None}
        for position, card in enumerate(faces(view.hand))
    ]


def _pile(view: SeatView, names: Sequence[str], place: Place, shown: Cards) -> Json:
    return {
        "place": place_name(place),
        "cards": faces(shown),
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
        "match": tr("Match {points}", points=total) if view.round > 1 or any(view.head_start) else "",
        "headStart": view.head_start[side],
        "seats": [
            {"seat": seat, **_pile(view, names, seat_place(seat), view.known[seat])}
            for seat in range(view.seats)
            if view.side_of(seat) == side
        ],
    }


def _lately_laid(view: SeatView, turns: Sequence[Sequence[Event]]) -> dict[str, str]:
    """By pile, whence its top card came, if another has just laid it, or the viewer last of all."""
    laid = [
        event
        for events in turns
        for event in events
        if isinstance(event, Laid) and (event.seat != view.viewer or events is turns[-1])
    ]
    if view.laid and view.to_move is not None:
        laid = [*(each for each in laid if view.seats == 4), Laid(view.to_move, view.laid)]
    elif view.seats == 2:
        laid = [each for each in laid[-1:] if each in turns[-1]]
    found = {}
    for each in laid:
        place, own = places.laid_at(each.lay, view.side_of(each.seat)), each.seat == view.viewer
        if places.pile(view, place)[-1:] == (each.lay.card,):
            found[place_name(place)] = f"card-{each.lay.card}" if own else place_name(seat_place(each.seat))
    return found


def _pad(view: SeatView, names: Sequence[str], sides: Sequence[int]) -> Json:
    title, subtitle = wording.round_summary(view, names)
    result = view.result()
    rows: list[Json] = []
    for suit in view.suits:
        piles = [view.expeditions[side][suit] for side in sides]
        entries = [(points(score(cards)), wording.working(cards)) for cards in piles]
        rows.append({"suit": suit, "name": str(SUIT_NAMES[suit]), "entries": entries})
    by_side = list(map(view.round_score, sides)), [view.earlier[side] for side in sides]
    for name, sums in wording.sum_lines(
        tr("Round {number}", number=view.round), *by_side, [view.head_start[side] for side in sides]
    ):
        rows.append({"name": name, "entries": [(points(value), "") for value, _ in sums]})
    return {
        "title": title,
        "subtitle": subtitle,
        "names": [wording.side_names(names)[side] for side in sides],
        "rows": rows,
        "hands": None if view.in_round else [faces(places.left_in_hand(view, side)) for side in sides],
        "totals": [points(result.totals[side]) for side in sides],
        "won": [side in result.winners for side in sides],
    }
