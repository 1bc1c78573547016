"""Forecasts every player's final total from the sheets as they stand between two rounds.

The network chooses a blend of the panels' prospects at their several horizons, and adds a correction.
"""

from collections.abc import Sequence
from math import sqrt, tanh

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.goals import most_points
from boardgames.games.pletrix.ai.horizon import end_is_called, groups_until_end
from boardgames.games.pletrix.ai.network import HORIZONS, Layers, forward
from boardgames.games.pletrix.ai.panel_values import AHEAD, BONUS_LEFT, BOTH_FIT, HARMLESS, LIVE, SCORE
from boardgames.games.pletrix.ai.valuation import Valuation

# A row holds the score, the points lacking, the prospects by horizon, and then the network's inputs.
ROW_SCORE, ROW_LACK, ROW_AHEAD = 0, 1, slice(2, 2 + len(HORIZONS))
ROW_INPUTS = slice(ROW_AHEAD.stop, None)
CORRECTION_UNIT = 10.0

_ORBIT_MOST = 275
_TO_END, _TWO_ERRORS = ROW_AHEAD.stop, ROW_AHEAD.stop + 1  # The first inputs in a sheet's summary.
_MIDDLE = ROW_AHEAD.start + HORIZONS.index(5)


class Forecaster:
    def __init__(self, valuation: Valuation, layers: Layers) -> None:
        self._valuation, self._layers = valuation, layers
        self.most = sum(map(most_points, valuation.rules.sheet.panels))
        self.unit = max(self.most / _ORBIT_MOST, 0.2)  # What a point on Orbit amounts to on this sheet.
        self._summaries: dict[CompactBoard, list[float]] = {}

    def totals(self, boards: Sequence[CompactBoard], round_number: int) -> list[float]:
        rows = self.rows(boards, round_number)
        outputs = forward(self._layers, rows[:, ROW_INPUTS])
        blend = np.exp(outputs[:, 1:] - outputs[:, 1:].max(axis=1, keepdims=True))
        gain = (blend * rows[:, ROW_AHEAD]).sum(axis=1) / blend.sum(axis=1) + CORRECTION_UNIT * outputs[:, 0]
        totals: list[float] = (self.unit * (rows[:, ROW_SCORE] + gain.clip(0, rows[:, ROW_LACK]))).tolist()
        return totals

    def rows(self, boards: Sequence[CompactBoard], round_number: int) -> Floats:
        """For each seat, before this round's roll. Points are on Orbit's scale."""
        seats, called, rows = len(boards), end_is_called(boards), []
        summaries, valuation = [self._summary(board) for board in boards], self._valuation
        sheet = [*valuation.prices[2:], valuation.rules.group_cells / 3]
        for seat, own in enumerate(summaries):
            rivals = [other for n, other in enumerate(summaries) if n != seat] or [[0.0] * len(own)]
            leader = max(rivals, key=lambda other: other[ROW_SCORE] + other[_MIDDLE])
            lead = (own[ROW_SCORE] - leader[ROW_SCORE]) / 50 if seats > 1 else 0.0
            wait = (seat - round_number + 1) % seats
            left = groups_until_end(seats, seat, round_number, 0)
            table = [seats == 1, seats == 2, seats / 4, wait == 0, wait == 1, lead, tanh(4 * lead)]
            end = [called, called * sqrt(left), min(other[_TO_END] for other in rivals)]
            end += [max(other[_TWO_ERRORS] for other in rivals), own[_TWO_ERRORS] * sqrt(left)]
            rows.append([*own, *leader[ROW_INPUTS][:12], *table, *end, *sheet])
        return np.array(rows, np.float32)

    def _summary(self, board: CompactBoard) -> list[float]:
        """The start of a row. Only its first twelve inputs are shown to the rivals."""
        if board not in self._summaries:
            valuation, rules = self._valuation, self._valuation.rules
            panels = [p.appraisal(filled) for p, filled in zip(valuation.panels, board.filled, strict=True)]
            sums = list(map(sum, zip(*panels, strict=True)))
            score, ahead = sums[SCORE] / self.unit, [points / self.unit for points in sums[AHEAD]]
            lack, complete = max(self.most / self.unit - score, 0), rules.complete(board)
            self._summaries[board] = [
                *(score, lack, *ahead),
                sqrt(min(rules.cells_to_end(board), 150) / rules.group_cells) / 2,
                *(board.errors >= 2, board.errors >= 1, board.errors >= 3, complete >= 1, complete >= 2),
                *(sqrt(lack) / 7, sqrt(min(sums[LIVE] / rules.group_cells, 50)) / 2),
                *(sums[BOTH_FIT] / 2, sums[HARMLESS] / 2, min(valuation.saved_worth(board), 40) / 10),
                min(ahead[4] / (lack + 5), 1.5),
                *(min(points / (lack + 5), 1.5) for points in ahead[1::2]),
                *(lack / 100, ahead[-1] / 100, min(sums[BONUS_LEFT], 100) / 40),
                *(min(count, 3) / 2 for count in (board.doubles, board.copies)),
                min(sum(figure.bit_count() < 4 for figure in board.figures), 4) / 2,
                sqrt(min(rules.singles_left(board), 25)) / 2,
                *sorted(sqrt(min(panel[LIVE] / rules.group_cells, 9)) / 2 for panel in panels),
                *sorted(panel[BOTH_FIT] for panel in panels),
                *sorted(panel[HARMLESS] for panel in panels),
            ]
        return self._summaries[board]
