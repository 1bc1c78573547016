"""A tiny game that teaches one idea to a child: a few panels, fixed dice and free choices."""

from dataclasses import dataclass
from typing import ClassVar

from boardgames.engine.medals import Medal
from boardgames.games.pletrix.engine.difficulty import Targets
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.host.tutorial import Tutorial
from boardgames.language import Text


@dataclass(frozen=True)
class FirstStep(Tutorial):
    """It ends after so many groups, however they were drawn, so nobody can get stuck or fail."""

    key: str  # Progress is kept under it.
    title: Text
    panels: tuple[int, ...]  # Those on the table.
    until: tuple[int, int]  # A round, and the number of its groups that are dealt with.
    targets: Targets
    taking: Text  # Said while the first group is chosen.
    drawing: tuple[Text, ...]  # Said while the first and the second figure is drawn, or one for both.
    closing: Text
    is_stored: ClassVar[bool] = False

    def medal(self, total: int) -> Medal:
        return self.targets.medal(total) or Medal.BRONZE

    def refusal(self, moves_made: int, words: str) -> Text | None:
        verb, *rest = words.split()
        if verb != Verb.COPY and rest and LETTERS.index(rest[0]) not in self.panels:
            return Text("child|Not there. Try again!")
        return None

    def has_ended(self, state: Game) -> bool:
        return state.over or (state.round, len(state.chosen) - (state.held is not None)) >= self.until
