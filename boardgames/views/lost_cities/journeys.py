"""Which cards a move carries where."""

from boardgames.engine.lost_cities.moves import DECK, Pass, Turn
from boardgames.models.lost_cities.model import CitiesModel
from boardgames.models.lost_cities.places import DRAW_PILE, Kind, Place, laid_at, seat_place
from boardgames.views.lost_cities.card_layer import FLIGHT_MS, Journey
from boardgames.views.lost_cities.placements import HAND, discard_zone, has_fan


def journeys(model: CitiesModel, was_in_front: int | None, was_laid: bool) -> list[Journey]:
    """For the move just made. Until then, `was_in_front` had its hand uncovered at the front."""
    step, sight = model.last_steps[-1], model.sight
    move, mover = step.move, step.seat

    def hand_of(seat: int) -> Place:
        return HAND if seat == sight.viewer or not has_fan(model, seat) else seat_place(seat)

    source = HAND if mover == was_in_front else seat_place(mover)
    # Which of several backs leaves must not depend on a hidden card.
    known = model.open_hands or step.known_to(sight.viewer)
    if isinstance(move, Pass):
        partner = hand_of(step.before.partner_of(mover))
        hidden_since = source == HAND and not known
        source = seat_place(mover) if hidden_since else source
        return [
            Journey(source, partner, card if known else None, 90 * n) for n, card in enumerate(move.cards)
        ]
    assert isinstance(move, Turn)
    wait = 0 if was_laid else FLIGHT_MS + 60
    if move.source == DECK:
        draw = Journey(DRAW_PILE, hand_of(mover), step.drawn if known else None, wait)
    else:
        pile = Place(Kind.DISCARD, move.source, len(step.before.discards[move.source]))
        draw = Journey(pile, hand_of(mover), step.drawn, wait)
    if was_laid:
        return [draw]
    side = step.before.side_of(mover)
    landing = laid_at(move.lay, side) if move.lay.play else discard_zone(sight, move.lay.card.suit)
    return [Journey(source, landing, move.lay.card), draw]
