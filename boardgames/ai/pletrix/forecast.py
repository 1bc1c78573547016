"""Forecasts every player's final total from the sheets as they stand between two rounds."""

from collections.abc import Sequence
from math import sqrt, tanh

import numpy as np

from boardgames.ai.pletrix.compact_board import CompactBoard
from boardgames.ai.pletrix.features import Floats
from boardgames.ai.pletrix.goals import most_points
from boardgames.ai.pletrix.horizon import end_is_called, groups_until_end
from boardgames.ai.pletrix.network import Layers, forward
from boardgames.ai.pletrix.valuation import Valuation

_ORBIT_MOST = 275
_SCORE, _LACK, _MIDDLE, _TO_END, _TWO_ERRORS = range(5)  # Places in a sheet's summary.


class Forecaster:
    def __init__(self, valuation: Valuation, layers: Layers) -> None:
        self._valuation, self._layers = valuation, layers
        self._most = [most_points(panel) for panel in valuation.marks.sheet.panels]
        self.most = sum(self._most)
        self.unit = max(self.most / _ORBIT_MOST, 0.2)  # What a point on Orbit amounts to on this sheet.
        self._summaries: dict[CompactBoard, list[float]] = {}

    def totals(self, boards: Sequence[CompactBoard], round_number: int) -> list[float]:
        rows = self.rows(boards, round_number)
        share = 0.5 + 0.5 * np.tanh(forward(self._layers, rows[:, 2:])[:, 0])
        totals: list[float] = (rows[:, 0] + rows[:, 1] * share).tolist()
        return totals

    def rows(self, boards: Sequence[CompactBoard], round_number: int) -> Floats:
        """For each seat, before this round's roll: its score, the points that it lacks, and the inputs."""
        seats, called, rows = len(boards), end_is_called(boards), []
        summaries = [self._summary(board) for board in boards]
        for seat, own in enumerate(summaries):
            rivals = [other for n, other in enumerate(summaries) if n != seat] or [[0.0] * len(own)]
            leader = max(rivals, key=lambda other: other[_SCORE] + other[_MIDDLE])
            lead = own[_SCORE] - leader[_SCORE] if seats > 1 else 0.0
            wait = (seat - round_number + 1) % seats
            left = groups_until_end(seats, seat, round_number, 0)
            table = [seats == 1, seats == 2, seats / 4, wait == 0, wait == 1, lead, tanh(4 * lead)]
            end = [called, called * sqrt(left), min(other[_TO_END] for other in rivals)]
            end += [max(other[_TWO_ERRORS] for other in rivals), own[_TWO_ERRORS] * sqrt(left)]
            points = [own[_SCORE] * 50 * self.unit, own[_LACK] * 50 * self.unit]
            rows.append([*points, *own[1:], *leader[1:], *table, *end])
        return np.array(rows, np.float32)

    def _summary(self, board: CompactBoard) -> list[float]:
        if board not in self._summaries:
            valuation, marks, fifty = self._valuation, self._valuation.marks, 50 * self.unit
            panels = [p.appraise(filled) for p, filled in zip(valuation.panels, board.filled, strict=True)]
            _, score, bonus_left, far, middle, near = map(sum, zip(*panels, strict=True))
            lack, complete = max(self.most - score, 0), marks.complete(board)
            self._summaries[board] = [
                *(
                    score / fifty,
                    lack / fifty,
                    middle / fifty,
                    sqrt(min(marks.cells_to_end(board), 150)) / 5,
                ),
                *(board.errors >= 2, board.errors >= 1, board.errors >= 3, complete >= 1, complete >= 2),
                *(sqrt(lack / fifty), far / fifty, near / fifty),
                *(min(prospect / (lack + 5 * self.unit), 1.5) for prospect in (far, middle, near)),
                *(min(bonus_left, 100) / 40, min(valuation.saved_worth(board), 40) / 10),
                *(sqrt(min(room, 50)) / 4 for room in sorted(marks.room(board))),
            ]
        return self._summaries[board]
