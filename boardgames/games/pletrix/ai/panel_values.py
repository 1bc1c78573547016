"""Values the fillings of one panel, and keeps the best places for each figure."""

from collections.abc import Iterable, Sequence
from math import exp, sqrt, tanh
from typing import NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats, rows_of
from boardgames.games.pletrix.ai.dice_fit import FACES
from boardgames.games.pletrix.ai.features import Facts, PanelReader, Prices
from boardgames.games.pletrix.ai.network import (
    BONUS_SHARES,
    BUDGETS,
    CHANCES,
    ERROR,
    HORIZONS,
    PROSPECTS,
    SCENARIOS,
    Layers,
    forward,
    with_constants,
)
from boardgames.games.pletrix.engine.placement import placements, positions
from boardgames.games.pletrix.engine.sheet import Panel

# An answer has a filling's facts, and then the network's last hidden layer.
_SCORE, _BONUS_LEFT, _STAKE = map(Facts._fields.index, ("score", "bonus_left", "stake"))
_HIDDEN = slice(len(Facts._fields), None)

_CACHE_LIMIT, _ANSWERS_KEPT = 6000, 8000
_BATCH_LIMIT = 20_000  # Fillings times goals, which bounds the memory of one batch.

Place = tuple[float, int]  # The panel's value afterwards, with the bonuses that it has earned; and the cells.
Need = tuple[int, int, int]  # A filling, the figure to draw, and the face that is due after it or 0.


class Appraisal(NamedTuple):
    """What the forecast is told of a filling."""

    facts: Facts
    prospects: list[float]  # By scenario.
    both_fit: float
    harmless: float
    error: float


class Appraiser:
    """Asks a panel's network. Its answers suit any horizon and budget."""

    def __init__(self, panel: Panel, layers: Layers, prices: Prices) -> None:
        self._panel, self.reader = panel, PanelReader(panel, prices)
        *self._layers, (matrix, bias) = with_constants(layers, self.reader.constants)
        self._last = np.vstack([matrix, bias])
        self._summary = self._last[:, np.r_[:SCENARIOS, CHANCES, ERROR]]
        self._goals = 8 + len(panel.bonuses) + len(panel.highlights) + len(panel.stars)
        self._placed: dict[tuple[int, int], tuple[Sequence[int], Floats]] = {}
        self._count = 0

    def work_for(self, figures: Iterable[int]) -> float:
        """An estimate of the time that one batch of places for these figures takes, in microseconds."""
        panel = self._panel
        places = sum(len(positions(panel.cells, figure)) for figure in figures) / sqrt(
            panel.cells.bit_count()
        )
        return 600 + places * (30 + self._goals) * (8 + self.reader.height) / 130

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
        rows = np.ones((len(fillings), _HIDDEN.start + len(self._last)), self._last.dtype)
        size, reader = _BATCH_LIMIT // (15 + self._goals), self.reader
        for start in range(0, len(fillings), size):
            inputs, facts = reader.describe(rows_of(fillings[start : start + size], reader.height))
            batch = rows[start : start + size]
            batch.T[: _HIDDEN.start] = facts
            np.maximum(forward(self._layers, inputs), 0, out=batch[:, _HIDDEN.start : -1])
        return rows

    def last_layer(self, mix: Floats) -> Floats:
        """From the hidden layer to the prospects in this mix of scenarios, with no face due and with each."""
        layer: Floats = self._last[:, PROSPECTS].reshape(-1, 1 + FACES, SCENARIOS) @ mix * self.reader.scale
        return layer.astype(self._last.dtype)

    def appraisal(self, answer: Floats) -> Appraisal:
        facts, scale = Facts(*answer[: _HIDDEN.start].tolist()), self.reader.scale
        *shares, both_fit, harmless, error = (answer[_HIDDEN] @ self._summary).tolist()
        stake = answer.item(_STAKE) * scale
        return Appraisal(
            facts,
            [stake * share for share in shares],
            0.5 + 0.5 * tanh(both_fit / 2),
            0.5 + 0.5 * tanh(harmless / 2),
            scale * exp(min(error, 3)) if stake else 0.0,
        )


class PanelValues:
    def __init__(self, appraiser: Appraiser, horizon: float, budget: float, kept: int) -> None:
        self._appraiser, self._kept = appraiser, kept  # How many places for a figure.
        mix = _mix(HORIZONS, horizon)
        self.bonus_share = float(mix @ BONUS_SHARES)
        self.work_for = appraiser.work_for
        self.due = {figure: 1 + face for figure, face in appraiser.reader.dice.face_of.items()}
        self._last = appraiser.last_layer(np.outer(_mix(BUDGETS, budget), mix).ravel())
        # By filling: its score and prospects, with no face due and with each; and its answer.
        self._known: dict[int, tuple[list[float], Floats]] = {}
        self._places: dict[Need, list[Place]] = {}

    def forget_if_full(self) -> None:
        if len(self._known) > _CACHE_LIMIT:
            self._known.clear()
            self._places.clear()

    def appraisal(self, filled: int) -> Appraisal:
        return self._appraiser.appraisal((self._known.get(filled) or self._ask(filled))[1])

    def value(self, filled: int) -> float:
        return (self._known.get(filled) or self._ask(filled))[0][0]

    def gain_from(self, filled: int, undrawn: Sequence[int]) -> float:
        """About what drawing these faces will add, less the error if one finds no place."""
        values = (self._known.get(filled) or self._ask(filled))[0]
        return sum([values[self.due[figure]] for figure in undrawn]) - len(undrawn) * values[0]

    def worth(self, filled: int) -> float:
        """Comparable with a `Place`."""
        values, answer = self._known.get(filled) or self._ask(filled)
        return float(values[0] - self.bonus_share * answer.item(_BONUS_LEFT))

    def places(self, filled: int, figure: int, due: int = 0) -> list[Place]:
        """The best few, best first. Empty only if the figure doesn't fit."""
        if (need := (filled, figure, due)) not in self._places:
            self.prepare([need])
        return self._places[need]

    def prepare(self, wanted: Iterable[Need]) -> None:
        """Answers many calls of `places` in one batch, which is much quicker."""
        if not (new := [need for need in dict.fromkeys(wanted) if need not in self._places]):
            return
        placed = self._appraiser.placed([need[:2] for need in new])
        answers = np.concatenate([some for _, some in placed])
        values = self._valued(answers)
        # Rounded, so that equal places rank alike whatever else was in the batch.
        costs = (self.bonus_share * answers[:, _BONUS_LEFT] - values.T).round(3)
        start = 0
        for need, (masks, _) in zip(new, placed, strict=True):
            some = costs[need[2], start : start + len(masks)].tolist()
            best = sorted(range(len(masks)), key=some.__getitem__)[: self._kept]
            self._places[need] = [(-some[n], masks[n]) for n in best]
            for n in best:
                if (after := need[0] | masks[n]) not in self._known:
                    self._known[after] = values[start + n].tolist(), answers[start + n].copy()
            start += len(masks)

    def _ask(self, filled: int) -> tuple[list[float], Floats]:
        answers = self._appraiser.answers([filled])
        self._known[filled] = self._valued(answers)[0].tolist(), answers[0]
        return self._known[filled]

    def _valued(self, answers: Floats) -> Floats:
        values: Floats = answers[:, _HIDDEN] @ self._last
        values *= answers[:, _STAKE, None]
        values += answers[:, _SCORE, None]
        return values


def _mix(known: Sequence[float], wanted: float) -> Floats:
    """How much each of the known values counts for one that lies between them."""
    return np.array([np.interp(wanted, known, row) for row in np.eye(len(known))])
