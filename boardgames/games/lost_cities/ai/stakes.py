"""What a round's margin is worth to a player who wants to win the match."""

import numpy as np

from boardgames.games.lost_cities.ai.batch import Array
from boardgames.games.lost_cities.engine.view import SeatView

STAKE = 80.0  # What winning the match is worth, in points.
ROUND_VARIANCE = 42.0**2
CARD_VARIANCE = 28.0  # Of the final margin, for each card still in the draw pile.

# The first axis of `appraise`.
IN_POINTS, FOR_THE_MATCH = range(2)


def appraise(view: SeatView, margins: Array, left: Array | int) -> Array:
    """The margins as they are, and with the stake times the chance of winning the match from there."""
    spread = np.sqrt(view.rounds_left * ROUND_VARIANCE + left * CARD_VARIANCE + 0.1)
    return np.stack([margins, margins + STAKE / 2 * np.tanh(0.85 * (view.lead + margins) / spread)])


def chance_of(result: Array) -> float:
    """The chance of winning the match that one result of `appraise` holds."""
    return float(np.clip(0.5 + (result[FOR_THE_MATCH] - result[IN_POINTS]) / STAKE, 0, 1))
