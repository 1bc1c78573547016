"""The strength, thinking time and memory of the Pletrix levels.

python -m tests.benchmarks.pletrix_strength [RUN[=GAMES]...] [--keep FOLDER]
"""

import argparse
import os
import resource
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from boardgames.catalogue import GAMES
from boardgames.games.pletrix.ai import rule_based
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_to_json
from boardgames.host.arena.figures import mean
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Bot
from tests.benchmarks.arena_runs import rating_gap, run, standing_in
from tests.games.pletrix.ai.odd_sheets import ODD_SHEETS, PENTOMINOES, TETROMINOES, orbit_with

ORBIT = sheet_to_json(orbit())
SOLO_SHEETS = {
    "orbit": ORBIT,
    "orbit-lean": orbit_with(ORBIT["die"], lean=True),
    "tetrominoes": orbit_with(TETROMINOES),
    "tetrominoes-lean": orbit_with(TETROMINOES, lean=True),
    "pentominoes": orbit_with(PENTOMINOES),
    "pentominoes-lean": orbit_with(PENTOMINOES, lean=True),
}
UNFAMILIAR, UNFAMILIAR_SHEETS = "unfamiliar", 50
# Name: players, sheet and games.
RUNS = {
    **{name: (("expert",), sheet, 20) for name, sheet in SOLO_SHEETS.items()},
    **{f"greedy-{name}": (("greedy",), sheet, 40) for name, sheet in SOLO_SHEETS.items()},
    "novice-alone": (("novice",), ORBIT, 400),
    "beginner": (("beginner", "novice"), ORBIT, 100),
    "casual": (("casual", "beginner"), ORBIT, 100),
    "strong": (("strong", "casual"), ORBIT, 100),
    "expert": (("expert", "strong"), ORBIT, 160),
    "crowd": (("expert", *["greedy"] * 5), ORBIT, 6),
    **{name.replace(" ", "-"): (("expert",), make(), 1) for name, make in ODD_SHEETS.items()},
}


def choose(name, game):
    return (
        rule_based.choose(game)
        if name == "greedy"
        else GAMES["pletrix"].computer.player().choose(game, name, 0).move
    )


class Stopwatch:
    """Times a player in processor seconds. A chain is all the moves made while holding one group."""

    def __init__(self, name):
        self._name, self._decisions, self._chains = name, [], []

    def move(self, game, _seed):
        started = time.process_time()
        move = choose(self._name, game)
        taken = round(time.process_time() - started, 4)
        if game.held:
            self._chains[-1] += taken
        else:
            self._chains.append(0.0)
        self._decisions.append(taken)
        return move

    def notes(self, session):
        notes = {"seconds": self._decisions, "chain": max(self._chains), "rounds": session.state.round}
        self._decisions, self._chains = [], []
        return notes


def measure(name, games, keep):
    (first, *others), sheet, usual = RUNS[name]
    watch = Stopwatch(first)
    entrants = [Bot(first, watch.move), *(Bot(n, lambda game, _, n=n: choose(n, game)) for n in others)]
    log = keep and keep / f"{name}.jsonl"
    rows = run("pletrix", entrants, {"sheet": sheet}, int(games or usual), log, watch.notes)
    own, seconds = standing_in(rows), [taken for row in rows for taken in row["seconds"]]
    print(
        f"{name}: {len(rows)} games of {np.mean([row['rounds'] for row in rows]):.0f} rounds, {own.total:.1f}"
    )
    if others:
        print(f"  against {standing_in(rows, 1).total:.1f}, won {own.win_share}, {rating_gap(own.win_share)}")
    print(
        f"  {len(seconds)} decisions: 95% within {np.quantile(seconds, 0.95):.2f} s, "
        f"slowest {max(seconds):.2f} s; slowest chain {max(row['chain'] for row in rows):.2f} s; "
        f"{sum(seconds) / len(rows):.1f} s a game",
        flush=True,
    )


def measure_unfamiliar(games):
    """Expert alone, once on each of so many new hard sheets. The totals are listed, to pair two versions."""
    watch, totals = Stopwatch("expert"), []
    for number in range(int(games or UNFAMILIAR_SHEETS)):
        sheet = sheet_to_json(generate_sheet(new_sheet_code(Difficulty.HARD, UNFAMILIAR, number)))
        [(played, session)] = play_games("pletrix", [Bot("expert", watch.move)], {"sheet": sheet}, 1, number)
        totals.append(played.result.totals[0])
    seconds = watch.notes(session)["seconds"]
    print(f"{UNFAMILIAR}: {mean(enumerate(totals)):.1f}, from {totals}")
    print(
        f"  {len(seconds)} decisions: 95% within {np.quantile(seconds, 0.95):.2f} s, "
        f"slowest {max(seconds):.2f} s; {sum(seconds) / len(totals):.2f} s a game"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=[*RUNS, UNFAMILIAR], help=", ".join([*RUNS, UNFAMILIAR]))
    parser.add_argument("--keep", type=Path, help="a folder for the games, so that a run can be resumed")
    args = parser.parse_args()
    for entry in args.runs:
        name, _, games = entry.partition("=")
        if name == UNFAMILIAR:
            measure_unfamiliar(games)
        else:
            measure(name, games, args.keep)
    print(
        f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (as Linux counts)"
    )


if __name__ == "__main__":
    main()
