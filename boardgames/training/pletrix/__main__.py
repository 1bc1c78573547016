"""`python -m boardgames.training.pletrix OUT.npz` learns all the Pletrix weights, from nothing."""

import argparse
from pathlib import Path

import numpy as np
import torch

from boardgames.ai.pletrix.features import Floats
from boardgames.engine.pletrix.sheet import LETTERS
from boardgames.training.pletrix.fitting import named
from boardgames.training.pletrix.forecasts import Course, learn_forecast, play_games
from boardgames.training.pletrix.panels import learn_panel

PANEL_PASSES = 400
GREEDY_GAMES, SEARCHED_GAMES = 150, (150, 550)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m boardgames.training.pletrix", description=__doc__)
    parser.add_argument("out", type=Path, help="the file to write")
    out = parser.parse_args().out
    torch.set_num_threads(1)
    weights: dict[str, Floats] = {}
    for index, letter in enumerate(LETTERS):
        print(f"Panel {letter}", flush=True)
        weights |= named(letter, learn_panel(index, PANEL_PASSES))
    weights |= named("forecast", learn_forecast(play_games(weights, "greedy", GREEDY_GAMES, searching=False)))
    courses: list[Course] = []
    for generation, count in enumerate(SEARCHED_GAMES):
        print(f"Forecast: {count} games", flush=True)
        courses += play_games(weights, f"generation {generation}", count, searching=True)
        weights |= named("forecast", learn_forecast(courses))
    np.savez_compressed(out, allow_pickle=False, **weights)


if __name__ == "__main__":
    main()
