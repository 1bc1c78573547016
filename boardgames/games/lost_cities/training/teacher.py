"""A crude player for the network to imitate at first, so that self-play starts from games that make sense."""

import numpy as np

from boardgames.games.lost_cities.ai.batch import RANK_AXIS, VALUES, Array, Batch
from boardgames.games.lost_cities.ai.layers import DECK, OUTPUTS, TAKE, TAKE_SAME


def teacher_output(batch: Batch) -> Array:
    """What the policy would output if it played the smallest gap and discarded what nobody needs."""
    mine, theirs = batch.floor[:, None] <= RANK_AXIS
    started = batch.length > 0
    strength = (batch.hands[0] * VALUES[:, None, None]).sum(0)
    opening = np.where(started[0], 0, (strength - 40 + batch.left / 2) / 4)
    top = (batch.piles & 15) - 1

    output = np.zeros((OUTPUTS, batch.suits, batch.tables), np.float32)
    output[:10] = 4 - (RANK_AXIS - batch.floor[0]) * (0.2 + batch.left / 30) + opening
    output[10:20] = -2.0 * (mine & started[0]) - 2.0 * (theirs & started[1]) - mine * RANK_AXIS / 4
    output[20:DECK] = -4
    output[TAKE_SAME : TAKE + 1] = np.where(started[0] & (top >= batch.floor[0]), 2, -4)
    return output
