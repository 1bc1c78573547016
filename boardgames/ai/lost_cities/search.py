"""Expert's search: the policy's best few moves race each other on shared deals of the unseen cards."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from boardgames.ai.lost_cities import endgame
from boardgames.ai.lost_cities.batch import Array
from boardgames.ai.lost_cities.instinct import Instinct
from boardgames.ai.lost_cities.rollouts import play_out
from boardgames.ai.lost_cities.sense import Option
from boardgames.engine.lost_cities.view import SeatView

MOST_MOVES = 5
LEAST_CHANCE = 0.003
TABLES_A_HEAT = 192
TRUST = 0.25  # Points of head start for each factor of e by which the policy prefers a move.
STAKE = 80.0  # What winning the match is worth, in points.
ROUND_VARIANCE = 42.0**2
CARD_VARIANCE = 28.0  # Of the final margin, for each card still in the draw pile.

clock = time.monotonic


@dataclass(frozen=True)
class Budget:
    work: int = 14_000  # Positions shown to the network.
    seconds: float = 0.9  # Reached only on a slow computer.


def worth(view: SeatView, margins: Array, left: Array | int) -> Array:
    """Points, plus the stake times the chance of winning the match from there."""
    spread = np.sqrt(view.rounds_left * ROUND_VARIANCE + left * CARD_VARIANCE + 0.1)
    return np.asarray(margins + STAKE / 2 * np.tanh(0.85 * (view.lead + margins) / spread))


def horizon(view: SeatView) -> int:
    """Turns to play out before asking the critic."""
    return 24 if view.deck <= 10 else 5


def contenders(instinct: Instinct) -> list[Option]:
    return instinct.moves[: max(1, int((instinct.chances[:MOST_MOVES] >= LEAST_CHANCE).sum()))]


def rank(
    instinct: Instinct, moves: Sequence[Option], rng: np.random.Generator, budget: Budget, match: bool = True
) -> list[Option]:
    """These moves of the instinct's, best first: for the match, or else for points alone."""
    view, deadline = instinct.view, clock() + budget.seconds
    if len(moves) == 1 or view.deck == 1:
        return list(moves)
    prior = np.log(instinct.chances[[instinct.moves.index(move) for move in moves]] + 1e-9)
    if view.seats == 2 and view.deck <= endgame.LAST_CARDS:
        with suppress(endgame.TooLarge):
            margins, chances = endgame.solve(view, moves, instinct.beliefs)
            values = (worth(view, margins, 0) if match else margins) @ chances + prior * 1e-3
            return [moves[index] for index in np.argsort(-values)]

    racing, beaten = np.arange(len(moves)), list[int]()
    results, work = np.zeros((len(moves), 0)), 0
    while True:
        started = clock()
        deals = instinct.imagination.deals(TABLES_A_HEAT // len(racing), rng, instinct.beliefs)
        margins, left = play_out(instinct.network, deals, [moves[int(i)] for i in racing], horizon(view))
        results = np.hstack([results, worth(view, margins, left) if match else margins])
        work += TABLES_A_HEAT * min(horizon(view) + 1, view.deck + 2)
        values = results.mean(1) + TRUST * prior[racing]
        order = np.argsort(-values)
        racing, results, values = racing[order], results[order], values[order]
        error = (results - results[0]).std(1) / np.sqrt(results.shape[1])
        close = values[0] - values <= 1.5 * error
        beaten = [*racing[~close], *beaten]
        racing, results = racing[close], results[close]
        if len(racing) == 1 or work >= budget.work or 2 * clock() - started > deadline:
            return [moves[index] for index in (*racing, *beaten)]
