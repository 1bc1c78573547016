"""The one line that always says what to do next."""

from collections.abc import Iterable, Sequence

from boardgames.engine.game import Event
from boardgames.games.lost_cities.engine.cards import Cards
from boardgames.games.lost_cities.engine.events import Passed
from boardgames.games.lost_cities.engine.moves import DECK, Lay
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host import wording
from boardgames.games.lost_cities.host.places import Kind, Place, laid_at, targets
from boardgames.language import tr


def status(view: SeatView, names: Sequence[str]) -> str:
    """For a viewer who is not to move."""
    if view.over:
        return wording.outcome(view, names)
    if view.to_move is None:
        return tr("The draw pile is empty, so the round is over.") if view.round else ""
    return tr("{name} is thinking…", name=names[view.to_move])


def instruction(
    view: SeatView, names: Sequence[str], recent: Iterable[Event], chosen: Cards = (), passing: bool = False
) -> str:
    """For the viewer who is to move. `recent` are the events of each seat's latest turn."""
    partner, choice = names[view.partner_of(view.seat)], len(targets(view, chosen, passing)) > 1
    if view.laid:
        if view.cards_left == 1:
            return tr("Draw a card. The last one of the draw pile ends the round.")
        if choice:
            return tr("Draw from the draw pile, or take the top of a discard pile.")
        return tr("Draw from the draw pile.")
    if passing:
        if len(chosen) == 2:
            return tr("Press Pass to give these two cards to {name} and end your turn.", name=partner)
        return tr("Choose two cards for {name}.", name=partner)
    if chosen:
        if choice:
            return tr("Play {card} to your expedition, or discard it.", card=chosen[0].name)
        return tr("{card} comes too late for your expedition. You can discard it.", card=chosen[0].name)
    if any(isinstance(event, Passed) and event.partner == view.seat for event in recent):
        return tr("{name} passed you two cards. Choose a card to play or discard.", name=partner)
    return tr("Choose a card to play or discard.")


def refusal(view: SeatView, place: Place, chosen: Cards) -> str | None:
    """Why the viewer, who is to move, can't go on at this place. None if they can, or if it needs no word."""
    side = view.side_of(view.seat)
    if laid := view.laid:
        if place == laid_at(laid, side):
            return (
                None
                if laid.play
                else tr("You can't draw the card that you just discarded. Undo takes it back.")
            )
        if place.kind not in (Kind.DRAW_PILE, Kind.DISCARD):
            return tr("Now draw a card, or undo to lay another.")
        reason = view.why_not_draw(laid, place.suit or DECK)
    elif chosen:
        lay = Lay(chosen[0], place.kind is Kind.EXPEDITION)
        if place != laid_at(lay, side):
            return wording.why_not_there(place, lay.card, side)
        reason = view.why_not_lay(lay)
    else:
        drawing = place.kind in (Kind.DRAW_PILE, Kind.DISCARD)
        return tr("First lay a card from your hand. Then you draw.") if drawing else None
    return str(reason) if reason else None
