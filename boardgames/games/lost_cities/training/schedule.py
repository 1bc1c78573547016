"""What each iteration of training plays, and how it learns."""

from dataclasses import dataclass

import numpy as np

Variant = tuple[int, int]  # Seats and suits.

IMITATION = 6  # So many iterations copy the teacher first.
FREE_PLAY = 3600  # Up to here, every legal move may be tried. Then moves that only stall are barred.
ITERATIONS = 4300
LEVELS = {70: "strong", ITERATIONS: "expert"}  # The iteration after which each level's weights are taken.
# Played in turn. Two players with five suits come first.
VARIANTS = [variant for other in ((2, 6), (4, 5), (2, 6), (4, 6)) for variant in (*[(2, 5)] * 6, other)]

# Both slide in straight lines between these iterations. Entropy stays high for long, because a policy
# that settles early never finds out what taking discards is worth.
_KNOTS = (IMITATION, 300, FREE_PLAY, FREE_PLAY + 20, ITERATIONS)
_RATES = (0.004, 0.0018, 0.00002, 0.0004, 0.00001)
_EXPLORATIONS = (0.05, 0.06, 0.012, 0.025, 0.012)
# Up to here, taking a discard is nearly free. Then it has a price, which weeds out mere dawdling.
_FREE_LINGERING = 1250


@dataclass(frozen=True)
class Settings:
    variant: Variant
    imitate: bool
    rate: float
    exploration: float  # The reward for entropy.
    linger_cost: float = 0.0  # Points charged for a turn that leaves the draw pile alone.
    brisk: bool = False


def settings_for(iteration: int) -> Settings:
    """Iterations count from 1."""
    variant = VARIANTS[iteration % len(VARIANTS)]
    if iteration <= IMITATION:
        return Settings(variant, imitate=True, rate=0.02, exploration=0.0)
    rate, exploration = (float(np.interp(iteration, _KNOTS, line)) for line in (_RATES, _EXPLORATIONS))
    linger_cost = 0.03 if iteration <= _FREE_LINGERING else 0.2
    return Settings(
        variant,
        imitate=False,
        rate=rate,
        exploration=exploration,
        linger_cost=linger_cost,
        brisk=iteration > FREE_PLAY,
    )
