"""The strength, thinking time and memory of the Pletrix levels.

python -m tests.benchmarks.pletrix_strength [PART...] [--games N]

The parts are alone, greedy, crowd, sheets, and casual, strong and expert, each against the level below.
"""

import argparse
import sys
import time
from itertools import pairwise

import numpy as np

from boardgames.ai.games import computer_player
from boardgames.ai.pletrix import rule_based
from boardgames.engine.codes import code_from_seed
from boardgames.engine.levels import LEVELS
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.sheet_file import sheet_to_json
from boardgames.host.arena.figures import standing
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Bot, Computer
from tests.ai.pletrix.odd_sheets import ODD_SHEETS

SEED = 2026
GREEDY = Bot("greedy", lambda game, _seed: rule_based.choose(game))


class Stopwatch:
    """Times a player in processor seconds. A group runs from the choice of it to `done`."""

    def __init__(self, entrant):
        self._entrant, self.decisions, self.groups = entrant, [], []

    def move(self, game, seed):
        started = time.process_time()
        if isinstance(self._entrant, Bot):
            move = self._entrant.move(game, seed)
        else:
            move = computer_player("pletrix").choose(game, self._entrant.level, seed).move
        self.decisions.append(time.process_time() - started)
        if game.held is None:
            self.groups.append(0.0)
        self.groups[-1] += self.decisions[-1]
        return move

    def __str__(self):
        return (
            f"{len(self.decisions)} decisions: 95% within {1000 * np.quantile(self.decisions, 0.95):.0f} ms, "
            f"slowest {1000 * max(self.decisions):.0f} ms; slowest group {max(self.groups):.2f} s"
        )


def measure(names, games, title="", options=None):
    first, *others = (GREEDY if name == "greedy" else Computer(name) for name in names)
    watch = Stopwatch(first)
    run = play_games("pletrix", [Bot(first.name, watch.move), *others], options or {}, games, SEED)
    outcomes = [outcome for outcome, _ in run]
    result = standing(outcomes, 0)
    line = f"{title}{' v '.join(names)}, {games} games: total {result.total:.1f}"
    if others:
        line += f" to {standing(outcomes, 1).total:.1f}, wins {result.win_share}, margin {result.margin}"
    print(f"{line}\n  {watch}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["alone", "greedy", *list(LEVELS)[1:], "crowd", "sheets"])
    parser.add_argument("--games", type=int, default=200)
    args = parser.parse_args()
    if "alone" in args.parts:
        for name in ("expert", "greedy"):
            measure([name], args.games)
    if "greedy" in args.parts:
        measure(["expert", "greedy"], args.games)
    for lower, upper in pairwise(LEVELS):
        if upper in args.parts:
            measure([upper, lower], args.games)
    if "crowd" in args.parts:
        measure(["expert", *["greedy"] * 5], max(6, args.games // 11))
    if "sheets" in args.parts:
        generated = sheet_to_json(generate_sheet(code_from_seed("strength")))
        for name, sheet in {"generated": generated, **{n: make() for n, make in ODD_SHEETS.items()}}.items():
            games = max(2, args.games // (50 if name in ("largest", "crowded") else 10))
            measure(["expert", "greedy"], games, f"{name} sheet: ", {"sheet": sheet})
    if sys.platform == "linux":
        import resource

        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
