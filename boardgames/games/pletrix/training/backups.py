"""Training targets for a panel's network, by looking one roll ahead on that panel alone.

In each round the panel is offered its two dice, and sometimes a spare figure or a single cell. It may buy
each at its price, or wait. Beside the prospects, the network learns what each face adds when it is still to
be drawn, so that valuing a pair of figures takes one layer of placements, not two.
"""

from typing import Any

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats, Rows, around, rows_of, up
from boardgames.games.pletrix.ai.dice_fit import FACES, sorted_faces
from boardgames.games.pletrix.ai.features import PanelReader, Prices
from boardgames.games.pletrix.ai.network import BONUS_SHARES, CHANCES, HORIZONS, Layers, forward, prospects
from boardgames.games.pletrix.engine.figures import SINGLE
from boardgames.games.pletrix.engine.placement import positions
from boardgames.games.pletrix.engine.sheet import Panel

HORIZON_COUNT = len(HORIZONS)
PENDING = slice(CHANCES.stop, CHANCES.stop + FACES * HORIZON_COUNT)  # The outputs that only training uses.
PENDING_UNIT = 4.0

_SPARE_CHANCE = 0.25  # In a round: of a Double, a Copy or an earned figure to use here.
_HARM = 2.0  # In points.
_CARELESS = 0.06  # The chance of a random placement, so that untidy fillings are learned too.
_PLACEMENTS_A_STEP, _MOST_FILLINGS = 1300, 40
_BATCH = 700
_NO_PLACE = -1e4
_SHARES = np.array(BONUS_SHARES, np.float32)
# The chance that a round brings the next shorter horizon. So the game's length is a little uncertain.
_SHORTENS = (1 / np.diff(HORIZONS)).astype(np.float32)


