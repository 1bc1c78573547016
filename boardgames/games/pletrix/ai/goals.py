"""What a panel offers, as goals: sets of cells that pay points or a bonus once they are all filled."""

from itertools import accumulate
from typing import NamedTuple

from boardgames.games.pletrix.engine.scoring import C_HALVES, C_ROWS, CIRCLE_POINTS
from boardgames.games.pletrix.engine.sheet import SINGLES_OWED, A, B, Bonus, C, Panel

# What a saved bonus is worth, in points, while there is plenty of time to use it.
BONUS_WORTH = {Bonus.DOUBLE: 6.4, Bonus.COPY: 3.4, Bonus.REROLL: 1.8}
POINTS_A_CELL = {A: 2, B: 1}


class Goal(NamedTuple):
    cells: int
    points: float = 0
    saved: float = 0  # The worth of the bonus that it gives to keep.
    singles: int = 0
    figure: int = 0  # The size of the figure that it gives.


def figure_worth(figure: int) -> float:
    return 0.9 + 0.7 * min(figure.bit_count(), 4)


def goals(panel: Panel) -> list[Goal]:
    found = [
        Goal(cell, 0, BONUS_WORTH.get(kind, 0), SINGLES_OWED.get(kind, 0)) for cell, kind in panel.bonuses
    ]
    found += [
        Goal(each.cells, 0, figure_worth(each.cells), 0, each.cells.bit_count()) for each in panel.highlights
    ]
    found += [Goal(cell, value) for cell, value in panel.stars]
    runs = accumulate(section.cells for section in panel.sections)
    points = [0, *(section.points for section in panel.sections)]
    found += [Goal(cells, points[n + 1] - points[n]) for n, cells in enumerate(runs)]
    if panel.index == C:
        found += [Goal(part, CIRCLE_POINTS) for part in C_ROWS + C_HALVES]
    return found


def most_points(panel: Panel) -> int:
    if panel.index in POINTS_A_CELL:
        return panel.cells.bit_count()
    return int(max(accumulate((goal.points for goal in goals(panel)), initial=0)))
