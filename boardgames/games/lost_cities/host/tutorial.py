"""The guided game: the last nine turns of a prepared round, so that it reaches the score pad quickly."""

from boardgames.engine.record import Player, Record
from boardgames.games.lost_cities.engine.cards import HAND_SIZE, SUITS, Card, full_deck, parse_card, without
from boardgames.games.lost_cities.engine.moves import DECK, Deal, Turn, parse_move
from boardgames.host.names import COMPUTER, default_person
from boardgames.host.tutorial import GuidedGame, Step
from boardgames.language import Text

_STEPS = (
    Step(
        "play G5 deck",
        Text(
            "The goal is to score more than your rival, by laying cards of one colour in rising order."
            " Each row is an expedition: yours grow to the right. On each turn you lay one card, then draw"
            " one. Follow the marks: click Rainforest 5, then Play, then the draw pile."
        ),
    ),
    Step("play B8 deck"),
    Step(
        "play G8 deck",
        Text(
            "Starting an expedition costs 20 points, so your 5 stands at −15. Every number that you add pays"
            " some of that back. Numbers must rise, but you may skip some. Play Rainforest 8, and draw."
        ),
    ),
    Step("play R7 deck"),
    Step(
        "play Y0 deck",
        Text(
            "A card marked × is a wager. One doubles an expedition's result, two triple it and three"
            " quadruple it, losses too. Wagers must come before any number. With the Desert 7, 9 and 10 in"
            " your hand, it will pay: play the Desert wager, and draw."
        ),
    ),
    Step("discard Y6 deck"),
    Step(
        "discard G3 Y",
        Text(
            "Rainforest 3 came too late to follow your 8, so discard it in the middle of its row. Either"
            " player may draw the top card of a discard pile, and your rival has just thrown away Desert 6."
            " Take that instead of drawing from the draw pile."
        ),
    ),
    Step("play B9 deck"),
    Step(
        "play Y6 deck",
        Text(
            "Play your lowest Desert number first, or it will be shut out. Thanks to the wager, Desert 6"
            " is worth 12 points. Point at an expedition at any time to see its arithmetic."
        ),
    ),
    Step("discard W2 deck"),
    Step(
        "play G10 deck",
        Text(
            "Rainforest 10 brings that expedition to 23, which is 3 more than it cost. An expedition of eight"
            " cards or more also earns 20 bonus points: the dots beside its score count towards that."
        ),
    ),
    Step("play R8 deck"),
    Step("play Y7 deck", Text("Numbers that you hold too long may never reach the table. Desert 7 is next.")),
    Step("discard W3 deck"),
    Step(
        "play Y9 deck",
        Text(
            "Watch the draw pile: the round ends the moment its last card is drawn, and cards in your hand"
            " count for nothing. You have just two turns left. Play Desert 9."
        ),
    ),
    Step("discard G2 deck"),
    Step(
        "play Y10 deck",
        Text(
            "It is too late to start anything new, and a row that you never start costs nothing. Play Desert"
            " 10, and draw the last card."
        ),
    ),
)
_CLOSING = Text(
    "You won, 27 to 23! The pad shows each expedition: its numbers, less 20, times its wagers. A real"
    " match usually has three rounds, and the higher total wins. Enjoy the journey!"
)

# With these on the rival's side, no discard is worth taking, and no card worth waiting for.
_RIVALS_START = ("Y2", "B2", "Y3", "G4", "R4", "Y4", "B5", "Y5", "G6", "R6", "B6", "G7", "Y8", "G9")
_LEARNERS_CARDS = "G5 G8 G10 Y0 Y7 Y9 Y10 B3 R2 G3 B4 R3 W0 W0 W0 R0"  # The hand, then the draws.


def tutorial() -> GuidedGame:
    players = (default_person(0), Player(COMPUTER, "beginner"))
    options = {"rounds": 1, "counting": True}
    return GuidedGame(
        Record("lost-cities", players, options, _earlier_moves(), kind="tutorial"), _STEPS, _CLOSING
    )


def _temptation(card: Card) -> tuple[bool, int]:
    return card.suit in "GY", card.rank


def _earlier_moves() -> tuple[str, ...]:
    """A deal in which each player gets their cards in the order that they lay them, and the turns so far."""
    turns = [turn for step in _STEPS if isinstance(turn := parse_move(step.move), Turn)]
    rivals = [turn.lay.card for turn in turns[1::2]]
    mine = list(map(parse_card, _LEARNERS_CARDS.split()))
    started = list(map(parse_card, _RIVALS_START))
    # The most tempting spare cards stay in the rival's hand, and the next lie deepest in the discards.
    spare = sorted(without(full_deck(SUITS[:5], 2), *mine, *rivals, *started), key=_temptation, reverse=True)
    rivals += spare[:HAND_SIZE]
    thrown = iter(spare[HAND_SIZE:])
    earlier: list[Card] = []
    for card in started:
        earlier += [next(thrown), card]
    queues = (earlier[::2] + mine, earlier[1::2] + rivals)
    seats = [0, 1] * len(started) + [index % 2 for index, turn in enumerate(turns) if turn.source == DECK]
    draws = [iter(queue[HAND_SIZE:]) for queue in queues]
    deal = Deal((*queues[0][:HAND_SIZE], *queues[1][:HAND_SIZE], *(next(draws[seat]) for seat in seats)))
    return (str(deal), *(f"{'play' if card in started else 'discard'} {card} {DECK}" for card in earlier))
