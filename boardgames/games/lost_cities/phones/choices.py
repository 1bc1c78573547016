"""What a tap on each place would do, for every way in which the cards of a hand can be chosen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from boardgames.engine.game import Event
from boardgames.games.lost_cities.engine.cards import Cards
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Pass, Turn
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host import prompt
from boardgames.games.lost_cities.host.places import DRAW_PILE, Kind, Place, discard_pile, expedition, targets
from boardgames.host.names import points
from boardgames.host.seat_state import SeatState
from boardgames.language import tr
from boardgames.phones.wire import Json


def place_name(place: Place) -> str:
    """Such as `expedition-Y0`, `discard-Y0`, `draw_pile-0` or `seat-1`."""
    return f"{place.kind.name.lower()}-{place.suit}{place.number}"


def choices(
    state: SeatState[SeatView], view: SeatView, names: Sequence[str], recent: Sequence[Event]
) -> Json:
    """Out of turn a card still shows what it would score, so that people can plan."""
    if not state.acting:
        view = replace(view, laid=None)

    def choice(chosen: Cards) -> Json:
        lit = targets(view, chosen, passing=False)
        if state.acting:
            title = prompt.instruction(view, names, recent, chosen)
            reasons = {
                place: prompt.refusal(view, place, chosen) for place in _piles(view) if place not in lit
            }
        else:
            title, whose = "", tr("It is {name}'s turn.", name=names[view.to_move or 0])
            reasons = dict.fromkeys(lit, whose)
        return {
            "title": title,
            "targets": {place_name(place): _target(view, place, chosen, lit[place]) for place in lit},
            "refusals": {place_name(place): reason for place, reason in reasons.items() if reason},
        }

    choosable = view.hand if view.in_round and not view.laid else ()
    return {
        "unchosen": choice(()),
        "chosen": {str(card): choice((card,)) for card in choosable},
        "handRefusal": prompt.refusal(view, Place(Kind.HAND), ()) if view.laid else "",
        "passing": _passing(state, view, names) if view.seats == 4 else None,
    }


def _piles(view: SeatView) -> list[Place]:
    expeditions = (expedition(suit, side) for suit in view.suits for side in (0, 1))
    return [DRAW_PILE, *map(discard_pile, view.suits), *expeditions]


def _target(view: SeatView, place: Place, chosen: Cards, gain: int | None) -> Json:
    if view.laid:
        return {"word": tr("pile|Draw"), "offer": str(Turn(view.laid, place.suit or DECK))}
    lay = Lay(chosen[0], place.kind is Kind.EXPEDITION)
    if gain is None:
        return {"word": tr("Discard"), "half": str(lay)}
    return {"word": tr("card|Play"), "half": str(lay), "gain": points(gain, signed=True)}


def _passing(state: SeatState[SeatView], view: SeatView, names: Sequence[str]) -> Json:
    pairs = combinations(view.hand, 2) if state.acting and view.can_pass else ()
    return {
        "offers": {f"{first} {second}": str(Pass((first, second))) for first, second in pairs},
        "refusal": "" if view.can_pass or view.laid else str(view.why_not_pass(())),
        # By the number of cards chosen.
        "titles": [
            prompt.instruction(view, names, (), view.hand[:count], passing=True) for count in range(3)
        ],
    }
