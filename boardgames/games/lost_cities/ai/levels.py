"""The five levels. A weaker one understands less; none makes random moves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from boardgames.games.lost_cities.ai import rule_based, search
from boardgames.games.lost_cities.ai.heuristics import Option
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.rule_based import Style
from boardgames.games.lost_cities.engine.view import SeatView


@dataclass(frozen=True)
class Trained:
    weights: str
    searches: bool


# A beginner hopes for too much, is in a hurry to play, and watches neither the rival nor the draw pile.
_BEGINNER = Style(hope=2, eagerness=10, greed=7, wariness=0, pickiness=12, careful=False)
PLAYERS: Mapping[str, Style | Trained] = {
    # A novice also thinks small cards not worth a turn, loves a wager, and never draws a discard.
    "novice": replace(_BEGINNER, smallest=5, daring=60, eagerness=30, pickiness=inf),
    "beginner": _BEGINNER,
    # A casual player has a beginner's leanings, much tempered, and minds the end of the round.
    "casual": Style(hope=1.25, eagerness=5.5, greed=0.7, wariness=0.25, pickiness=5.5),
    "strong": Trained("strong", searches=False),
    "expert": Trained("expert", searches=True),
}


def generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


def best_move(view: SeatView, level: str, seed: int, budget: search.Budget) -> Option:
    """Raises BadWeights."""
    player = PLAYERS[level]
    if isinstance(player, Style):
        return rule_based.ranked(view, player)[0]
    policy = Policy(shipped(player.weights), view)
    if not player.searches:
        return policy.moves[0]
    return search.rank(policy, search.contenders(policy), generator(seed), budget)[0]
