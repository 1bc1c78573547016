"""The five levels. The weaker ones see less and plan less; none moves at random."""

from boardgames.games.pletrix.ai import novice
from boardgames.games.pletrix.ai.planner import Effort
from boardgames.games.pletrix.ai.rule_based import Greedy

RULE_BASED_LEVELS = {"novice": novice.move, "beginner": Greedy(denies=False).move}
SEARCHING_LEVELS = {
    "casual": Effort(width=1, offer_width=1, options=1, foresight=(1, 1.5), trust=(0.1, 0.4), shortlist=1),
    "strong": Effort(width=1, offer_width=1, options=1, foresight=(3, 2.5), trust=(0.25, 0.6), shortlist=1),
    "expert": Effort(width=6, offer_width=2, options=3),
}
# Of processor time, for one decision. Only a slow computer gets there before the work limit.
SECONDS = 0.9
