"""What one decision cost, on what its seat knew."""

from collections.abc import Collection
from dataclasses import dataclass
from math import inf

import numpy as np

from boardgames.ai.lost_cities import search
from boardgames.ai.lost_cities.batch import Array
from boardgames.ai.lost_cities.heuristics import Option
from boardgames.ai.lost_cities.policy import Policy
from boardgames.ai.lost_cities.rollouts import play_out
from boardgames.ai.lost_cities.stakes import IN_POINTS
from boardgames.engine.lost_cities.cards import Card
from boardgames.engine.lost_cities.moves import Pass

# No clock, so that a game always gets the same review.
BUDGET = search.Budget(work=5000, seconds=inf)
DEALS = 128
STANDARD_ERRORS = 2.5
SMALLEST_MISTAKE = 2.0  # Points. Below this the critic's own errors, which no sampling removes, may be all.


@dataclass(frozen=True)
class Judgement:
    best: Option
    loss: float = 0.0
    mistake: bool = False


def judge(
    policy: Policy, played: Option, rng: np.random.Generator, cards: Collection[Card] | None = None
) -> Judgement:
    """With `cards`, the better move is sought only among moves that use those."""
    moves = search.contenders(policy)
    if cards is not None:
        moves = [move for move in policy.moves if all(card in cards for card in cards_of(move))]
        moves = moves[: search.MOST_MOVES]
    best = search.rank(policy, moves, rng, BUDGET, IN_POINTS)[0] if moves else played
    if best == played:
        return Judgement(played)

    (loss, loss_in_match), error = _compare(policy, best, played, rng)
    if loss <= 1e-6:
        return Judgement(played)
    # Giving up points for a better chance in the match is no mistake.
    clear = loss >= max(SMALLEST_MISTAKE, STANDARD_ERRORS * error) and loss_in_match > 0
    return Judgement(best, float(loss), bool(clear))


def cards_of(move: Option) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Pass) else (move.lay.card,)


def _compare(policy: Policy, best: Option, played: Option, rng: np.random.Generator) -> tuple[Array, float]:
    """How far `best` is ahead, as `appraise` counts, and the standard error of that in points."""
    if (exact := search.exact_results(policy, [best, played])) is not None:
        return exact[:, 0] - exact[:, 1], 0.0
    # Fresh deals, because the ones that picked the winner flatter it.
    results = play_out(policy, policy.sampler.deals(DEALS, rng, policy.beliefs), [best, played])
    differences = results[:, 0] - results[:, 1]
    return differences.mean(1), float(differences[IN_POINTS].std()) / DEALS**0.5
