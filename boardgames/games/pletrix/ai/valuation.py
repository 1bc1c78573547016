"""What a board is worth in points: its panels' values, plus its saved bonuses, less its errors."""

import time
from collections.abc import Sequence
from math import inf

from boardgames.games.pletrix.ai.compact_board import CompactBoard, SheetRules
from boardgames.games.pletrix.ai.features import Prices
from boardgames.games.pletrix.ai.goals import BONUS_WORTH, figure_worth
from boardgames.games.pletrix.ai.panel_values import Need, PanelValues
from boardgames.games.pletrix.engine.sheet import Bonus, D

# What it costs to have marked 0, 1, 2 and 3 errors. Alone, the third cuts short one's own game only.
_ERRORS_ALONE, _ERRORS_IN_COMPANY = (0.0, 6.0, 15.0, 35.0), (0.0, 2.5, 6.0, 12.0)
# For one decision, in estimated microseconds. It is counted as if nothing were cached from earlier decisions,
# so that it runs out at the same point on every computer.
WORK_LIMIT = 500_000
_LOCKED_SHARE = 0.6
_DOUBLE, _COPY, _REROLL = (BONUS_WORTH[bonus] for bonus in (Bonus.DOUBLE, Bonus.COPY, Bonus.REROLL))


def error_prices(seats: int) -> tuple[float, ...]:
    return _ERRORS_ALONE if seats == 1 else _ERRORS_IN_COMPANY


class Valuation:
    """It serves one decision, and keeps account of the work done for it."""

    def __init__(
        self,
        rules: SheetRules,
        panels: Sequence[PanelValues],
        prices: Prices,
        room: int,
        errors: Sequence[float],
        work: float,
        seconds: float,
    ) -> None:
        self.rules, self.panels, self.error_prices = rules, panels, errors
        self.prices = prices
        # Saved bonuses are worth less when there is little time or room left to use them in.
        self.saved_share = prices.saved * panels[0].bonus_share * min(1.0, 0.3 + room / 110)
        self._worths: dict[object, float] = {}
        self.work, self._work_limit = 0.0, work
        self._asked: list[set[tuple[int, int]]] = [set() for _ in panels]
        self._deadline = None if seconds == inf else time.process_time() + seconds

    def hurried(self) -> bool:
        """Whether the work is used up or, on a slow computer, the time."""
        is_late = self._deadline is not None and time.process_time() > self._deadline
        return is_late or self.work > self._work_limit

    def prepare(self, panel: int, wanted: Sequence[Need]) -> None:
        """Finds the places for these fillings and figures in one batch."""
        if new := {need[:2] for need in wanted} - self._asked[panel]:
            self._asked[panel].update(new)
            self.work += self.panels[panel].work_for(figure for _, figure in new)
        self.panels[panel].prepare(wanted)

    def value(self, board: CompactBoard) -> float:
        value = self.saved_share * self.saved_worth(board) - self.error_prices[board.errors]
        for panel, filled in zip(self.panels, board.filled, strict=True):
            value += panel.value(filled)
        return value

    def saved_worth(self, board: CompactBoard) -> float:
        if (worth := self._worths.get(saved := board[1:])) is None:
            worth = _DOUBLE * board.doubles + _COPY * board.copies + _REROLL * board.rerolls
            worth = self._worths[saved] = worth + sum(map(figure_worth, board.figures))
        for home, cells, key, figure in self.rules.locks:
            if key & ~board.filled[D] and not cells & ~board.filled[home]:
                worth += _LOCKED_SHARE * figure_worth(figure)
        return worth
