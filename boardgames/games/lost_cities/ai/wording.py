"""The findings of Lost Cities in words. It loads no NumPy, so the window can import it."""

from boardgames.ai.grading import in_a_list
from boardgames.engine.review import Fact, Facts
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, Cards, parse_card
from boardgames.language import Text

SENTENCES = {
    "shuts out": Text("Playing {card} shuts out {cards}."),
    "skipped": Text("That skips up to {points} points."),
    "skipped with wagers": Text("With your wagers, that skips up to {points} points."),
    "and wagers": Text("No wager can follow it either."),
    "shuts out a wager": Text(
        "Playing {card} shuts out the wager in your hand, which could multiply the {held} points that "
        "you hold there."
    ),
    "shuts out wagers": Text(
        "After {card}, no wager that you get can be played there, to multiply the {held} points that "
        "you hold."
    ),
    "stake": Text("Starting {suit} costs 20 points, and your cards there from {card} up add up to {held}."),
    "wager stake": Text(
        "{card} multiplies a loss as well as a gain. {suit} needs 20 points to break even, and your "
        "cards there add up to {held}."
    ),
    "unlikely to repay": Text("As the coach plays on, it fails to pay about {count} times in 10."),
    "no number yet": Text("Keep the wager until you hold number cards to go with it."),
    "no time to repay": Text("Too few turns are left to play them as well as your other cards."),
    "lone card": Text("One number card is too little to start with: wait for another."),
    "better to wait": Text("Wait until you hold more of that suit."),
    "discards points": Text("Discarding {card} throws away {points} points that you could still play."),
    "discards a prospect": Text(
        "Discarding {card} weakens {suit}, a suit that you may well start: with that card you hold "
        "{held} points of it."
    ),
    "discards a wager": Text(
        "Discarding {card} throws away a wager that you could still play, with {held} points of "
        "{suit} in your hand so far."
    ),
    "offers": Text("Discarding {card} offers it to the other side."),
    "uncovers": Text("Taking from that pile uncovers {card} for the other side."),
    "leaves on top": Text("This leaves {card} on top of its pile for the other side."),
    "worth to them": Text("It fits their expedition, and is worth {points} points to them."),
    "fits their wagers": Text("They have played only wagers there, so they can still add it."),
    "may double theirs": Text("They haven't started {suit}, so it could double all that they score there."),
    "helps them start": Text("They haven't started {suit}, so they can still use it."),
    "unplayable draw": Text("Taking {card} spends your draw on a card that you can't play."),
    "useless draw": Text("Taking {card} spends your draw on a card that you are unlikely to play."),
    "longer round": Text(
        "Taking {card} makes the round longer, while you hold {cards_ready} for your expeditions. The "
        "other side gains more from the extra turns."
    ),
    "small draw": Text("Taking {card} spends your draw, and a turn to play it, on just {points} points."),
    "weak draw": Text(
        "Taking {card} spends your draw on {suit}, where you then hold {held} of the 20 points that it needs."
    ),
    "pile drawn down": Text("Drawing from the draw pile brings the end closer, when you need more turns."),
    "fewer cards played": Text("Fewer of your cards then get played."),
    "cards outnumber turns": Text(
        "You hold {count} cards for your expeditions, and have fewer turns than that."
    ),
    "turns left": Text("Turns left, with this one: {turns}. Cards in hand for your expeditions: {count}."),
    "no turn to spare": Text(
        "You have no turn to spare for the cards that you hold, so after this move {cards} may never "
        "be played."
    ),
    "few turns to spare": Text(
        "You have few turns to spare for the cards that you hold, so after this move {cards} may "
        "never be played."
    ),
    "stays unplayed": Text("After this move the round can end before your next turn, with {cards} unplayed."),
    "bonus slips": Text(
        "This move risks the 20 points for eight cards in {suit}, where you have played {count} and "
        "hold {held} more."
    ),
    "points on the pile": Text(
        "You leave {card} on the discard pile, though it is worth {points} points to you."
    ),
    "prospect on the pile": Text(
        "You leave {card} on the discard pile, though with it you would hold {held} points of {suit}."
    ),
    "wager on the pile": Text(
        "You leave {card} on the discard pile, though it could multiply the {held} points of {suit} "
        "in your hand."
    ),
    "start held back": Text(
        "You put off starting {suit}, though you hold {held} points of it. Each turn that you wait is "
        "one fewer to play them."
    ),
    "wager held back": Text(
        "You hold back {card}, though you have {held} points of {suit} that must wait for it to be played."
    ),
    "turn used up": Text(
        "Discarding uses up a turn while {card} is ready to play, so fewer of your cards get played."
    ),
    "withheld": Text("The reason could show a hidden card, so it waits until the round is over."),
    # Merits of the better move.
    "passes": Text("Passing gives your partner {cards}."),
    "wager first": Text("Playing {card} first multiplies {other} and every card after it."),
    "plays in order": Text("Playing {card} first keeps {other} playable, so you can score both."),
    "wager backed": Text("Playing {card} multiplies the {held} points of {suit} in your hand."),
    "start backed": Text("Starting with {card} sets {held} points in your hand against the cost of 20."),
    "starts with hope": Text(
        "Starting with {card} leaves room for {points} points of {suit} that are still unseen."
    ),
    "more unseen": Text("Another {points} points that could follow it are still unseen."),
    "eighth card": Text("Playing {card} makes eight cards there, and earns the bonus of 20."),
    "last points": Text("The round is about to end, and playing {card} adds {points} points."),
    "skips nothing": Text(
        "Playing {card} adds {points} points, and skips no number that you could still get."
    ),
    "skips less": Text("Playing {card} adds {points} points, and skips only the {numbers}."),
    "turns short": Text(
        "Turns are running short for the cards that you hold, and playing {card} adds {points} points now."
    ),
    "adds points": Text("Playing {card} adds {points} points now."),
    "can wait": Text("Discarding {card} lets {other} wait, since you will have a turn left for it."),
    "dead card": Text("Discarding {card} is safe, since nobody can play it any more."),
    "no use to rivals": Text("Discarding {card} is safe, since your rivals can't play it."),
    "no use to the rival": Text("Discarding {card} is safe, since your rival can't play it."),
    "no use to you": Text("Discarding {card} gives up a card that you can't play anyway."),
    "costs them a start": Text("Discarding {card} helps the other side only if they pay 20 to start {suit}."),
    "small gift": Text("Discarding {card} offers the other side only {points} points."),
    "covers": Text("Discarding {card} covers {other}, so that the other side can't take it next."),
    "easiest to spare": Text("{card} is the card that you can best do without."),
    "stakes nothing": Text("The best move doesn't start {suit} yet."),
    "no further wager": Text("The best move holds the further wager back."),
    "waits for lower": Text("The best move lets {other} wait in your hand while lower cards come."),
    "not offered": Text("The best move keeps {other} from the other side."),
    "kept": Text("The best move keeps {other}, which you can still play."),
    "ends the round": Text("Drawing the last card ends the round before the other side can play again."),
    "new card": Text("Drawing from the draw pile gives you a chance of a more useful card than {other}."),
    "ends sooner": Text(
        "Drawing from the draw pile brings the end closer, and you have no card waiting to be played."
    ),
    "take to collect": Text("Taking {card} brings the {suit} in your hand to {held} points."),
    "take for points": Text("Taking {card} brings a card that is worth {points} points to you."),
    "take to play": Text("Taking {card} brings a card that you can still play."),
    "take first": Text("Taking {card} keeps it from the other side, who could play it."),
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
    if (count := facts.get("ready")) is not None:
        values["cards_ready"] = (
            Text("ready|one card") if count == 1 else Text("ready|{count} cards", count=count)
        )
    if "numbers" in facts:
        values["numbers"] = in_a_list([card.rank for card in _cards(facts["numbers"])])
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
    return in_a_list([card.rank for card in cards])


def _cards(fact: Fact) -> Cards:
    if not isinstance(fact, tuple):
        raise TypeError(fact)
    return tuple(map(parse_card, fact))
