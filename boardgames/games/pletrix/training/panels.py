"""Learns what a panel's filling is worth, by fitted value iteration. native/backups.c makes the targets."""

import ctypes
import random
from collections import deque
from typing import Any

import numpy as np
import torch

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.dice_fit import FACES
from boardgames.games.pletrix.ai.features import PanelReader
from boardgames.games.pletrix.ai.horizon import prices_for
from boardgames.games.pletrix.ai.network import (
    CHANCES,
    ERROR,
    HORIZONS,
    PANEL_NETWORKS,
    PROSPECTS,
    SCENARIOS,
    Layers,
)
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.training import programs
from boardgames.games.pletrix.training.fitting import dense, exported, optimiser_for, standardised
from boardgames.games.pletrix.training.sheets import training_panel

HIDDEN = (176, 112, 64)
PANELS_A_PASS, ROWS_A_PANEL, STEPS_A_PASS, BATCH = 60, 100, 30, 1024
SCALING_PANELS = 150  # They give the mean and the spread of each input.
RATE, DECAY = 6e-4, 0.05
_SEATS = (1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6)


class PanelLearner:
    def __init__(self, name: str) -> None:
        self._name, self._indices = name, [n for n, each in enumerate(PANEL_NETWORKS) if each == name]
        seed = self._indices[0]
        self._rng, self._numbers = random.Random(seed), np.random.default_rng(seed)
        torch.manual_seed(seed)
        reader = PanelReader(orbit().panels[seed], prices_for(6, 1))
        self._changing = reader.describe(np.zeros((reader.height, 1), np.uint16))[0].size
        self._inputs = self._changing + len(reader.constants)
        self._model = dense(self._inputs, *HIDDEN, ERROR + 1)
        self._model[-1].weight.data *= 0.1
        rows = self._rows(exported(self._model), SCALING_PANELS)[:, : self._inputs]
        self._mean, self._spread = rows.mean(0), rows.std(0) + 0.15
        self._optimiser = optimiser_for(self._model, DECAY)
        self._recent: deque[Floats] = deque()

    def learn(self, done: int, total: int) -> float:
        """Makes targets on a few panels, and fits the recent ones. Returns the error on the new ones."""
        rows = self._rows(self.layers(), PANELS_A_PASS)
        rows[:, : self._inputs] = (rows[:, : self._inputs] - self._mean) / self._spread
        with torch.no_grad():
            error = float(self._losses(torch.from_numpy(rows))[1])
        self._recent.append(rows)
        # Old targets go stale while the values still move, so few are kept at first.
        while len(self._recent) > 3 + done // 2:
            self._recent.popleft()
        share = STEPS_A_PASS * BATCH // len(self._recent) + 1
        sample = np.vstack([some[self._numbers.integers(len(some), size=share)] for some in self._recent])
        self._optimiser.param_groups[0]["lr"] = RATE * (1.01 - done / total)
        for batch in torch.from_numpy(sample[self._numbers.permutation(len(sample))]).chunk(STEPS_A_PASS):
            self._optimiser.zero_grad()
            self._losses(batch)[0].backward()
            self._optimiser.step()
        return error

    def layers(self) -> Layers:
        layers = standardised(exported(self._model), self._mean, self._spread)
        for part in layers[-1]:  # With no offer to come, a panel brings in nothing more.
            part[..., : SCENARIOS : len(HORIZONS)] = 0
        return layers

    def _losses(self, rows: Any) -> tuple[Any, Any]:
        """The loss to minimise, and the root mean square error of the prospects."""
        features, stake, prospects, chances = rows.split([self._inputs, 1, PROSPECTS.stop, 2], dim=1)
        outputs = self._model(features)
        squares = ((stake * outputs[:, PROSPECTS] - prospects) ** 2).view(-1, 1 + FACES, SCENARIOS).mean(2)
        missed, usual = squares[:, 0].detach(), outputs[:, ERROR].clamp(-2.5, 3).detach().exp()
        # Squared errors make a prospect a mean. They are weighted, so that easy panels count too.
        loss = ((squares[:, 0] + squares[:, 1:].mean(1)) / (usual + 0.3)).mean()
        variance = (2 * outputs[:, ERROR].clamp(max=10)).exp() + 0.01
        loss = loss + 0.05 * (variance.log() + (missed + 0.02) / variance).mean()
        loss = loss + 0.5 * torch.nn.functional.binary_cross_entropy_with_logits(outputs[:, CHANCES], chances)
        return loss, missed.mean().sqrt()

    def _rows(self, layers: Layers, panels: int) -> Floats:
        """For each filling met: the inputs, the stake, and the targets."""
        program, rng, found = programs.program("backups"), self._rng, []
        programs.load_network(program, self._name, layers)
        for _ in range(panels):
            panel = training_panel(rng, rng.choice(self._indices))
            group_cells = sum(face.bit_count() for die in panel.dice for face in die) / FACES
            prices = prices_for(group_cells + rng.gauss(0, 0.3), rng.choice(_SEATS))
            prices = prices._replace(group=prices.group + rng.uniform(-1, 1))
            reader = PanelReader(panel, prices)
            shapes = programs.load_shapes(program, [panel], [], prices)
            programs.load_panel(program, panel, reader, shapes, layers)
            rows = np.empty((ROWS_A_PANEL, self._changing + 1 + CHANCES.stop), np.float32)
            seed = ctypes.c_uint64(rng.getrandbits(64))
            rows = rows[: program.panel_rows(panel.index, seed, len(rows), rows.ctypes)]
            constants = np.broadcast_to(reader.constants, (len(rows), len(reader.constants)))
            found.append(np.hstack([rows[:, : self._changing], constants, rows[:, self._changing :]]))
        return np.vstack(found)
