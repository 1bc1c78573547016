"""The levels of computer player. Each game's ai/ folder says how they play."""

from collections.abc import Mapping
from dataclasses import dataclass

from boardgames.language import Text


@dataclass(frozen=True)
class Level:
    name: Text
    # By game, on the Elo scale, with Beginner fixed at 1,000. docs/levels.md says how they are measured.
    ratings: Mapping[str, int]


# By the word that saved games and commands use, from the weakest up.
LEVELS = {
    "novice": Level(Text("Novice"), {"lost-cities": 790, "pletrix": 600}),
    "beginner": Level(Text("Beginner"), {"lost-cities": 1000, "pletrix": 1000}),
    "casual": Level(Text("Casual"), {"lost-cities": 1270, "pletrix": 1200}),
    "strong": Level(Text("Strong"), {"lost-cities": 1490, "pletrix": 1440}),
    "expert": Level(Text("Expert"), {"lost-cities": 1660, "pletrix": 1780}),
}
FIRST_LEVEL = "novice"  # The opponent until a person chooses another.


def level_rank(level: str) -> int:
    """Higher for a stronger level."""
    return list(LEVELS).index(level)
