"""Which cards a move carries where."""

from boardgames.games.lost_cities.engine.events import Drew, Laid, Passed
from boardgames.games.lost_cities.engine.moves import DECK, Lay
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host.places import DRAW_PILE, Place, laid_at, seat_place
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.card_layer import FLIGHT_MS, Journey
from boardgames.games.lost_cities.views.placements import HAND, discard_zone, has_fan


def journeys(model: CitiesModel, was_in_front: int | None, was_laid: bool) -> list[Journey]:
    """For the move just made. Until then, `was_in_front` had its hand uncovered at the front."""
    view, found = model.view, []

    def hand_of(seat: int) -> Place:
        return HAND if seat == view.viewer or not has_fan(model, seat) else seat_place(seat)

    for event in model.latest_turns[-1]:
        match event:
            case Passed(seat, partner, cards):
                source = HAND if seat == was_in_front and None not in cards else seat_place(seat)
                found += [Journey(source, hand_of(partner), card, 90 * n) for n, card in enumerate(cards)]
            case Laid(seat, lay) if not was_laid:
                landing = _landing(view, seat, lay)
                found.append(Journey(HAND if seat == was_in_front else seat_place(seat), landing, lay.card))
            case Drew(seat, pile, card):
                source = DRAW_PILE if pile == DECK else discard_zone(view, pile, above=1)
                found.append(Journey(source, hand_of(seat), card, 0 if was_laid else FLIGHT_MS + 60))
    return found


def laying(view: SeatView, lay: Lay) -> Journey:
    """For a card that somebody who isn't at this screen has laid before their draw."""
    seat = view.to_move or 0
    return Journey(seat_place(seat), _landing(view, seat, lay), lay.card)


def _landing(view: SeatView, seat: int, lay: Lay) -> Place:
    return laid_at(lay, view.side_of(seat)) if lay.play else discard_zone(view, lay.card.suit)
