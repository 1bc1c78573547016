"""Learns what a panel's filling is worth, by fitted value iteration on random panels, dice and prices."""

import random
from collections import deque
from typing import Any

import numpy as np
import torch

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.features import PanelReader, Prices
from boardgames.games.pletrix.ai.network import CHANCES, SHARE, SHIFT, Layers
from boardgames.games.pletrix.engine.sheet import A, B, C, D, E
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.training.backups import HORIZON_COUNT, PENDING, PENDING_UNIT, Episode
from boardgames.games.pletrix.training.fitting import dense, exported, standardised
from boardgames.games.pletrix.training.sheets import random_die, random_panel

HIDDEN = (160, 96)
EPISODES_A_PASS, STEPS_A_PASS, BATCH = 4, 70, 256
SCALING_EPISODES = 30  # They give the mean and the spread of each input.
PANEL_CELLS = (*[50] * 24, 44, 44, 40, 36, 36, 30, 26, 20, 14, 56, 60, 70)
LARGE_PANELS = 0.006  # Their episodes are long, so a few are enough.


class PanelLearner:
    """All of its state can be pickled, so that training can stop after any pass and go on from there."""

    def __init__(self, falling: bool) -> None:
        self._indices = (C,) if falling else (A, A, B, D, E, E)
        self._rng, self._numbers = random.Random(falling), np.random.default_rng(int(falling))
        torch.manual_seed(int(falling))
        reader = PanelReader(orbit().panels[self._indices[0]])
        self._inputs = reader.describe(np.zeros((reader.height, 1), np.uint16), self._prices()).features.size
        self._model = dense(self._inputs, *HIDDEN, PENDING.stop)
        rows = np.vstack([self._episode().rows(exported(self._model)) for _ in range(SCALING_EPISODES)])[
            :, : self._inputs
        ]
        self._mean, self._spread = rows.mean(0), rows.std(0) + 0.15
        self._optimiser = torch.optim.AdamW(self._model.parameters(), weight_decay=0.02, fused=True)
        self._recent: deque[Floats] = deque()

    def learn(self, rate: float, passes_kept: int) -> float:
        """Plays a few episodes and fits the recent ones. Returns the error on the new ones, in points."""
        layers = self._layers()
        rows = np.vstack([self._episode().rows(layers) for _ in range(EPISODES_A_PASS)])
        rows[:, : self._inputs] = (rows[:, : self._inputs] - self._mean) / self._spread
        with torch.no_grad():
            error = float(self._losses(torch.from_numpy(rows))[1])
        self._recent.append(rows)
        while len(self._recent) > passes_kept:
            self._recent.popleft()
        share = STEPS_A_PASS * BATCH // len(self._recent) + 1
        sample = np.vstack([some[self._numbers.integers(len(some), size=share)] for some in self._recent])
        self._optimiser.param_groups[0]["lr"] = rate
        for batch in torch.from_numpy(sample[self._numbers.permutation(len(sample))]).chunk(STEPS_A_PASS):
            self._optimiser.zero_grad()
            self._losses(batch)[0].backward()
            self._optimiser.step()
        return error

    def layers(self) -> Layers:
        """Without the outputs that only training uses."""
        *hidden, (matrix, bias) = self._layers()
        return [*hidden, (matrix[:, : PENDING.start], bias[: PENDING.start])]

    def _layers(self) -> Layers:
        return standardised(exported(self._model), self._mean, self._spread)

    def _losses(self, rows: Any) -> tuple[Any, Any]:
        """The loss to minimise, and the mean error of the prospects."""
        features, prize, ahead, chances, pending = rows.split(
            [self._inputs, 1, HORIZON_COUNT - 1, 2, PENDING.stop - PENDING.start], dim=1
        )
        outputs, huber = self._model(features), torch.nn.functional.smooth_l1_loss
        guess = prize * (0.5 + 0.5 * outputs[:, SHARE].tanh()) + prize.clamp(max=3) * outputs[:, SHIFT]
        loss = huber(guess, ahead) + huber(outputs[:, PENDING] * PENDING_UNIT, pending, beta=2.0)
        loss = loss + 0.3 * torch.nn.functional.binary_cross_entropy_with_logits(outputs[:, CHANCES], chances)
        return loss, (guess.detach() - ahead).abs().mean()

    def _episode(self) -> Episode:
        rng = self._rng
        cells = rng.randint(80, 196) if rng.random() < LARGE_PANELS else rng.choice(PANEL_CELLS)
        panel = random_panel(
            rng, rng.choice(self._indices), random_die(rng), cells, rng.choice((0, 0.5, 1, 1))
        )
        return Episode(panel, self._prices(), self._numbers)

    def _prices(self) -> Prices:
        rng = self._rng
        return Prices(
            group=rng.uniform(-1, 5.5),
            error=rng.uniform(2, 8),
            single=rng.uniform(1, 3.5),
            saved=rng.uniform(0.4, 1.1),
            supply=0.7 * rng.random() ** 2,
        )
