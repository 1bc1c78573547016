"""Forecasts every player's final total and chance of winning, from the sheets between two rounds.

A network reads each of a seat's panels alike, in the light of the rest of the table, and adds up what it
finds. That chooses a blend of each panel's prospects in their several scenarios. It adds a correction, and
says how far the totals may yet stray. A forecast is the mean of several such networks.
"""

from collections.abc import Sequence
from math import dist, exp, hypot, log, sqrt
from operator import sub
from typing import NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.forecast_inputs import (
    ROW_INPUTS,
    ROW_LACK,
    ROW_SCORE,
    PanelSummaries,
    TableReader,
)
from boardgames.games.pletrix.ai.network import SCENARIOS, Layers, forward
from boardgames.games.pletrix.ai.valuation import Valuation

# The network's outputs: a weight for each scenario, the correction, and the logarithm of the spread.
CORRECTION, SPREAD = SCENARIOS, SCENARIOS + 1
OUTPUT_UNIT = 10.0

NO_SPREAD = 1e-9  # Of a game that is over.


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


class Forecaster:
    def __init__(
        self, valuation: Valuation, summaries: PanelSummaries, stack: Layers, head_start: Sequence[int]
    ) -> None:
        self._reader, self._head_start = TableReader(valuation, summaries, head_start), head_start
        self._stack, self._first = stack, [(matrix[0], bias[0]) for matrix, bias in stack]
        self.most, self.unit = sum(summaries.mosts), summaries.unit

    def forecast(self, boards: Sequence[CompactBoard], round_number: int) -> Forecast:
        totals, spreads = self._answers(self._stack, *self.inputs([boards], round_number, range(len(boards))))
        spread = self.unit * OUTPUT_UNIT * exp(min(max(spreads.sum() / spreads.size, -4), 2))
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
        seats = [seat, self._reader.leader(boards, seat)] if len(boards) > 1 else [seat]
        totals = self._answers(self._first, *self.inputs(tables, round_number, seats))[0]
        own, *rival = (totals[n :: len(seats)] + self._head_start[each] for n, each in enumerate(seats))
        leads: list[float] = (own - sum(rival)).tolist()
        return leads

    def panel_error(self, boards: Sequence[CompactBoard], others: Sequence[CompactBoard]) -> float:
        """The usual error of the panels' networks, over the panels in which two tables differ."""
        one, other = (
            {
                (seat, *panel): summary.error
                for seat, board in enumerate(table)
                for panel, summary in zip(enumerate(board.filled), self._reader.panels(board), strict=True)
            }
            for table in (boards, others)
        )
        return hypot(*map((one | other).__getitem__, sorted(one.keys() ^ other.keys())))

    def inputs(
        self, tables: Sequence[Sequence[CompactBoard]], round_number: int, seats: Sequence[int]
    ) -> tuple[Floats, Floats]:
        """For these seats at each table: the inputs of every panel, and the rows."""
        reader, kind = self._reader, self._stack[0][0].dtype
        panels = [each.inputs for table in tables for n in seats for each in reader.panels(table[n])]
        rows = [reader.row(table, round_number, n) for table in tables for n in seats]
        return np.array(panels, kind), np.array(rows, kind)

    def _answers(self, layers: Layers, panels: Floats, rows: Floats) -> tuple[Floats, Floats]:
        """By network, if they are stacked, and by row: the final total, and the logarithm of the spread."""
        reading, setting, leaning, *main = layers
        found = forward([reading], panels)
        shape = (*found.shape[:-2], len(rows), len(panels) // len(rows), -1)
        by_row = found.reshape(shape)
        by_row += forward([setting], rows[:, ROW_INPUTS])[..., None, :]
        np.maximum(found, 0, out=found)
        inputs = np.empty((*shape[:-2], main[0][0].shape[-2]), rows.dtype)
        inputs[..., : found.shape[-1]] = by_row.sum(axis=-2)
        inputs[..., found.shape[-1] :] = rows[:, ROW_INPUTS]
        outputs = forward(main, inputs)
        blend = forward([leaning], found).reshape(shape) + outputs[..., None, :SCENARIOS]
        blend = np.exp(np.minimum(np.maximum(blend, -40), 40))  # Much quicker than `clip` on so few.
        ahead = np.vecdot(blend, panels[:, :SCENARIOS].reshape(shape[-3:])) / blend.sum(axis=-1)
        gain = ahead.sum(axis=-1) + OUTPUT_UNIT * outputs[..., CORRECTION]
        gain = np.minimum(np.maximum(gain, 0), rows[:, ROW_LACK])
        return self.unit * (rows[:, ROW_SCORE] + gain), outputs[..., SPREAD]
