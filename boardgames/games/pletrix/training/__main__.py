"""`python -m boardgames.games.pletrix.training OUT.npz` learns all the Pletrix weights, from nothing.

It keeps its progress in OUT.progress. The same command goes on from there, and gives the same weights.
"""

import argparse
import pickle
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.network import FALLING, FLAT, FORECAST, first_forecast
from boardgames.games.pletrix.training.fitting import named
from boardgames.games.pletrix.training.forecasts import learn_forecast
from boardgames.games.pletrix.training.games import Played, branches, whole_games
from boardgames.games.pletrix.training.panels import PanelLearner

PANEL_PASSES = {FLAT: 300, FALLING: 110}
# The sheets that each generation of the forecast adds. The generation before it plays their games.
# The last adds branches, and has several networks.
GENERATIONS, NETWORKS = (500, 1500, 1500, 1288), 3
SAVE_EVERY = 25  # Passes or sheets.


@dataclass
class Progress:
    weights: dict[str, Floats] = field(default_factory=dict)  # Of the finished networks.
    learner: PanelLearner | None = None
    steps: int = 0  # The passes or sheets done for the network in hand.
    games: list[list[Played]] = field(default_factory=list)

    def step(self) -> None:
        name = next((name for name in PANEL_PASSES if f"{name}.w0" not in self.weights), FORECAST)
        self.steps += 1
        if self.steps % SAVE_EVERY == 0:
            print(f"{name}: {self.steps} of {PANEL_PASSES.get(name, sum(GENERATIONS))}", flush=True)
        if name == FORECAST:
            self._learn_forecast()
        else:
            self._learn_panels(name, self.steps - 1, PANEL_PASSES[name])

    def is_done(self) -> bool:
        return f"{FORECAST}.w0" in self.weights and self.steps == sum(GENERATIONS)

    def _learn_panels(self, name: str, done: int, total: int) -> None:
        self.learner = self.learner or PanelLearner(falling=name == FALLING)
        # Old targets go stale while the values still move, so few are kept at first.
        self.learner.learn(2e-3 * (1 - done / total) + 5e-5, passes_kept=6 + done // 2)
        if self.steps == total:
            self.weights |= named(name, self.learner.layers())
            self.learner, self.steps = None, 0

    def _learn_forecast(self) -> None:
        is_last = self.steps > sum(GENERATIONS[:-1])
        self.games += (branches if is_last else whole_games)(self.weights, range(self.steps - 1, self.steps))
        if self.steps in accumulate(GENERATIONS):
            learned = learn_forecast(self.games, first_forecast(self.weights), NETWORKS if is_last else 1)
            self.weights |= named(FORECAST, learned)
            if self.steps == GENERATIONS[0]:  # These were played without any forecast.
                self.games = []


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m boardgames.games.pletrix.training", description=__doc__)
    parser.add_argument("out", type=Path, help="the file to write")
    out = parser.parse_args().out
    torch.set_num_threads(1)
    kept, unfinished = out.with_suffix(".progress"), out.with_suffix(".partial")
    progress = Progress(**pickle.loads(kept.read_bytes())) if kept.exists() else Progress()
    while not progress.is_done():
        progress.step()
        if progress.steps % SAVE_EVERY == 0:
            unfinished.write_bytes(pickle.dumps(vars(progress)))
            unfinished.replace(kept)
    np.savez_compressed(out, allow_pickle=False, **progress.weights)
    kept.unlink()


if __name__ == "__main__":
    main()
