"""Trains the network from nothing, or goes on from the checkpoint in the folder."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from boardgames.ai.lost_cities.batch import Batch
from boardgames.training.lost_cities.learning import add_gradients
from boardgames.training.lost_cities.model import Model
from boardgames.training.lost_cities.self_play import play

ITERATIONS = 1920
IMITATION = 6
TABLES = 1024
TURNS = 32
TURNS_AN_UPDATE = 2
REPORT_EVERY = 24

# Seats and suits, in the order that they take turns to be trained.
_CLASSIC = [(2, 5)] * 7
VARIANTS = [*_CLASSIC, (2, 6), *_CLASSIC, (4, 5), *_CLASSIC, (4, 6)]


def schedule(iteration: int, iterations: int) -> tuple[float, float]:
    """The learning rate and the reward for entropy."""
    remaining = 1 - iteration / iterations
    return 0.00003 + 0.0015 * remaining + 0.0025 * remaining**8, 0.015 + 0.055 * remaining


def train(folder: Path, iterations: int, tables: int = TABLES) -> None:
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
        imitate = iteration <= IMITATION
        rate, exploration = (0.02, 0.0) if imitate else schedule(iteration, iterations)
        turns = play(model, batches[VARIANTS[iteration % len(VARIANTS)]], TURNS, rng, imitate)
        for count, index in enumerate(rng.permutation(TURNS), 1):
            figures.append(add_gradients(model, turns[index], exploration, imitate))
            if count % TURNS_AN_UPDATE == 0:
                model.update(rate)
        if iteration % REPORT_EVERY == 0 or iteration == iterations:
            torch.save({**model.state(), "done": iteration}, folder / "checkpoint.part")
            (folder / "checkpoint.part").replace(checkpoint)
            model.export(folder / f"{iteration:05}.npz")
            means = ", ".join(f"{name} {np.mean([f[name] for f in figures]):.3f}" for name in figures[0])
            print(f"{iteration}/{iterations} after {time.process_time():.0f} s: {means}", flush=True)
            figures.clear()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m boardgames.training.lost_cities", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and the weights are written")
    parser.add_argument("--iterations", type=int, default=ITERATIONS)
    args = parser.parse_args()
    train(args.folder, args.iterations)


if __name__ == "__main__":
    main()