class Episode:
    """Fillings of one panel that grow by a figure at each step, from blank until they are stuck."""

    def __init__(self, panel: Panel, prices: Prices, rng: np.random.Generator) -> None:
        self._falls, self._prices, self._rng = panel.falls, prices, rng
        self._reader = PanelReader(panel)
        figures = [*sorted_faces(panel)[::2], SINGLE]
        masks = [positions(panel.cells, figure) for figure in figures]
        self._figure = np.repeat(np.arange(len(figures)), list(map(len, masks)))
        self._masks = rows_of([mask for some in masks for mask in some], self._reader.height)
        self._area, self._start = (rows_of([m], self._reader.height) for m in (panel.cells, panel.start))
        self._spare_prices = prices.saved * np.array([[0.7 + 0.6 * f.bit_count()] for f in figures[:FACES]])

    def rows(self, layers: Layers) -> Floats:
        """For each filling met: its features, its prize, and the targets for the network's outputs."""
        fillings, found = np.zeros_like(self._area), []
        while fillings.size:
            rows, fillings = self._step(layers, fillings)
            found.append(rows)
        return np.vstack(found)

    def _step(self, layers: Layers, fillings: Rows) -> tuple[Floats, Rows]:
        number = fillings.shape[1]
        parent, place = self._legal(fillings)
        after = np.ascontiguousarray(fillings[:, parent] | self._masks[:, place])
        seen = self._reader.describe(fillings, self._prices)
        # By filling and figure: the best that drawing it leads to, alone and followed by each face.
        best = np.full((number * (FACES + 1), FACES + 1, HORIZON_COUNT), _NO_PLACE, np.float32)
        both_fit = np.zeros((len(best), FACES), np.float32)
        options, starts = np.unique(parent * (FACES + 1) + self._figure[place], return_index=True)
        following = after
        if len(parent):
            batches = [self._valued(layers, after[:, n : n + _BATCH]) for n in range(0, len(parent), _BATCH)]
            values, fits = map(np.concatenate, zip(*batches, strict=True))
            best[options], both_fit[options] = (np.maximum.reduceat(a, starts) for a in (values, fits))
            following = after[:, self._chosen(options % (FACES + 1), starts, values[:, 0], number)]
        banked = seen.score[:, None] - seen.bonus_left[:, None] * _SHARES
        best = best.reshape(number, FACES + 1, FACES + 1, HORIZON_COUNT) - banked[:, None, None]
        alone, pairs = best[:, :, 0], best[:, :FACES, 1:]
        pairs = np.maximum(pairs, pairs.swapaxes(1, 2)).reshape(number, -1, HORIZON_COUNT)
        both_fit = both_fit.reshape(number, -1, FACES)[:, :FACES]
        both_fit = np.maximum(both_fit, both_fit.swapaxes(1, 2)).reshape(number, -1)

        target = self._prospects(alone, pairs, prospects(forward(layers, seen.features), seen.prize))
        harmless = both_fit * (pairs[:, :, -2] > target[:, None, -2] - _HARM)
        pending = np.where(alone > _NO_PLACE / 2, alone - target[:, None], -self._prices.error)[:, :FACES]
        chances = np.array([both_fit.mean(axis=1), harmless.mean(axis=1)]).T
        rows = [seen.features, seen.prize[:, None], target[:, 1:], chances, pending.reshape(number, -1)]
        return np.hstack(rows, dtype=np.float32), np.ascontiguousarray(np.unique(following, axis=1))

    def _legal(self, fillings: Rows) -> tuple[Any, ...]:
        """The indices of a filling and of a mask, for every legal placement."""

        def meets(cells: Rows) -> Any:
            return np.bitwise_or.reduce(cells[:, :, None] & self._masks[:, None]) > 0

        blocked = np.bitwise_or.accumulate(fillings) if self._falls else fillings
        legal = meets(around(fillings) | self._start * ~fillings.any(axis=0)) & ~meets(blocked)
        if self._falls:
            legal &= meets(~up(self._area & ~fillings))
        return np.nonzero(legal)

    def _valued(self, layers: Layers, fillings: Rows) -> tuple[Floats, Floats]:
        """By filling: its value at each horizon, alone and with each face to draw; and which faces fit."""
        fillings = np.ascontiguousarray(fillings)
        seen = self._reader.describe(fillings, self._prices)
        outputs, fits = forward(layers, seen.features), seen.fits.T
        values = np.zeros((len(outputs), FACES + 1, HORIZON_COUNT), np.float32)
        values[:, 1:] = outputs[:, PENDING].reshape(-1, FACES, HORIZON_COUNT) * PENDING_UNIT
        values[:, 1:][fits == 0] = -self._prices.error
        values[(fillings == self._area).all(axis=0)] = 0
        banked = seen.score[:, None] - seen.bonus_left[:, None] * _SHARES
        values += (banked + prospects(outputs, seen.prize))[:, None]
        return values, fits

    def _prospects(self, alone: Floats, pairs: Floats, guess: Floats) -> Floats:
        """Solves for each horizon in turn, since waiting leads to the same one or to the next shorter."""
        prices = self._prices
        offers = np.concatenate(
            [
                pairs - prices.group,
                alone[:, :FACES] - self._spare_prices,
                alone[:, FACES:] - 0.85 * prices.single,
            ],
            axis=1,
        )
        offers = offers[:, :, 1:] + _SHORTENS * (offers[:, :, :-1] - offers[:, :, 1:])
        kinds = (
            (slice(0, 36), 1 / 36),
            (slice(36, 42), _SPARE_CHANCE / FACES),
            (slice(42, 43), prices.supply),
        )
        target = np.zeros((len(alone), HORIZON_COUNT), np.float32)
        for horizon, shortens in enumerate(_SHORTENS):
            # One step of Newton's method from the network's own guess is enough.
            value, waits = guess[:, horizon + 1], np.ones(len(guess), np.float32)
            result = value + shortens * (target[:, horizon] - value)
            for some, chance in kinds:
                gains = np.maximum(offers[:, some, horizon] - result[:, None], 0)
                result = result + chance * gains.sum(axis=1)
                waits *= 1 - chance * (gains > 0).sum(axis=1)
            target[:, horizon + 1] = value + (result - value) / (1 - (1 - shortens) * waits)
        return target

    def _chosen(self, figures: Any, starts: Any, values: Floats, fillings: int) -> list[int]:
        """The placements to go on from. Late fillings cost less to look ahead from, so there are more."""
        rng, ends = self._rng, [*starts[1:], len(values)]
        wanted = min(_MOST_FILLINGS, 3 * fillings + 1, 2 + _PLACEMENTS_A_STEP * fillings // len(values))
        odds = np.where(figures < FACES, 1.0, 0.05 + 0.5 * self._prices.supply)
        chosen = []
        for option in np.flatnonzero(rng.random(len(odds)) < odds * min(0.6, wanted / odds.sum())):
            some = values[starts[option] : ends[option], rng.integers(2, HORIZON_COUNT)]
            noisy = some + rng.gumbel(size=len(some)) * (30 if rng.random() < _CARELESS else 0.15)
            chosen.append(starts[option] + noisy.argmax())
        return chosen
