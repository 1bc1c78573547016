"""The four levels. A weaker one understands less; none makes random moves."""

import numpy as np

from boardgames.ai.lost_cities import rule_based, search
from boardgames.ai.lost_cities.heuristics import Option
from boardgames.ai.lost_cities.network import shipped
from boardgames.ai.lost_cities.policy import Policy
from boardgames.ai.lost_cities.rule_based import Style
from boardgames.engine.lost_cities.view import SeatView

# A newcomer hopes for too much, is in a hurry to play, and watches neither the rival nor the draw pile.
BEGINNER = Style(hope=2, eagerness=10, greed=7, wariness=0, pickiness=12, careful=False)
# A casual player has the same leanings, much tempered, and minds the end of the round.
CASUAL = Style(hope=1.25, eagerness=5.5, greed=0.7, wariness=0.25, pickiness=5.5)


def generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


def best_move(view: SeatView, level: str, seed: int, budget: search.Budget) -> Option:
    """Raises BadWeights."""
    if level in ("beginner", "casual"):
        return rule_based.ranked(view, BEGINNER if level == "beginner" else CASUAL)[0]
    policy = Policy(shipped(level), view)
    if level == "strong":
        return policy.moves[0]
    return search.rank(policy, search.contenders(policy), generator(seed), budget)[0]
