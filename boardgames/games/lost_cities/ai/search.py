"""Expert's search: the policy's best few moves race each other on shared deals of the unseen cards."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from boardgames.games.lost_cities.ai import endgame, rollouts
from boardgames.games.lost_cities.ai.batch import Array
from boardgames.games.lost_cities.ai.heuristics import Option, lingers
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.stakes import FOR_THE_MATCH, appraise

MOST_MOVES = 5
LEAST_CHANCE = 0.0005
TABLES_A_HEAT = 240
BEATEN = 2.5  # Standard errors behind the leader.
# A move's credit for each factor of e by which the policy prefers it: so many points, and so many
# more for each unit of variance in the results. The policy decides until the deals can.
TRUST, TRUST_IN_DOUBT = 0.03, 0.2
LINGER_COST = 0.15  # Points. Between equals, the move that gets on with the round wins.

clock = time.monotonic


@dataclass(frozen=True)
class Budget:
    work: int = 33_000  # Positions shown to the network.
    seconds: float = 0.85  # A slow computer gets here first, and searches less.


def contenders(policy: Policy) -> list[Option]:
    return policy.moves[: max(1, int((policy.chances[:MOST_MOVES] >= LEAST_CHANCE).sum()))]


def exact_results(policy: Policy, moves: Sequence[Option]) -> Array | None:
    """As `appraise` counts, by move. None while there are too many ways for the round to go."""
    view = policy.view
    if view.seats != 2 or view.deck > endgame.LAST_CARDS:
        return None
    try:
        margins, chances = endgame.solve(view, moves, policy.beliefs)
    except endgame.TooLarge:
        return None
    return np.asarray(appraise(view, margins, 0) @ chances)


def rank(policy: Policy, moves: Sequence[Option], rng: np.random.Generator, budget: Budget) -> list[Option]:
    """These moves of the policy's, best first."""
    view, deadline = policy.view, clock() + budget.seconds
    if len(moves) == 1 or view.deck == 1:
        return list(moves)
    if (exact := exact_results(policy, moves)) is not None:
        return [
            moves[index] for index in np.argsort(-standings(policy, moves, exact[FOR_THE_MATCH, :, None]))
        ]

    racing, beaten = np.arange(len(moves)), list[int]()
    results, work = np.zeros((len(moves), 0)), 0
    while True:
        started = clock()
        deals = policy.sampler.deals(TABLES_A_HEAT // len(racing), rng, policy.beliefs)
        heat = rollouts.play_out(policy, deals, [moves[int(index)] for index in racing])
        results = np.hstack([results, heat[FOR_THE_MATCH]])
        work += TABLES_A_HEAT * min(rollouts.DEEP.turns + 1, view.deck + 2)
        values = standings(policy, [moves[int(index)] for index in racing], results)
        order = np.argsort(-values)
        racing, results, values = racing[order], results[order], values[order]
        close = values[0] - values <= BEATEN * errors(results)
        beaten = [*racing[~close], *beaten]
        racing, results = racing[close], results[close]
        if len(racing) == 1 or work >= budget.work or 2 * clock() - started > deadline:
            return [moves[index] for index in (*racing, *beaten)]


def standings(policy: Policy, moves: Sequence[Option], results: Array) -> Array:
    """Each move's mean result with its credit. A single column of results is exact."""
    liking = dict(zip(policy.moves, policy.chances, strict=True))
    prior = np.log(np.array([liking.get(move, 0) for move in moves], policy.chances.dtype) + 1e-9)
    doubt = np.square(errors(results)).sum() / max(len(moves) - 1, 1)
    trust = TRUST + TRUST_IN_DOUBT * doubt if results.shape[1] > 1 else 1e-3
    costs = LINGER_COST * np.array([lingers(move) for move in moves])
    return np.asarray(results.mean(1) + trust * prior - costs)


def errors(results: Array) -> Array:
    """The standard error of each move's difference from the first."""
    return np.asarray((results - results[0]).std(1) / np.sqrt(results.shape[1]))
