"""What the table says and points at in a first step, in words that a child of seven can read."""

from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import Bonus
from boardgames.games.pletrix.host.first_step import FirstStep
from boardgames.games.pletrix.host.ghost import FITS_NOWHERE, STICKS_OUT, Hand, hands, spots
from boardgames.games.pletrix.host.prompt import Situation
from boardgames.games.pletrix.host.rescue import is_stuck
from boardgames.games.pletrix.host.turn import DONE
from boardgames.language import Text

_POINTED_AT = {
    Verb.REROLL: Text("child|Such tiny shapes! Click Re-roll."),
    Verb.DOUBLE: Text("child|A gift! Click Double to get both shapes again."),
    Verb.COPY: Text("child|A gift! Click Copy to get one shape again."),
    Verb.SPEND: Text("child|You won a shape! Click it."),
    Verb.DONE: Text("child|Well done! Click the gold button."),
}
_INSIDE = Text("child|It must fit inside.")
_SHAPES_FIRST = Text("child|Use your shapes first.")
# By the template of what the rules say.
_EASY_REFUSALS = {
    "The figure must lie inside panel {panel}.": _INSIDE,
    STICKS_OUT.template: _INSIDE,
    FITS_NOWHERE.template: Text("child|No room for that one."),
    "The figure would cover a filled cell.": Text("child|That spot is full."),
    "The first figure in a panel must cover a hollow star.": Text("child|Start on the white star."),
    "The figure must share an edge with a filled cell.": Text("child|It must touch a shape, side by side."),
    "This group's figures go in panel {panel}.": Text("child|Put it in its own colour."),
    "That figure has no place in this panel.": Text("child|No room for that one."),
    "Neither figure fits in {panel}. Take a group that fits.": Text(
        "child|No room there. Pick a new colour."
    ),
    "Group {panel} is no longer on offer.": Text("child|Those are gone. Pick a new colour."),
    "First take a group.": Text("child|Click the dice."),
    "First finish the group that you hold.": _SHAPES_FIRST,
    "A figure still fits, so it must be drawn.": _SHAPES_FIRST,
    "First fill the single cells that you earned, or give them up.": Text(
        "child|A gift! Fill a box that you like."
    ),
}


def easy(refusal: Text) -> Text:
    if refusal.template.startswith("child|"):
        return refusal
    return _EASY_REFUSALS.get(refusal.template, Text("child|That won't work. Try again!"))


def pointed_at(step: FirstStep, game: Game, hand: Hand | None) -> Move | None:
    """The bonus, the only group or the button that comes next. Where to draw is never pointed out."""
    if hand:
        return None
    if game.held is None:
        if game.why_not(Move(Verb.REROLL)) is None:
            return Move(Verb.REROLL)
        return Move(Verb.TAKE, step.panels[0]) if len(step.panels) == 1 else None
    if not game.held.undrawn and game.group_fits(game.held.panel):
        for verb in (Verb.DOUBLE, Verb.COPY):
            if game.why_not(Move(verb)) is None:
                return Move(verb)
    for each in hands(game):
        if each.verb == Verb.SPEND and any(move.panel in step.panels for move in spots(game, each)):
            hidden = next(panel for panel in range(len(game.sheet.panels)) if panel not in step.panels)
            return Move(Verb.SPEND, hidden, each.figure)  # So that the figure is ringed, but no place.
    return DONE if game.why_not(DONE) is None else None


def instruction(step: FirstStep, now: Situation) -> Text:
    game, hand = now.game, now.hand
    if step.has_ended(game):
        return step.closing
    if game.to_move is None:
        return Text("child|Here come the dice!")
    if not now.acting:
        return Text("child|{name} is playing. Watch!", name=now.names[game.to_move])
    if now.copying:
        return Text("child|Click the shape you want again.")
    if hand and hand.verb == Verb.FILL:
        return Text("child|A gift! Fill a box that you like.")
    if hand:
        is_last = hand.verb == Verb.DRAW and game.held is not None and len(game.held.undrawn) == 1
        is_extra = hand.verb == Verb.SPEND or bool(set(game.board.used) - {Bonus.REROLL})
        return Text("child|Put it where you like.") if is_extra else step.drawing[-is_last]
    if now.suggested == DONE and is_stuck(game):
        return Text("child|No room! That is OK. Click the gold button.")
    if now.suggested and now.suggested.verb in _POINTED_AT:
        return _POINTED_AT[now.suggested.verb]
    return _choosing(step, now)


def _choosing(step: FirstStep, now: Situation) -> Text:
    if now.aside is not None:
        return _POINTED_AT[Verb.DONE]
    match now.game.step.role:
        case Role.SECOND:
            return Text("child|You get two colours each time. Pick one more!")
        case Role.ASIDE:
            return Text("child|Pick a colour that {name} can't have.", name=now.names[1])
        case Role.NEXT:
            return Text("child|Two colours are left. Pick one!")
    return step.taking
