"""The findings of Lost Cities in words. It loads no NumPy, so the window can import it."""

from boardgames.ai.grading import in_a_list
from boardgames.engine.review import Fact, Facts
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, Cards, parse_card
from boardgames.language import Text

SENTENCES = {
    "shuts out": Text("Playing {card} shuts out {cards}."),
    "shuts out wagers": Text("After {card}, a wager that you draw can't be played there."),
    "stake": Text(
        "{card} stakes {cost} points on reaching 20 in {suit}, and your cards there add up to {held}."
    ),
    "unlikely to repay": Text("The expedition is unlikely to repay its cost."),
    "no time to repay": Text("Too few turns are left to play them all."),
    "better to wait": Text("It pays to see more cards before deciding."),
    "discards points": Text("Discarding {card} gives up a card that is worth {points} points to you."),
    "discards a prospect": Text("Discarding {card} gives up a card that you may well want to play."),
    "offers": Text("Discarding {card} offers it to the other side."),
    "uncovers": Text("Taking from that pile uncovers {card} for the other side."),
    "leaves on top": Text("{card} is left on the discard pile for the other side."),
    "worth to them": Text("It is worth {points} points to them."),
    "fits their wagers": Text("They can still add it to their wagers."),
    "helps them start": Text("It can help them to start {suit}."),
    "useless draw": Text("Taking {card} spends your draw on a card that you are unlikely to play."),
    "longer round": Text("Taking {card} makes the round longer, which helps the other side more."),
    "weak draw": Text("{card} is likely to add less than a new card from the draw pile."),
    "may stay unplayed": Text("Too few turns are left for your cards: {cards} may never be played."),
    "stays unplayed": Text("The round ends before your next turn, with {cards} unplayed."),
    "could gain time": Text("Leaving the draw pile alone gains time."),
    "bonus slips": Text(
        "The eight-card bonus in {suit} slips away: you have played {count} and hold {held}."
    ),
    "points on the pile": Text(
        "{card} can be taken from the discard pile, and is worth {points} points to you."
    ),
    "prospect on the pile": Text("{card} can be taken from the discard pile, and you could well use it."),
    "worth starting": Text("{card} is worth playing now, with {held} more points of {suit} in your hand."),
    "turn used up": Text(
        "Discarding uses up a turn while {card} is ready to play, so fewer of your cards get played."
    ),
    "counts double": Text("That expedition counts double."),
    "counts triple": Text("That expedition counts triple."),
    "counts four times": Text("That expedition counts four times."),
    "withheld": Text("The reason could show a hidden card, so it waits until the round is over."),
    # Merits of the better move.
    "passes": Text("Passing gives your partner {cards}."),
    "wager first": Text("A wager can't be played after {other}, so it goes first."),
    "wager backed": Text("You hold {held} points of {suit} for this wager to multiply."),
    "start backed": Text("You hold {held} points of {suit} against the cost of 20."),
    "eighth card": Text("{card} is your eighth card there, and earns the bonus of 20."),
    "last points": Text("The round is about to end, and {card} adds {points} points."),
    "skips nothing": Text("{card} adds {points} points, and skips no number that you could still get."),
    "turns short": Text(
        "Turns are running short for the cards that you hold, and {card} adds {points} points now."
    ),
    "adds points": Text("{card} adds {points} points now, and the other move adds none."),
    "can wait": Text("{other} can wait, since you will have a turn left for it."),
    "dead card": Text("Nobody can play {card} any more."),
    "no use to rivals": Text("Your rivals can't use {card}."),
    "no use to the rival": Text("Your rival can't use {card}."),
    "no use to you": Text("You can't play {card} any more."),
    "costs them a start": Text("The other side would have to pay 20 to start {suit} and use {card}."),
    "stakes nothing": Text("It stakes no new points on {suit}."),
    "waits for lower": Text("It lets you wait for lower cards before you play {other}."),
    "not offered": Text("It keeps {other} from the other side."),
    "kept": Text("It keeps {other}, which you can still play."),
    "ends the round": Text("Drawing ends the round before the other side can play again."),
    "new card": Text("A new card promises more than {other}."),
    "take to play": Text("Take {card}, which you can still play."),
    "take first": Text("Take {card} before the other side can."),
    "take for time": Text("Taking {card} leaves the draw pile alone, so the round lasts longer."),
}


def named(facts: Facts) -> dict[str, object]:
    values: dict[str, object] = dict(facts)
    for key in facts.keys() & {"card", "other"}:
        values[key] = parse_card(str(facts[key])).name
    if "suit" in facts:
        values["suit"] = SUIT_NAMES[str(facts["suit"])]
    if "cards" in facts:
        values["cards"] = in_a_list([card.name for card in _cards(facts["cards"])])
    if "in_hand" in facts:
        values["cards"] = _by_place(*(_cards(facts[place]) for place in ("in_hand", "discarded", "unseen")))
    return values


def _by_place(in_hand: Cards, discarded: Cards, unseen: Cards) -> object:
    groups = (
        in_hand and Text("the {cards} in your hand", cards=_ranks(in_hand)),
        discarded and Text("the {cards} in the discard pile", cards=_ranks(discarded)),
        unseen and Text("the {cards} that you might still have drawn", cards=_ranks(unseen)),
    )
    first, *others = filter(None, groups)
    for other in others:
        first = Text("{first}, and {last}", first=first, last=other)
    return first


def _ranks(cards: Cards) -> object:
    return in_a_list([Text("next wager") if card.is_wager else card.rank for card in cards])


def _cards(fact: Fact) -> Cards:
    if not isinstance(fact, tuple):
        raise TypeError(fact)
    return tuple(map(parse_card, fact))
