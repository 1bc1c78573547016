"""Seeded games of random legal moves."""

import random
from dataclasses import replace

from boardgames.engine.codes import code_from_seed
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session


def new_session(game, seats, options=None, seed=0, levels=()):
    players = tuple(Player(f"P{seat}", dict(enumerate(levels)).get(seat)) for seat in range(seats))
    return Session(Record(game, players, options or {}, code=code_from_seed(seed)))


def with_points(session, points):
    """The same game with a head start."""
    return Session(replace(session.record, options=with_head_start(session.record.options, points)))


def random_game(game, seats, options=None, seed=0, moves=None, levels=()):
    """Picks a kind of move first, so that rare ones such as a Re-roll aren't drowned by placements."""
    session, chance = new_session(game, seats, options, seed, levels), random.Random(seed)
    while not session.state.over and len(session.moves) != moves:
        if session.state.chance_key:
            session.play_chance()
            continue
        legal = session.state.legal_moves()
        verb = chance.choice(sorted({move.split()[0] for move in legal}))
        choices = [move for move in legal if move.split()[0] == verb]
        from_deck = [move for move in choices if move.endswith("deck")]
        session.play(chance.choice(from_deck if from_deck and chance.random() < 0.6 else choices))
    return session
