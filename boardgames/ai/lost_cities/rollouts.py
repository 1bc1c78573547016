"""Plays moves out on imagined deals, with the policy in every seat."""

from collections.abc import Sequence

import numpy as np

from boardgames.ai.lost_cities.batch import RANK_AXIS, VALUES, Array, Batch
from boardgames.ai.lost_cities.imagine import encode
from boardgames.ai.lost_cities.network import Network
from boardgames.ai.lost_cities.sense import Option
from boardgames.engine.lost_cities.cards import SUITS


def play_out(network: Network, deals: Batch, moves: Sequence[Option], turns: int) -> tuple[Array, Array]:
    """Tries every move on every deal, then plays so many more turns and asks the critic.

    Returns the mover's margin for the round and the cards still in the draw pile, as (moves, deals).
    """
    batch = deals.take(np.tile(np.arange(deals.tables), len(moves)))
    batch.step(*(np.repeat(part, deals.tables) for part in encode(moves, SUITS[: deals.suits])))
    margins, left = np.zeros(batch.tables), np.zeros(batch.tables)
    running = np.arange(batch.tables)
    for turn in range(turns + 1):
        sign = 1 if turn % 2 else -1
        ending = batch.left <= 1
        if ending.any():
            margins[running[ending]] = sign * final_margin(batch)[ending]
            running, batch = running[~ending], batch.take(np.flatnonzero(~ending))
            if not running.size:
                break
        opinion = network.look(batch)
        if turn < turns:
            batch.step(*opinion.favourite())
        else:
            margins[running], left[running] = sign * opinion.forecast()[0], batch.left
    return margins.reshape(len(moves), -1), left.reshape(len(moves), -1)


def final_margin(batch: Batch) -> Array:
    """The mover's exact margin where at most one card is left: it makes its best play and ends the round."""
    numbers = batch.hands[0, 1:] * (batch.floor[0] <= RANK_AXIS[1:]) > 0
    highest = (numbers * VALUES[1:, None, None]).max(0).astype(np.int16)
    length = batch.length[0]
    gains = (highest * (batch.wagers[0] + 1) + 20 * (length == 7)) * ((highest > 0) & (length > 0))
    return np.asarray(batch.margin() + gains.max(0) * (batch.left == 1))
