"""What a board is worth in points: its panels' values, plus its saved bonuses, less its errors."""

import time
from collections.abc import Sequence
from math import inf

from boardgames.ai.pletrix.compact_board import CompactBoard, Marks
from boardgames.ai.pletrix.goals import BONUS_WORTH, figure_worth
from boardgames.ai.pletrix.panel_values import PanelValues
from boardgames.engine.pletrix.sheet import Bonus, D

# What it costs to have marked 0, 1, 2 and 3 errors. Alone, the third cuts short one's own game only.
ERRORS_ALONE, ERRORS_IN_COMPANY = (0.0, 4.0, 10.0, 24.0), (0.0, 2.5, 6.0, 12.0)
WORK_LIMIT = 300_000  # For one decision: some tenths of a second. Orbit seldom needs half of it.
_LOCKED_SHARE = 0.6
_DOUBLE, _COPY, _REROLL = (BONUS_WORTH[bonus] for bonus in (Bonus.DOUBLE, Bonus.COPY, Bonus.REROLL))


class Valuation:
    """It serves one decision, and keeps account of the work done for it."""

    def __init__(
        self,
        marks: Marks,
        panels: Sequence[PanelValues],
        thrift: float,
        errors: Sequence[float],
        seconds: float = inf,
    ) -> None:
        self.marks, self.panels, self.error_prices = marks, panels, errors
        self.thrift = thrift * panels[0].bonus_share  # The share of their worth that saved bonuses keep.
        self.work = -sum(panel.work for panel in panels)
        self._deadline = time.process_time() + seconds

    def hurried(self) -> bool:
        """Whether the work is used up or, on a slow computer, the time."""
        done = self.work + sum(panel.work for panel in self.panels)
        return done > WORK_LIMIT or time.process_time() > self._deadline

    def value(self, board: CompactBoard) -> float:
        value = self.thrift * self.saved_worth(board) - self.error_prices[board.errors]
        for panel, filled in zip(self.panels, board.filled, strict=True):
            value += panel.value(filled)
        return value

    def saved_worth(self, board: CompactBoard) -> float:
        worth = _DOUBLE * board.doubles + _COPY * board.copies + _REROLL * board.rerolls
        for figure in board.figures:
            worth += figure_worth(figure)
        for home, cells, key, figure in self.marks.locks:
            if key & ~board.filled[D] and not cells & ~board.filled[home]:
                worth += _LOCKED_SHARE * figure_worth(figure)
        return worth
