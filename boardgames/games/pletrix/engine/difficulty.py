"""How hard a sheet is, and the medals of a solo game."""

from enum import IntEnum
from typing import NamedTuple

from boardgames.engine.medals import Medal
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.language import Text


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2

    @property
    def title(self) -> Text:
        return (Text("sheet|Easy"), Text("sheet|Medium"), Text("sheet|Hard"))[self]


class Targets(NamedTuple):
    """The solo total that wins each medal. A Medal is its index."""

    bronze: int
    silver: int
    gold: int

    def medal(self, total: int) -> Medal | None:
        return max((medal for medal in Medal if total >= self[medal]), default=None)


def most_points(sheet: Sheet) -> int:
    """With every cell filled."""
    return sum(panel_score(panel, panel.cells) for panel in sheet.panels)


def difficulty_of(greedy_share: float) -> Difficulty:
    """From the greedy player's mean solo total, as a share of the most points."""
    return Difficulty((greedy_share < 0.84) + (greedy_share < 0.75))
