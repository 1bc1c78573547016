"""Records for tests of the table."""

from boardgames.engine.codes import code_from_seed
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.games.lost_cities.ai import rule_based
from boardgames.games.lost_cities.engine.cards import (
    HAND_SIZE,
    NUMBERS,
    SUITS,
    full_deck,
    parse_card,
    without,
)
from boardgames.games.lost_cities.engine.moves import Deal

SOLO = ("Mina", "beginner")
COUPLE = ("Mina", "Jun")
TEAMS = ("Mina", "beginner", "Jun", "beginner")
FOUR_PEOPLE = ("Mina", "Sora", "Jun", "Theo")

# Sorted as they are shown, so a test can name a card by its position.
HANDS = (
    "Y0 Y0 Y5 Y7 B3 W8 G2 R10",
    "Y9 B4 B6 W2 W9 G5 R3 R7",
    "Y2 B7 B8 W3 W4 G6 G7 R4",
    "Y3 B9 W5 W6 G8 G9 R5 R6",
)


def record(seats, moves=(), seed=0, **options):
    """A seat is a level, or else a person's name."""
    players = tuple(Player("Computer", seat) if seat in LEVELS else Player(seat) for seat in seats)
    return Record("lost-cities", players, options, tuple(moves), code=code_from_seed(seed))


def dealt(seats, *moves, hands=HANDS, top="G10 R9 W10 B10", **options):
    """`top` names the first cards of the draw pile."""
    suits = SUITS[: options.get("suits", 5)]
    named = [parse_card(text) for text in " ".join([*hands[: len(seats)], top]).split()]
    deal = Deal((*named, *without(full_deck(suits, len(seats)), *named)))
    return record(seats, (str(deal), *moves), **options)


def played_on(start, until):
    session = Session(start)
    while not (session.state.over or until(session.state)):
        if session.state.to_move is None:
            session.play_chance()
        else:
            session.play(rule_based.choose(session.state.view(session.state.to_move)))
    return session.record


def last_turn(seats, **options):
    """The first round, with one card left to draw."""
    return played_on(record(seats, **options), lambda match: len(match.deck) == 1)


def fullest(seats, turns=57, **options):
    """Four seats and six suits, with four expeditions of twelve cards. One more turn ends the round."""
    whole = {suit: [f"{suit}{rank}" for rank in (0, 0, 0, *NUMBERS)] for suit in SUITS}
    sides = (whole["Y"] + whole["W"] + whole["R"][:5], whole["B"] + whole["G"] + whole["P"][:5])
    laid = [parse_card(card) for pair in zip(*sides, strict=True) for card in pair]
    arriving = [*laid, *without(full_deck(SUITS, 4), *laid)]
    hands = [card for seat in range(4) for card in arriving[seat : 4 * HAND_SIZE : 4]]
    deal = Deal((*hands, *arriving[4 * HAND_SIZE :]))
    return record(seats, [str(deal), *(f"play {card} deck" for card in laid[:turns])], suits=6, **options)
