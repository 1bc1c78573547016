"""Positions for the tests: written out, or reached by play."""

import random
from dataclasses import replace

from boardgames.engine.codes import code_from_seed
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.games.lost_cities.ai import rule_based
from boardgames.games.lost_cities.engine.cards import SUITS, full_deck, in_order, parse_card, without
from boardgames.games.lost_cities.engine.view import SeatView

VARIANTS = [(2, 5), (2, 6), (4, 5), (4, 6)]


def cards(text):
    return tuple(map(parse_card, text.split()))


def position(hand, mine, theirs, deck, unseen="", tops="", lead=0, rounds_left=0, **more):
    """A two-player view. The cards that are named nowhere fill up the unseen ones, and then the discards."""
    suits = SUITS[:5]

    def piles(pile):
        return {suit: tuple(card for card in pile if card.suit == suit) for suit in suits}

    rest = without(full_deck(suits, 2), *cards(" ".join([hand, mine, theirs, unseen, tops])))
    rest = sorted(rest, key=lambda card: card.rank)
    discards = (*rest[deck + 8 - len(cards(unseen)) :][::-1], *cards(tops))
    view = SeatView(
        viewer=0, seats=2, suits=suits, hand=in_order(cards(hand)), discards=piles(discards), deck=deck,
        expeditions=(piles(cards(mine)), piles(cards(theirs))), hand_sizes=(8, 8), known=((), ()),
        earlier=((lead,), (0,)), rounds=1 + rounds_left, **more,
    )  # fmt: skip
    assert len(view.hand) == 8
    assert len(view.unseen()) == deck + 8
    return view


def game(seed, seats=2, suits=5, rounds=1, moves=None, levels=None, wildness=0.0):
    """A session between rule-based players, who make a random move with the chance `wildness`."""
    players = tuple(Player(f"P{seat}", levels and levels[seat]) for seat in range(seats))
    options = {"rounds": rounds, "suits": suits}
    session = Session(Record("lost-cities", players, options, code=code_from_seed(seed)))
    rng = random.Random(seed)
    while not (match := session.state).over and len(session.moves) != moves:
        if match.to_move is None:
            session.play_chance()
        elif rng.random() < wildness:
            session.play(rng.choice(match.legal_moves()))
        else:
            session.play(rule_based.choose(match.view(match.to_move)))
    return session


def views(session):
    return [match.view(match.to_move) for match in session.states if match.to_move is not None]


def reshuffled(match, seat, seed):
    """The same view for this seat, with everything that it can't see dealt again."""
    view = match.view(seat)
    pool = list(view.unseen())
    random.Random(seed).shuffle(pool)
    hands = list(match.hands)
    for other, known in enumerate(view.known):
        if other != seat:
            hands[other] = in_order([*known, *(pool.pop() for _ in range(len(hands[other]) - len(known)))])
    return replace(match, hands=tuple(hands), deck=tuple(pool))
