"""The Lost Cities tables and play-outs of tests.benchmarks.judge."""

from functools import cache

import numpy as np

from boardgames.games.lost_cities.ai.batch import Batch
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.rollouts import final_margin
from boardgames.games.lost_cities.ai.sampling import encode
from boardgames.games.lost_cities.engine.moves import parse_move

BLOCK, MOST_BLOCKS = 128, 6
WHOLE_ROUNDS = 2000


def table(_part, number):
    """The seats, the options, and the kinds that the game is reported under."""
    seats, suits, rounds = (2, 2, 4)[number % 3], (5, 5, 5, 6, 5)[number % 5], (1, 3)[number % 2]
    return (
        seats,
        {"rounds": rounds, "suits": suits},
        ("teams" if seats == 4 else "2 players", f"{suits} suits"),
    )


def play_outs(match, move, seed):
    """By deal of the cards that the mover can't see: the round's margin, and the chance of the match."""
    view, rng = match.view(match.to_move), np.random.default_rng(seed)
    policy = Policy(shipped("expert"), view)
    deals = policy.sampler.deals(BLOCK, rng, policy.beliefs)
    margins, luck = _played(
        deals, [np.repeat(part, BLOCK) for part in encode([parse_move(move)], view.suits)]
    )
    later = np.zeros(WHOLE_ROUNDS)
    for _ in range(view.rounds_left):
        later += rng.choice((-1, 1), WHOLE_ROUNDS) * rng.permutation(_whole_rounds(deals.seats, deals.suits))
    wins = (np.sign(view.lead + margins[:, None] + later).mean(axis=1) + 1) / 2
    return np.column_stack([margins - luck, wins])


@cache
def _whole_rounds(seats, suits):
    return _played(Batch.dealt(seats, suits, WHOLE_ROUNDS, np.random.default_rng(0)), None)[0]


def _played(batch, move):
    """Expert's network plays every seat to the end. The luck of the draws averages zero."""
    margins, luck = np.zeros((2, batch.tables))
    running, sign = np.arange(batch.tables), 1
    while running.size:
        evaluation = shipped("expert").evaluate(batch)
        (lay, then), move = move or evaluation.favourite(), None
        drawn = evaluation.forecast()[1][batch.top_of_deck(), np.arange(batch.tables)]
        luck[running] += sign * drawn * (then == 0)
        batch.step(lay, then)
        sign, ending = -sign, batch.left <= 1
        margins[running[ending]] = sign * final_margin(batch)[ending]
        running, batch = running[~ending], batch.take(np.flatnonzero(~ending))
    return margins, luck
