"""How much help each person plays with."""

from collections.abc import Sequence
from enum import StrEnum, auto

from boardgames.engine.record import Player
from boardgames.language import Text


class Assistance(StrEnum):
    NONE = auto()
    HINTS = auto()
    COACH = auto()  # Hints too.


TITLES = {
    Assistance.NONE: Text("No hints"),
    Assistance.HINTS: Text("Hints"),
    Assistance.COACH: Text("Hints and coach"),
}
TAGS = {Assistance.HINTS: Text("Hints"), Assistance.COACH: Text("Coach")}  # Beside a name.
EXPLANATION = Text(
    "A hint shows Expert's move when you ask. The coach stops you before a blunder. "
    "Everybody sees who has help, and only that person's result is marked as assisted. "
    "It then earns no rating or medal."
)
# The question before help that would cost a medal, and its answers.
COSTS_MEDAL = Text("With help, you win no medal this time.")
HELP_ANYWAY, TRY_ALONE = Text("Help Me Anyway"), Text("Try by Myself")


def usual_assistance(players: Sequence[Player]) -> list[Assistance]:
    """Somebody who plays alone or against computers has hints at hand. People agree on them first."""
    alone = sum(not player.level for player in players) == 1
    return [Assistance.HINTS if alone and not player.level else Assistance.NONE for player in players]
