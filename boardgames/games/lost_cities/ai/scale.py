"""What a loss means in Lost Cities. `python -m tests.benchmarks.coach` measures the levels."""

from boardgames.ai.grading import Scale
from boardgames.games.lost_cities.ai.wording import SENTENCES, named
from boardgames.language import Text

_STARTS = Text("Risky expeditions")
_TIME = Text("Too few turns")

SCALE = Scale(
    steps=(2.0, 5.0, 12.0),
    levels={"novice": 3.06, "beginner": 1.91, "casual": 1.45, "strong": 0.63, "expert": 0.04},
    topics={
        "shut out": Text("Cards shut out"),
        "gift": Text("Gifts to the other side"),
        "unrepaid": _STARTS,
        "too early": _STARTS,
        "missed start": Text("Late starts"),
        "too few turns": _TIME,
        "lost turn": _TIME,
        "bonus": Text("The eight-card bonus"),
        "thrown away": Text("Good cards thrown away"),
        "missed discard": Text("Discards worth taking"),
        "poor draw": Text("Discards not worth taking"),
    },
    sentences=SENTENCES,
    named=named,
)
