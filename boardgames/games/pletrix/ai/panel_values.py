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

_CACHE_LIMIT, _ANSWERS_KEPT = 6000, 12_000
_BATCH_LIMIT = 20_000  # Fillings times goals, which bounds the memory of one batch.
# Room for later groups counts a little even where no points are left to win.
_EDGE_PRICE = 0.03

Place = tuple[float, int]  # The panel's value afterwards, with the bonuses that it has earned; and the cells.


def horizon_mix(horizon: float) -> Floats:
    """How much each of the network's horizons counts for one that lies between them."""
    return np.array([np.interp(horizon, HORIZONS, row) for row in np.eye(len(HORIZONS))], np.float32)


class Appraiser:
    """Asks a panel's network. Its answers suit any horizon, and have the edges in place of the value."""

    def __init__(self, panel: Panel, reader: PanelReader, layers: Layers, prices: Prices) -> None:
        self._panel, self._layers, self._reader, self._prices = panel, layers, reader, prices
        self._goals = 8 + len(panel.bonuses) + len(panel.highlights) + len(panel.stars)
        self._placed: dict[tuple[int, int], tuple[Sequence[int], Floats]] = {}
        self._count = 0

    def work_for(self, figures: Iterable[int]) -> float:
        """An estimate of the time that one batch of places for these figures takes, in microseconds."""
        panel = self._panel
        places = sum(len(positions(panel.cells, figure)) for figure in figures) / sqrt(
            panel.cells.bit_count()
        )
        return 600 + places * (30 + self._goals) * (8 + self._reader.height) / 130

    def placed(self, wanted: Sequence[tuple[int, int]]) -> list[tuple[Sequence[int], Floats]]:
        """For each filling and figure: the cells of every place, and the answer for each."""
        if self._count > _ANSWERS_KEPT:
            self._placed, self._count = {}, 0
        if new := {key: placements(self._panel, *key) for key in wanted if key not in self._placed}:
            rows = self.answers([filled | mask for (filled, _), masks in new.items() for mask in masks])
            self._count += len(rows) + len(new)
            for key, masks in new.items():
                self._placed[key], rows = (masks, rows[: len(masks)]), rows[len(masks) :]
        return [self._placed[key] for key in wanted]

    def answers(self, fillings: Sequence[int]) -> Floats:
        rows = np.empty((len(fillings), AHEAD.stop), np.float32)
        size, reader = _BATCH_LIMIT // (15 + self._goals), self._reader
        for start in range(0, len(fillings), size):
            seen = reader.describe(rows_of(fillings[start : start + size], reader.height), self._prices)
            outputs, batch = forward(self._layers, seen.features), rows[start : start + size]
            batch[:, :BOTH_FIT] = np.array(
                [seen.edges, seen.score * reader.scale, seen.bonus_left, seen.live]
            ).T
            batch[:, BOTH_FIT : AHEAD.start] = 0.5 + 0.5 * np.tanh(outputs[:, CHANCES] / 2)
            batch[:, AHEAD] = prospects(outputs, seen.prize) * reader.scale
        return rows


class PanelValues:
    def __init__(self, appraiser: Appraiser, horizon: float, kept: int) -> None:
        self._appraiser, self._kept = appraiser, kept  # How many places for a figure.
        mix = horizon_mix(horizon)
        self.bonus_share = float(mix @ BONUS_SHARES)
        self.work_for = appraiser.work_for
        self._shares = np.zeros(AHEAD.stop)  # Of an answer's parts in the value.
        self._shares[VALUE], self._shares[SCORE], self._shares[AHEAD] = -_EDGE_PRICE * (1 - mix[0]), 1, mix
        self._known: dict[int, list[float]] = {}
        self._places: dict[tuple[int, int], list[Place]] = {}

    def forget_if_full(self) -> None:
        if len(self._known) > _CACHE_LIMIT:
            self._known.clear()
            self._places.clear()

    def appraisal(self, filled: int) -> list[float]:
        if filled not in self._known:
            self._known[filled] = self._valued(self._appraiser.answers([filled]))[0].tolist()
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
        if not (new := [key for key in dict.fromkeys(wanted) if key not in self._places]):
            return
        placed = self._appraiser.placed(new)
        rows = self._valued(np.concatenate([answers for _, answers in placed]))
        # Rounded, so that equal places rank alike whatever else was in the batch.
        worths = (rows[:, VALUE] - self.bonus_share * rows[:, BONUS_LEFT]).round(3)
        start = 0
        for (filled, figure), (masks, _) in zip(new, placed, strict=True):
            best = np.argsort(-worths[start : start + len(masks)], kind="stable")[: self._kept]
            kept = [masks[n] for n in best.tolist()]
            best += start
            self._places[filled, figure] = list(zip(worths[best].tolist(), kept, strict=True))
            for mask, row in zip(kept, rows[best].tolist(), strict=True):
                self._known.setdefault(filled | mask, row)
            start += len(masks)

    def _valued(self, answers: Floats) -> Floats:
        answers[:, VALUE] = answers @ self._shares
        return answers
