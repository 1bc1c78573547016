"""What a loss means, in points on Orbit. tests/benchmarks has coach.py for the levels, and medals.py."""

from boardgames.ai.grading import Scale
from boardgames.games.pletrix.ai.wording import SENTENCES, named

SCALE = Scale(
    steps=(1.0, 2.5, 6.0),
    levels={"novice": 1.08, "beginner": 0.9, "casual": 0.53, "strong": 0.25, "expert": 0.05},
    themes={
        "hole": "holes",
        "ragged": "ragged-spaces",
        "cells lost": "ragged-spaces",
        "roof": "roofs",
        "points": "missed-points",
        "bonus misplaced": "missed-bonuses",
        "bonus": "missed-bonuses",
        "other panel": "group-choice",
        "fewer cells": "group-choice",
        "error": "errors",
        "error risked": "errors",
        "bonus spent": "bonus-timing",
        "bonus unused": "bonus-timing",
        "roll": "bonus-timing",
        "left to a rival": "leaving-groups",
        "ending": "ending",
    },
    sentences=SENTENCES,
    named=named,
    medals=(55, 70, 90),
)
