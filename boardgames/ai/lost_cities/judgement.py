"""What one decision cost, on what its seat knew."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from math import inf

import numpy as np

from boardgames.ai.lost_cities import endgame, search
from boardgames.ai.lost_cities.batch import Array
from boardgames.ai.lost_cities.instinct import Instinct
from boardgames.ai.lost_cities.rollouts import play_out
from boardgames.ai.lost_cities.sense import Option
from boardgames.engine.lost_cities.cards import Card
from boardgames.engine.lost_cities.moves import Pass

# No clock, so that a game always gets the same review.
BUDGET = search.Budget(work=4000, seconds=inf)
DEALS = 128
STANDARD_ERRORS = 2.5
SMALLEST_MISTAKE = 2.0  # Points. Below this the critic's own errors, which no sampling removes, may be all.


@dataclass(frozen=True)
class Judgement:
    best: Option
    loss: float = 0.0
    mistake: bool = False


def judge(
    instinct: Instinct, played: Option, rng: np.random.Generator, cards: Collection[Card] | None = None
) -> Judgement:
    """With `cards`, the better move is sought only among moves that use those."""
    moves = search.contenders(instinct)
    if cards is not None:
        moves = [move for move in instinct.moves if all(card in cards for card in cards_of(move))]
        moves = moves[: search.MOST_MOVES]
    best = search.rank(instinct, moves, rng, BUDGET, match=False)[0] if moves else played
    if best == played:
        return Judgement(played)

    # Fresh deals, because the ones that picked the winner flatter it.
    margins, left, chances, sampled = _compare(instinct, [best, played], rng)
    differences = margins[0] - margins[1]
    loss = float(differences @ chances)
    if loss <= 1e-6:
        return Judgement(played)
    error = float(differences.std()) / DEALS**0.5 if sampled else 0.0
    best_worth, played_worth = search.worth(instinct.view, margins, left) @ chances
    # Giving up points for a better chance in the match is no mistake.
    clear = loss >= max(SMALLEST_MISTAKE, STANDARD_ERRORS * error) and best_worth > played_worth
    return Judgement(best, loss, bool(clear))


def cards_of(move: Option) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Pass) else (move.lay.card,)


def _compare(
    instinct: Instinct, moves: list[Option], rng: np.random.Generator
) -> tuple[Array, Array | int, Array, bool]:
    """Margins and cards left as (moves, deals), each deal's chance, and whether the deals are a sample."""
    view = instinct.view
    if view.seats == 2 and view.deck <= endgame.LAST_CARDS:
        with suppress(endgame.TooLarge):
            margins, chances = endgame.solve(view, moves, instinct.beliefs)
            return margins, 0, chances, False
    deals = instinct.imagination.deals(DEALS, rng, instinct.beliefs)
    margins, left = play_out(instinct.network, deals, moves, search.horizon(view))
    return margins, left, np.full(DEALS, 1 / DEALS), True
