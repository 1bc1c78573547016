"""The one line that always says what to do next."""

from collections.abc import Iterable, Sequence

from boardgames.engine.game import Event
from boardgames.engine.lost_cities.cards import Cards
from boardgames.engine.lost_cities.events import Passed
from boardgames.engine.lost_cities.view import SeatView
from boardgames.host.lost_cities import wording
from boardgames.host.lost_cities.places import targets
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
            return tr("Press Pass to give these two cards to {name}.", name=partner)
        return tr("Choose two cards for {name}.", name=partner)
    if chosen:
        if choice:
            return tr("Play {card} to your expedition, or discard it.", card=chosen[0].name)
        return tr("{card} comes too late for your expedition. You can discard it.", card=chosen[0].name)
    if any(isinstance(event, Passed) and event.partner == view.seat for event in recent):
        return tr("{name} passed you two cards. Choose a card to play or discard.", name=partner)
    return tr("Choose a card to play or discard.")
