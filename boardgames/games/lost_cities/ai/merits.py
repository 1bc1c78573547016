"""Says what a hinted move achieves. Each sentence is checked against the position before it is used.

None gives away the size of the draw pile, which the players may have agreed not to count.
"""

from boardgames.ai.grading import in_turn
from boardgames.games.lost_cities.ai.heuristics import Option, gain, playable, turns_left
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, Card
from boardgames.games.lost_cities.engine.expedition import BONUS_LENGTH, can_play, number_sum
from boardgames.games.lost_cities.engine.moves import DECK, Pass, Turn
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.language import Text


def merit(view: SeatView, move: Option) -> Text:
    if isinstance(move, Pass):
        first, second = (card.name for card in move.cards)
        return Text(
            "Passing gives your partner {first} and {second}, and leaves the draw pile alone.",
            first=first,
            second=second,
        )
    if view.laid:
        return _draw(view, move)
    lay = (
        _play(view, move) if move.lay.play else in_turn(_discard(view, move.lay.card), _can_wait(view, move))
    )
    return lay if move.source == DECK else in_turn(lay, _draw(view, move))


def _play(view: SeatView, move: Turn) -> Text:
    card = move.lay.card
    expedition, points = view.mine[card.suit], gain(view.mine, card)
    if card.is_wager or not expedition:
        return _opening(view, card)
    if len(expedition) + 1 == BONUS_LENGTH:
        return Text("{card} is your eighth card there, and earns the bonus of 20.", card=card.name)
    if view.deck <= view.seats and move.source == DECK:
        return Text(
            "The round is about to end, and {card} adds {points} points.", card=card.name, points=points
        )
    known = (held for hand in view.known for held in hand)
    around = playable(view.mine, (*view.hand, *view.unseen(), *view.discards[card.suit], *known), card.suit)
    skipped = {other.rank for other in around if 0 < other.rank < card.rank}
    if not skipped:
        return Text(
            "{card} adds {points} points, and skips no number that you could still get.",
            card=card.name,
            points=points,
        )
    if sum(len(playable(view.mine, view.hand, s)) for s in view.suits if view.mine[s]) >= turns_left(view):
        return Text(
            "Turns are running short for the cards that you hold, and {card} adds {points} points now.",
            card=card.name,
            points=points,
        )
    return Text(
        "{card} adds {points} points now, which beats waiting for a lower number ({numbers}).",
        card=card.name,
        points=points,
        numbers=", ".join(map(str, sorted(skipped))),
    )


def _opening(view: SeatView, card: Card) -> Text:
    opened, suit = {card.suit: (*view.mine[card.suit], card)}, SUIT_NAMES[card.suit]
    held = card.rank + number_sum(tuple(set(playable(opened, view.hand, card.suit))))
    unseen = number_sum(tuple(set(playable(opened, view.unseen(), card.suit)) - set(view.hand)))
    if card.is_wager and not held:
        return Text(
            "Wagers must come first, and {unseen} points of {suit} are still unseen.",
            unseen=unseen,
            suit=suit,
        )
    if card.is_wager:
        return Text(
            "You hold {held} points of {suit} for this wager to multiply, with {unseen} more unseen.",
            held=held,
            suit=suit,
            unseen=unseen,
        )
    return Text(
        "You hold {held} points of {suit} against the cost of 20, with {unseen} more unseen.",
        held=held,
        suit=suit,
        unseen=unseen,
    )


def _discard(view: SeatView, card: Card) -> Text:
    mine, theirs, suit = view.mine[card.suit], view.theirs[card.suit], SUIT_NAMES[card.suit]
    fits = [other for other in view.hand if can_play(view.mine[other.suit], other)]
    if not can_play(theirs, card):
        if not can_play(mine, card):
            return Text("Nobody can play {card} any more.", card=card.name)
        if view.seats == 4:
            return Text("Your rivals can't use {card}.", card=card.name)
        return Text("Your rival can't use {card}.", card=card.name)
    if view.deck <= 2 and all(gain(view.mine, other) <= 0 for other in fits):
        return Text("The round is about to end, and no card of yours would add points.")
    if not can_play(mine, card):
        return Text("You can't play {card} any more.", card=card.name)
    if not mine and not theirs:
        return Text("Nobody has started {suit}, and starting it costs 20.", suit=suit)
    if not mine:
        return Text("You haven't started {suit}, and starting it would cost you 20.", suit=suit)
    if not theirs:
        return Text("The other side would have to pay 20 to start {suit} and use this card.", suit=suit)
    return Text("Expert finds {card} the easiest of your cards to spare.", card=card.name)


def _can_wait(view: SeatView, move: Turn) -> Text | None:
    """Late in a round, a discard needs a word on the points that stay in the hand."""
    ready = {c for c in view.hand if can_play(view.mine[c.suit], c) and gain(view.mine, c) > 0}
    ready.discard(move.lay.card)
    later = (view.deck - (move.source == DECK)) // view.seats
    if not 0 < len(ready) <= later <= len(ready) + 2:
        return None
    card = max(sorted(ready), key=lambda card: gain(view.mine, card))
    return Text("{card} can wait, since you will have a turn left for it.", card=card.name)


def _draw(view: SeatView, move: Turn) -> Text:
    lay = move.lay
    mine = {**view.mine, lay.card.suit: (*view.mine[lay.card.suit], lay.card)} if lay.play else view.mine
    if move.source != DECK:
        card = view.discards[move.source][-1]
        if can_play(mine[card.suit], card):
            return Text("Take {card}, which you can still play.", card=card.name)
        if view.theirs[card.suit] and can_play(view.theirs[card.suit], card):
            return Text("Take {card} before the other side can.", card=card.name)
        return Text("Taking {card} leaves the draw pile alone, so the round lasts longer.", card=card.name)
    if view.deck == 1:
        return Text("Drawing ends the round before the other side can play again.")
    tops = [view.discards[source][-1] for source in view.sources(lay) if source != DECK]
    if not tops:
        return Text("There is no discard that you may take.")
    if not any(mine[card.suit] and can_play(mine[card.suit], card) for card in tops):
        return Text("No discard on offer fits an expedition that you have started.")
    return Text("Expert expects more from the draw pile than from any discard on offer.")
