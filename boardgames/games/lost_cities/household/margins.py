"""How large margins are in Lost Cities. tests/benchmarks/head_starts.py fits the figures."""

from math import sqrt

from boardgames.definition import Margins
from boardgames.engine.game import Variant

# Of one round, by the suits: the points that 100 rating points are worth, and the spread.
_ROUND = {5: (8.2, 43), 6: (11.3, 52)}
_TEAMS = 1.2  # A gap shows by so much more where two play on each side.


def margins(variant: Variant, seats: int) -> Margins:
    rounds, suits = int(variant["rounds"]), int(variant["suits"])
    worth, spread = _ROUND[suits]
    return Margins(
        rounds * worth / 100 * (_TEAMS if seats > 2 else 1), sqrt(rounds) * spread, f"{suits} suits"
    )
