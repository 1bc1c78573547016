"""The four levels. The weaker ones see less and plan less; none moves at random."""

from boardgames.ai.pletrix.planner import Effort
from boardgames.ai.pletrix.rule_based import Greedy

BEGINNER = Greedy(denies=False)
SEARCHING_LEVELS = {
    "casual": Effort(width=1, glance=1, options=1, foresight=3.5),
    "strong": Effort(width=1, glance=1, options=1, foresight=7),
    "expert": Effort(width=10, glance=3, options=6),
}
# Of processor time, for one decision. Only a slow computer gets there.
SECONDS = 0.6
