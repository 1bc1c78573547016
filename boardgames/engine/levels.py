"""The levels of computer player. Each game's ai/ folder says how they play."""

from boardgames.language import Text

# By the word that saved games and commands use, from the weakest up.
LEVELS = {
    "novice": Text("Novice"),
    "beginner": Text("Beginner"),
    "casual": Text("Casual"),
    "strong": Text("Strong"),
    "expert": Text("Expert"),
}
FIRST_LEVEL = "novice"  # The opponent until a person chooses another.
