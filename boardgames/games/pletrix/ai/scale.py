"""What a loss means, in points on Orbit. `python -m tests.benchmarks.coach` measures the levels."""

from boardgames.ai.grading import Scale
from boardgames.games.pletrix.ai.wording import SENTENCES, named
from boardgames.language import Text

_ERRORS = Text("Errors risked")
_TIMING = Text("When to use bonuses")

SCALE = Scale(
    steps=(1.0, 2.5, 6.0),
    levels={"novice": 0.78, "beginner": 0.56, "casual": 0.32, "strong": 0.17, "expert": 0.02},
    topics={
        "hole": Text("Holes"),
        "roof": Text("Roofs over empty cells"),
        "ragged": Text("Ragged spaces"),
        "bonus": Text("Bonuses missed"),
        "points": Text("Points missed"),
        "error": _ERRORS,
        "error risked": _ERRORS,
        "bonus spent": _TIMING,
        "bonus unused": _TIMING,
        "roll": _TIMING,
        "other panel": Text("The choice of panel"),
        "fewer cells": Text("Too few cells"),
        "left to a rival": Text("Gifts to a rival"),
        "ending": Text("The end of the game"),
    },
    sentences=SENTENCES,
    named=named,
)
