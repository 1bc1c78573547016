"""Games of weak play, for the benchmarks of reasons and puzzles. The same number gives the same game."""

import random

from boardgames.catalogue import GAMES
from boardgames.engine.codes import code_from_seed
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session

OPTIONS = {"lost-cities": {"rounds": 1}, "pletrix": {}}
# The two are alike, so that the game stays open for long.
PAIRS = {
    "lost-cities": (
        ("novice", "novice"),
        ("beginner", "beginner"),
        ("casual", "casual"),
        ("casual", "beginner"),
    ),
    "pletrix": (("novice", "novice"), ("beginner", "beginner"), ("beginner", "novice")),
}
SLIPS = 0.06  # The share of random moves. People make errors that no level does.


def weak_game(game, number):
    levels, rng = PAIRS[game][number % len(PAIRS[game])], random.Random(number)
    players = tuple(Player(level, level) for level in levels)
    session = Session(Record(game, players, OPTIONS[game], code=code_from_seed(7000, number)))
    computer = GAMES[game].computer.player()
    while not (state := session.state).over:
        if (seat := state.to_move) is None:
            session.play_chance()
        elif rng.random() < SLIPS:
            session.play(rng.choice(state.legal_moves()))
        else:
            session.play(computer.choose(state.view(seat), levels[seat], number).move)
    return session


def decisions(session):
    """The indexes of the moves at which there was a choice."""
    return [
        index
        for index, state in enumerate(session.states[:-1])
        if state.to_move is not None and len(state.legal_moves()) > 1
    ]
