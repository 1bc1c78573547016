"""Forecasts every player's final total and chance of winning, from the sheets between two rounds.

For each panel, the network chooses a blend of the prospects at its several horizons. It adds a correction,
and says how far the totals may yet stray. A forecast is the mean of several such networks.
"""

from collections.abc import Sequence
from math import dist, exp, log, sqrt, tanh
from operator import sub
from typing import NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.goals import most_points
from boardgames.games.pletrix.ai.horizon import end_is_called, groups_until_end
from boardgames.games.pletrix.ai.network import (
    FORECAST,
    HORIZONS,
    Layers,
    Weights,
    first_forecast,
    forward,
    layers_of,
)
from boardgames.games.pletrix.ai.panel_values import AHEAD, BONUS_LEFT, BOTH_FIT, HARMLESS, LIVE, SCORE
from boardgames.games.pletrix.ai.valuation import Valuation
from boardgames.games.pletrix.engine.sheet import LETTERS, Sheet

# The network's outputs: a weight for each panel and horizon, the correction, and the logarithm of the spread.
BLENDS = (len(LETTERS), len(HORIZONS))
CORRECTION = BLENDS[0] * BLENDS[1]
SPREAD = CORRECTION + 1
OUTPUT_UNIT = 10.0
# A row holds the score, the points lacking, and the network's inputs. Those start with the prospects.
ROW_SCORE, ROW_LACK, ROW_AHEAD, ROW_INPUTS = 0, 1, slice(2, 2 + CORRECTION), slice(2, None)
ROW_SIZE = 151

NO_SPREAD = 1e-9  # Of a game that is over.

_ORBIT_MOST = 275
_WIDEST_LEAD = 100  # On Orbit's scale. The network is shown no wider one that comes of a head start.
_PUBLIC = slice(ROW_AHEAD.stop, ROW_AHEAD.stop + 13)  # The inputs that a rival's row is given too.
_TO_END, _TWO_ERRORS, _LIKELY = _PUBLIC.start, _PUBLIC.start + 1, _PUBLIC.stop - 1
_MIDDLE = AHEAD.start + HORIZONS.index(5)


class Forecast(NamedTuple):
    totals: tuple[float, ...]  # By seat.
    spread: float  # A lead of so many points makes a seat e times as likely to win as another.
    opinions: tuple[tuple[float, ...], ...] = ()  # Each network's totals. None where they are certain.

    def chances(self) -> tuple[float, ...]:
        """Of winning, by seat. Empty when playing alone."""
        weights = [exp((total - max(self.totals)) / self.spread) for total in self.totals]
        return tuple(weight / sum(weights) for weight in weights) if len(weights) > 1 else ()

    def margin(self, seat: int) -> float:
        """Over whichever rival ends up best, who needn't be today's favourite. Alone, it is the total."""
        rivals = [total for n, total in enumerate(self.totals) if n != seat] or [0.0]
        best = max(rivals)
        return (
            self.totals[seat] - best - self.spread * log(sum(exp((t - best) / self.spread) for t in rivals))
        )

    def doubt(self, other: "Forecast", seat: int) -> float:
        """How far the networks disagree on the gap between the seat's two margins: a standard deviation."""
        if not (count := max(len(self.opinions), len(other.opinions))):
            return 0.0
        own, others = (
            [Forecast(totals, each.spread).margin(seat) for totals in each.opinions or [each.totals] * count]
            for each in (self, other)
        )
        gaps = list(map(sub, own, others))
        return dist(gaps, [sum(gaps) / count] * count) / sqrt(count - 1)


def unit_of(sheet: Sheet) -> float:
    """What a point on Orbit amounts to on this sheet."""
    return max(sum(map(most_points, sheet.panels)) / _ORBIT_MOST, 0.2)


