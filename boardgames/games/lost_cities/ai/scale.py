"""What a loss means in Lost Cities. tests/benchmarks has coach.py for the levels, and medals.py."""

from boardgames.ai.grading import Scale, Theme
from boardgames.games.lost_cities.ai.wording import SENTENCES, named
from boardgames.language import Text

_STARTS = Theme("risky-starts", Text("Risky expeditions"))
_TIME = Theme("too-few-turns", Text("Too few turns"))

SCALE = Scale(
    steps=(2.0, 5.0, 12.0),
    levels={"novice": 3.06, "beginner": 1.91, "casual": 1.45, "strong": 0.63, "expert": 0.04},
    themes={
        "shut out": Theme("shutting-out", Text("Cards shut out")),
        "gift": Theme("gifts", Text("Gifts to the other side")),
        "unrepaid": _STARTS,
        "too early": _STARTS,
        "missed start": Theme("late-starts", Text("Late starts")),
        "too few turns": _TIME,
        "lost turn": _TIME,
        "bonus": Theme("eight-card-bonus", Text("The eight-card bonus")),
        "thrown away": Theme("throwing-away", Text("Good cards thrown away")),
        "missed discard": Theme("missed-discards", Text("Discards worth taking")),
        "poor draw": Theme("poor-draws", Text("Discards not worth taking")),
    },
    sentences=SENTENCES,
    named=named,
    medals=(55, 65, 85),
)
