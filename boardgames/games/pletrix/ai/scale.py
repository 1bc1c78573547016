"""What a loss means, in points on Orbit. tests/benchmarks has coach.py for the levels, and medals.py."""

from boardgames.ai.grading import Scale, Theme
from boardgames.games.pletrix.ai.wording import SENTENCES, named
from boardgames.language import Text

_ERRORS = Theme("errors", Text("Errors risked"))
_TIMING = Theme("bonus-timing", Text("When to use bonuses"))

SCALE = Scale(
    steps=(1.0, 2.5, 6.0),
    levels={"novice": 1.28, "beginner": 1.05, "casual": 0.38, "strong": 0.23, "expert": 0.04},
    themes={
        "hole": Theme("holes", Text("Holes")),
        "roof": Theme("roofs", Text("Roofs over empty cells")),
        "ragged": Theme("ragged-spaces", Text("Ragged spaces")),
        "bonus": Theme("missed-bonuses", Text("Bonuses missed")),
        "points": Theme("missed-points", Text("Points missed")),
        "error": _ERRORS,
        "error risked": _ERRORS,
        "bonus spent": _TIMING,
        "bonus unused": _TIMING,
        "roll": _TIMING,
        "other panel": Theme("panel-choice", Text("The choice of panel")),
        "fewer cells": Theme("too-few-cells", Text("Too few cells")),
        "left to a rival": Theme("leaving-groups", Text("Gifts to a rival")),
        "ending": Theme("ending", Text("The end of the game")),
    },
    sentences=SENTENCES,
    named=named,
    medals=(35, 55, 88),
)