class Forecaster:
    def __init__(self, valuation: Valuation, weights: Weights, head_start: Sequence[int]) -> None:
        self._valuation, self._head_start = valuation, head_start
        self._stack, self._first = layers_of(weights, FORECAST), first_forecast(weights)
        self._mosts = list(map(most_points, valuation.rules.sheet.panels))
        self.most, self.unit = sum(self._mosts), unit_of(valuation.rules.sheet)
        self._summaries: dict[CompactBoard, list[float]] = {}
        self._panels: dict[tuple[int, int], tuple[list[float], list[float]]] = {}

    def forecast(self, boards: Sequence[CompactBoard], round_number: int) -> Forecast:
        totals, spreads = self._answers(self._stack, self.rows(boards, round_number))
        spread = self.unit * OUTPUT_UNIT * exp(min(max(float(spreads.mean()), -4), 2))
        totals += self._head_start
        return Forecast(
            tuple((totals.sum(axis=0) / len(totals)).tolist()), spread, tuple(map(tuple, totals.tolist()))
        )

    def margins(
        self, boards: Sequence[CompactBoard], round_number: int, seat: int, instead: Sequence[CompactBoard]
    ) -> list[float]:
        """The seat's lead with each of these boards in place of its own, over its likeliest rival.

        Only the first network is asked, so a plan that its error favours is then valued mostly by others.
        """
        tables = [(*boards[:seat], board, *boards[seat + 1 :]) for board in instead]
        rivals = [n for n in range(len(boards)) if n != seat]
        seats = (
            [seat, max(rivals, key=lambda n: self._as_rival(boards, n, seat)[_LIKELY])] if rivals else [seat]
        )
        rows = np.array([self._row(table, round_number, n) for n in seats for table in tables], "f4")
        totals = self._answers(self._first, rows)[0].reshape(len(seats), -1)
        own, *rival = (each + self._head_start[n] for each, n in zip(totals, seats, strict=True))
        leads: list[float] = (own - sum(rival)).tolist()
        return leads

    def rows(self, boards: Sequence[CompactBoard], round_number: int) -> Floats:
        """For each seat, before this round's roll. Points are on Orbit's scale."""
        return np.array([self._row(boards, round_number, seat) for seat in range(len(boards))], "f4")

    def _answers(self, layers: Layers, rows: Floats) -> tuple[Floats, Floats]:
        """By network, if they are stacked, and by row: the final total, and the logarithm of the spread."""
        outputs = forward(layers, rows[:, ROW_INPUTS])
        blend = np.exp(np.minimum(np.maximum(outputs[..., :CORRECTION], -40), 40))
        blend = blend.reshape(*outputs.shape[:-1], *BLENDS)
        ahead = (blend * rows[:, ROW_AHEAD].reshape(-1, *BLENDS)).sum(axis=-1) / blend.sum(axis=-1)
        gain = ahead.sum(axis=-1) + OUTPUT_UNIT * outputs[..., CORRECTION]
        gain = np.minimum(np.maximum(gain, 0), rows[:, ROW_LACK])  # Much quicker than `clip` on so few.
        return self.unit * (rows[:, ROW_SCORE] + gain), outputs[..., SPREAD]

    def _row(self, boards: Sequence[CompactBoard], round_number: int, seat: int) -> list[float]:
        seats, called, prices = len(boards), end_is_called(boards), self._valuation.prices
        own = self._summary(boards[seat])
        rivals = [self._as_rival(boards, n, seat) for n in range(seats) if n != seat] or [[0.0] * len(own)]
        leader = max(rivals, key=lambda other: other[_LIKELY])
        lead = (own[ROW_SCORE] - leader[ROW_SCORE]) / 50 if seats > 1 else 0.0
        wait = (seat - round_number + 1) % seats
        left = sqrt(groups_until_end(seats, seat, round_number, 0))
        two_errors = max(other[_TWO_ERRORS] for other in rivals)
        return [
            *own,
            *leader[_PUBLIC],
            *(seats == 1, seats == 2, seats / 4, wait == 0, wait == 1, wait / 3, lead, tanh(4 * lead)),
            *(called, called * left, min(other[_TO_END] for other in rivals)),
            *(two_errors, own[_TWO_ERRORS] * left, two_errors * left),
            *(prices.single, prices.supply, self._valuation.rules.group_cells / 3, min(self.unit, 1.5)),
        ]

    def _as_rival(self, boards: Sequence[CompactBoard], rival: int, seat: int) -> list[float]:
        """The network knows no head start, so the rival's over the seat's is shown to it as points scored."""
        summary = self._summary(boards[rival])
        if self._head_start[rival] == self._head_start[seat]:
            return summary
        lead = summary[ROW_SCORE] - self._summary(boards[seat])[ROW_SCORE]
        with_head_start = lead + (self._head_start[rival] - self._head_start[seat]) / self.unit
        points, shown = min(max(with_head_start, -_WIDEST_LEAD), _WIDEST_LEAD) - lead, summary.copy()
        shown[ROW_SCORE] += points
        shown[_LIKELY] += points / 50
        return shown

    def _summary(self, board: CompactBoard) -> list[float]:
        """The start of a row."""
        if board not in self._summaries:
            valuation, rules = self._valuation, self._valuation.rules
            panels = [p.appraisal(filled) for p, filled in zip(valuation.panels, board.filled, strict=True)]
            aheads, traits = zip(*map(self._panel, range(len(panels)), board.filled), strict=True)
            sums = list(map(sum, zip(*panels, strict=True)))
            score, likely = sums[SCORE] / self.unit, sums[_MIDDLE] / self.unit
            lack, complete = max(self.most / self.unit - score, 0), rules.complete(board)
            saved, sizes = (
                (board.doubles, board.copies, board.rerolls),
                [f.bit_count() for f in board.figures],
            )
            self._summaries[board] = [
                *(score, lack, *(points for ahead in aheads for points in ahead)),
                sqrt(min(rules.cells_to_end(board), 150) / rules.group_cells) / 2,
                *(board.errors >= 2, board.errors >= 1, board.errors >= 3, complete >= 1, complete >= 2),
                *(sqrt(lack) / 7, sqrt(min(sums[LIVE] / rules.group_cells, 50)) / 2),
                *(sums[BOTH_FIT] / 2, sums[HARMLESS] / 2, min(valuation.saved_worth(board), 40) / 10),
                *(min(likely / (lack + 5), 1.5), (score + likely) / 50),
                *(min(count, 3) / 2 for count in saved),
                *(count > 0 for count in saved),
                *(
                    min(sum(size < 4 for size in sizes), 4) / 2,
                    min(len(sizes), 4) / 2,
                    min(sum(sizes), 16) / 8,
                ),
                sqrt(min(rules.singles_left(board), 25)) / 2,
                *(value for kind in (2, 3, 4) for value in sorted(panel[kind] for panel in traits)),
                *(value for panel in traits for value in panel),
            ]
        return self._summaries[board]

    def _panel(self, index: int, filled: int) -> tuple[list[float], list[float]]:
        """Its prospects, and what else the network is told of it."""
        if (index, filled) not in self._panels:
            rules, panel = self._valuation.rules, self._valuation.panels[index].appraisal(filled)
            empty = (rules.areas[index] & ~filled).bit_count()
            traits = [
                sqrt(max(self._mosts[index] - panel[SCORE], 0) / self.unit + 1) / 4,
                min(panel[BONUS_LEFT], 30) / 10,
                *(sqrt(min(panel[LIVE] / rules.group_cells, 9)) / 2, panel[BOTH_FIT], panel[HARMLESS]),
                *(sqrt(min(empty / rules.group_cells, 9)) / 2, min(empty - panel[LIVE], 4) / 2, not empty),
            ]
            self._panels[index, filled] = [points / self.unit for points in panel[AHEAD]], traits
        return self._panels[index, filled]
