"""The levels of computer player. Each game's ai/ folder says how they play."""

from dataclasses import dataclass

from boardgames.language import Text


@dataclass(frozen=True)
class Level:
    name: Text


# By the word that saved games and commands use, from the weakest up.
LEVELS = {
    "beginner": Level(Text("Beginner")),
    "casual": Level(Text("Casual")),
    "strong": Level(Text("Strong")),
    "expert": Level(Text("Expert")),
}


def level_rank(level: str) -> int:
    """Higher for a stronger level."""
    return list(LEVELS).index(level)
