"""Trains the network from nothing, or goes on from the checkpoint in the folder."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from boardgames.games.lost_cities.ai.batch import Batch
from boardgames.games.lost_cities.training.learning import add_gradients
from boardgames.games.lost_cities.training.model import Model
from boardgames.games.lost_cities.training.schedule import ITERATIONS, LEVELS, VARIANTS, settings_for
from boardgames.games.lost_cities.training.self_play import play

TABLES = 1024
TURNS = 32
TURNS_AN_UPDATE = 4
REPORT_EVERY = 50


def train(folder: Path, iterations: int = ITERATIONS, tables: int = TABLES) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    folder.mkdir(parents=True, exist_ok=True)
    model, done = Model(), 0
    checkpoint = folder / "checkpoint.pt"
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True)
        model.restore(state)
        done = state["done"]
    rng = np.random.default_rng(done)
    batches = {variant: Batch.dealt(*variant, tables, rng) for variant in dict.fromkeys(VARIANTS)}
    figures: list[dict[str, float]] = []
    for iteration in range(done + 1, iterations + 1):
        settings = settings_for(iteration)
        turns = play(model, batches[settings.variant], TURNS, rng, settings)
        for count, index in enumerate(rng.permutation(TURNS), 1):
            figures.append(add_gradients(model, turns[index], settings))
            if count % TURNS_AN_UPDATE == 0:
                model.update(settings.rate)
        if iteration in LEVELS:
            model.export(folder / f"lost-cities-{LEVELS[iteration]}.npz")
        if iteration % REPORT_EVERY == 0 or iteration == iterations:
            torch.save({**model.state(), "done": iteration}, folder / "checkpoint.part")
            (folder / "checkpoint.part").replace(checkpoint)
            model.export(folder / f"{iteration:05}.npz")
            means = ", ".join(f"{name} {np.mean([f[name] for f in figures]):.3f}" for name in figures[0])
            print(f"{iteration}/{iterations} after {time.process_time():.0f} s: {means}", flush=True)
            figures.clear()


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m boardgames.games.lost_cities.training", description=__doc__
    )
    parser.add_argument("folder", type=Path, help="where the checkpoint and the weights are written")
    train(parser.parse_args().folder)


if __name__ == "__main__":
    main()
