"""Values the fillings of one panel, and keeps the best places for each figure."""

from collections.abc import Iterable, Sequence
from math import sqrt

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats, rows_of
from boardgames.games.pletrix.ai.features import PanelReader, Prices
from boardgames.games.pletrix.ai.network import BONUS_SHARES, CHANCES, HORIZONS, Layers, forward, prospects
from boardgames.games.pletrix.engine.placement import placements, positions
from boardgames.games.pletrix.engine.sheet import Panel

# An appraisal of a filling is a list with these places.
VALUE = 0  # The score and the prospects.
SCORE, BONUS_LEFT, LIVE, BOTH_FIT, HARMLESS = range(1, 6)
AHEAD = slice(6, 6 + len(HORIZONS))  # The prospects at each of the network's horizons.

_CACHE_LIMIT = 6000
_BATCH_LIMIT = 20_000  # Fillings times goals, which bounds the memory of one batch.
# Room for later groups counts a little even where no points are left to win.
_EDGE_PRICE = 0.03

Place = tuple[float, int]  # The panel's value afterwards, with the bonuses that it has earned; and the cells.


def horizon_mix(horizon: float) -> Floats:
    """How much each of the network's horizons counts for one that lies between them."""
    return np.array([np.interp(horizon, HORIZONS, row) for row in np.eye(len(HORIZONS))], np.float32)


class PanelValues:
    def __init__(
        self, panel: Panel, reader: PanelReader, layers: Layers, horizon: float, prices: Prices, kept: int
    ) -> None:
        self._kept = kept  # How many places for a figure.
        self._panel, self._layers, self._reader, self._prices = panel, layers, reader, prices
        self._mix = horizon_mix(horizon)
        self.bonus_share = float(self._mix @ BONUS_SHARES)
        self._goals = 8 + len(panel.bonuses) + len(panel.highlights) + len(panel.stars)
        self._known: dict[int, list[float]] = {}
        self._places: dict[tuple[int, int], list[Place]] = {}

    def forget_if_full(self) -> None:
        if len(self._known) > _CACHE_LIMIT:
            self._known.clear()
            self._places.clear()

    def work_for(self, figures: Iterable[int]) -> float:
        """An estimate of the time that one batch of places for these figures takes, in microseconds."""
        panel = self._panel
        places = sum(len(positions(panel.cells, figure)) for figure in figures) / sqrt(
            panel.cells.bit_count()
        )
        return 600 + places * (30 + self._goals) * (8 + self._reader.height) / 130

    def appraisal(self, filled: int) -> list[float]:
        if filled not in self._known:
            self._known[filled] = self._appraised([filled])[0].tolist()
        return self._known[filled]

    def value(self, filled: int) -> float:
        return (self._known.get(filled) or self.appraisal(filled))[VALUE]

    def worth(self, filled: int) -> float:
        """Comparable with a `Place`."""
        appraisal = self.appraisal(filled)
        return appraisal[VALUE] - self.bonus_share * appraisal[BONUS_LEFT]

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
        rows = self._appraised(fillings)
        # Rounded, so that equal places rank alike whatever else was in the batch.
        worths = (rows[:, VALUE] - self.bonus_share * rows[:, BONUS_LEFT]).round(3)
        start = 0
        for (filled, figure), masks in new.items():
            best = np.argsort(-worths[start : start + len(masks)], kind="stable")[: self._kept]
            kept = [masks[n] for n in best.tolist()]
            best += start
            self._places[filled, figure] = list(zip(worths[best].tolist(), kept, strict=True))
            for mask, row in zip(kept, rows[best].tolist(), strict=True):
                self._known.setdefault(filled | mask, row)
            start += len(masks)

    def _appraised(self, fillings: Sequence[int]) -> Floats:
        rows = np.empty((len(fillings), AHEAD.stop), np.float32)
        size, reader = _BATCH_LIMIT // (15 + self._goals), self._reader
        for start in range(0, len(fillings), size):
            seen = reader.describe(rows_of(fillings[start : start + size], reader.height), self._prices)
            outputs, batch = forward(self._layers, seen.features), rows[start : start + size]
            ahead, score = prospects(outputs, seen.prize) * reader.scale, seen.score * reader.scale
            value = score + ahead @ self._mix - _EDGE_PRICE * (1 - self._mix[0]) * seen.edges
            batch[:, :BOTH_FIT] = np.array([value, score, seen.bonus_left, seen.live]).T
            batch[:, BOTH_FIT : AHEAD.start] = 0.5 + 0.5 * np.tanh(outputs[:, CHANCES] / 2)
            batch[:, AHEAD] = ahead
        return rows
