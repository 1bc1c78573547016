"""Values the fillings of one panel, and keeps the best places for each figure."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from boardgames.ai.pletrix.features import Floats, PanelReader
from boardgames.ai.pletrix.network import BONUS_SHARES, HORIZONS, Layers, forward, prospects
from boardgames.engine.pletrix.placement import placements
from boardgames.engine.pletrix.sheet import Panel

_CACHE_LIMIT = 6000
_BATCH_LIMIT = 100_000  # Fillings times goals, which bounds the memory of one batch.
# Room for later groups counts a little even where no points are left to win.
_EDGE_PRICE = 0.03


class Appraisal(NamedTuple):
    value: float  # The score and the prospects.
    score: float
    bonus_left: float
    far: float  # The prospects at each of the network's horizons.
    middle: float
    near: float


Place = tuple[float, int]  # The panel's value afterwards, with the bonuses that it has earned; and the cells.


def horizon_mix(horizon: float) -> Floats:
    """How much each of the network's horizons counts when about so many groups are still to come."""
    knots = np.log1p([0, *reversed(HORIZONS)])
    return np.array(
        [np.interp(np.log1p(horizon), knots, row) for row in np.eye(len(knots))[:0:-1]], np.float32
    )


class PanelValues:
    def __init__(self, panel: Panel, layers: Layers, horizon: float, kept: int) -> None:
        self._kept = kept  # How many places for a figure.
        self._panel, self._layers, self._reader = panel, layers, PanelReader(panel)
        self._mix = horizon_mix(horizon)
        self.bonus_share = float(self._mix @ BONUS_SHARES)
        self._goals = 8 + len(panel.bonuses) + len(panel.highlights) + len(panel.stars)
        self._known: dict[int, list[float]] = {}  # The fields of an Appraisal.
        self._places: dict[tuple[int, int], list[Place]] = {}
        self.work = 0  # Grows with the time spent, the same on every computer.

    def forget_if_full(self) -> None:
        if len(self._known) > _CACHE_LIMIT:
            self._known.clear()
            self._places.clear()

    def appraise(self, filled: int) -> Appraisal:
        return Appraisal._make(self._row(filled))

    def value(self, filled: int) -> float:
        return (self._known.get(filled) or self._row(filled))[0]

    def worth(self, filled: int) -> float:
        """Comparable with a `Place`."""
        value, _, bonus_left, *_ = self._row(filled)
        return value - self.bonus_share * bonus_left

    def places(self, filled: int, figure: int) -> list[Place]:
        """The best few, best first. Empty only if the figure doesn't fit."""
        if (filled, figure) not in self._places:
            self.prepare([(filled, figure)])
        return self._places[filled, figure]

    def prepare(self, wanted: Iterable[tuple[int, int]]) -> None:
        """Answers many calls of `places` in one batch, which is much quicker."""
        new = {key: placements(self._panel, *key) for key in wanted if key not in self._places}
        if not new:
            return
        fillings = [filled | mask for (filled, _), masks in new.items() for mask in masks]
        rows = self._rows(fillings)
        # Rounded, so that equal places rank alike whatever else was in the batch.
        worths = (rows[:, 0] - self.bonus_share * rows[:, 2]).round(3)
        start = 0
        for (filled, figure), masks in new.items():
            best = np.argsort(-worths[start : start + len(masks)], kind="stable")[: self._kept]
            kept = [masks[n] for n in best.tolist()]
            best += start
            self._places[filled, figure] = list(zip(worths[best].tolist(), kept, strict=True))
            for mask, row in zip(kept, rows[best].tolist(), strict=True):
                self._known.setdefault(filled | mask, row)
            start += len(masks)

    def _row(self, filled: int) -> list[float]:
        if filled not in self._known:
            self._known[filled] = self._rows([filled])[0].tolist()
        return self._known[filled]

    def _rows(self, fillings: Sequence[int]) -> Floats:
        """The fields of an `Appraisal` for each filling."""
        rows = np.empty((len(fillings), len(Appraisal._fields)), np.float32)
        size = _BATCH_LIMIT // self._goals
        for start in range(0, len(fillings), size):
            seen = self._reader.describe(fillings[start : start + size])
            ahead = prospects(forward(self._layers, seen.features), seen) * self._reader.scale
            score = seen.score * self._reader.scale
            value = score + ahead @ self._mix - _EDGE_PRICE * float(self._mix.sum()) * seen.edges
            rows[start : start + size, :3] = np.array([value, score, seen.bonus_left]).T
            rows[start : start + size, 3:] = ahead
            self.work += (150 + len(value)) * (30 + self._goals) // 45
        return rows
