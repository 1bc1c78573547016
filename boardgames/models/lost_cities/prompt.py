"""The one line that always says what to do next."""

from boardgames.engine.lost_cities.moves import Pass
from boardgames.language import tr
from boardgames.models.lost_cities import wording
from boardgames.models.lost_cities.model import CitiesModel


def prompt(model: CitiesModel) -> str:
    match = model.state
    if match.over:
        return wording.outcome(match, model.names)
    if match.to_move is None:
        return tr("The draw pile is empty, so the round is over.") if match.round else ""
    name = model.names[match.to_move]
    if model.reviewing and model.sight.viewer == match.to_move:
        return tr("{name} is to move, with this hand.", name=name)
    if model.reviewing:
        return tr("{name} is to move.", name=name)
    if model.computers_turn:
        return tr("{name} is thinking…", name=name)
    if model.covered:
        return tr("It is {name}'s turn. Show the hand when nobody else is looking.", name=name)
    return f"{name}: {_instruction(model)}" if len(model.people) > 1 else _instruction(model)


def _instruction(model: CitiesModel) -> str:
    partner = model.names[model.state.partner_of(model.front_seat)]
    if model.laid:
        if model.sight.cards_left == 1:
            return tr("Draw a card. The last one of the draw pile ends the round.")
        if len(model.targets()) > 1:
            return tr("Draw from the draw pile, or take the top of a discard pile.")
        return tr("Draw from the draw pile.")
    if model.passing:
        if len(model.picked) == 2:
            return tr("Press Pass to give these two cards to {name}.", name=partner)
        return tr("Choose two cards for {name}.", name=partner)
    if card := model.selected:
        if len(model.targets()) > 1:
            return tr("Play {card} to your expedition, or discard it.", card=card.name)
        return tr("{card} comes too late for your expedition. You can discard it.", card=card.name)
    if any(isinstance(step.move, Pass) and step.received_by(model.front_seat) for step in model.last_steps):
        return tr("{name} passed you two cards. Choose a card to play or discard.", name=partner)
    return tr("Choose a card to play or discard.")
