"""The four levels. The weaker ones see less and plan less; none moves at random."""

from boardgames.ai.pletrix.planner import Effort
from boardgames.ai.pletrix.rule_based import Greedy

GREEDY_LEVELS = {
    "beginner": Greedy(beam=1, edge=0.3, hole=0.5, roofed=3.0, patience=0.0, denies=False),
    "casual": Greedy(),
}
SEARCHING_LEVELS = {
    "strong": Effort(width=1, glance=1, options=1, foresight=2),
    "expert": Effort(width=6, glance=2, options=4),
}
# Of processor time, for one decision. Only a slow computer gets there.
SECONDS = 0.6
