"""`python -m boardgames.games.pletrix.training OUT.npz` learns all the Pletrix weights, from nothing.

It keeps each finished stage in the folder OUT.progress. The same command goes on from there, and gives the
same weights.
"""

import argparse
import pickle
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.network import FORECAST, Weights
from boardgames.games.pletrix.training.fitting import named
from boardgames.games.pletrix.training.forecasts import learn_forecast
from boardgames.games.pletrix.training.games import Played, branches, whole_games
from boardgames.games.pletrix.training.panels import PanelLearner

T = TypeVar("T")

PANEL_PASSES = {"sections": 500, "falling": 400, "plain": 440}
# For each generation of the forecast: the sheets that it adds whole games on, and branches; and its networks.
GENERATIONS = ((1500, 0, 1), (1000, 1000, 1), (1000, 12000, 3))
SHEETS_A_STAGE = 500


def learn_panels(name: str) -> dict[str, Floats]:
    learner = PanelLearner(name)
    for done in range(PANEL_PASSES[name]):
        learner.learn(done, PANEL_PASSES[name])
    return named(name, learner.layers())


def learn_all(progress: Path) -> dict[str, Floats]:
    def stage(name: str, work: Callable[[], T]) -> T:
        if not (path := progress / name).exists():
            print(name, flush=True)
            path.with_suffix(".partial").write_bytes(pickle.dumps(work()))
            path.with_suffix(".partial").replace(path)
        result: T = pickle.loads(path.read_bytes())
        return result

    weights: dict[str, Floats] = {}
    for name in PANEL_PASSES:
        weights |= stage(name, partial(learn_panels, name))
    games: list[list[Played]] = []
    sheet = 0
    for generation, (*sheets, networks) in enumerate(GENERATIONS):
        if generation == 1:  # Those were played without any forecast.
            games = []
        for is_branching, count in enumerate(sheets):
            for first in range(sheet, sheet + count, SHEETS_A_STAGE):
                numbers = range(first, min(first + SHEETS_A_STAGE, sheet + count))
                games += stage(f"games-{first}", partial(_games, weights, numbers, bool(is_branching)))
            sheet += count
        weights |= named(
            FORECAST, stage(f"forecast-{generation}", partial(learn_forecast, games, range(networks)))
        )
    return weights


def _games(weights: Weights, numbers: range, is_branching: bool) -> list[list[Played]]:
    return list((branches if is_branching else whole_games)(weights, numbers))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m boardgames.games.pletrix.training", description=__doc__)
    parser.add_argument("out", type=Path, help="the file to write")
    out = parser.parse_args().out
    torch.set_num_threads(1)
    progress = out.with_suffix(".progress")
    progress.mkdir(exist_ok=True)
    np.savez_compressed(out, allow_pickle=False, **learn_all(progress))
    shutil.rmtree(progress)


if __name__ == "__main__":
    main()
