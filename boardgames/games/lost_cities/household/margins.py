"""How large margins are in Lost Cities. tests/benchmarks/head_starts.py fits the figures."""

from math import sqrt

from boardgames.definition import Margins
from boardgames.engine.game import Variant

# Of one round, by the suits and the seats: the points that 100 rating points are worth, and the spread.
_ROUND = {(5, 2): (8.2, 42), (6, 2): (9.5, 46), (5, 4): (8.2, 46), (6, 4): (9.5, 50)}


def margins(variant: Variant, seats: int) -> Margins:
    rounds, suits = int(variant["rounds"]), int(variant["suits"])
    worth, spread = _ROUND[suits, seats]
    return Margins(rounds * worth / 100, sqrt(rounds) * spread, f"{suits} suits")
