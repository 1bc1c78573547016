"""The Lost Cities ladder, with thinking times, memory and the longest round.

python -m tests.benchmarks.lost_cities_levels [PAIRING[=GAMES]...] [--keep FOLDER]
"""

import argparse
import os
import resource
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from boardgames.catalogue import GAMES
from boardgames.games.lost_cities.ai import rule_based, search
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.host.seats import Bot, Computer
from tests.benchmarks import smallest_gap
from tests.benchmarks.arena_runs import rating_gap, run, standing_in

# Name: players, rounds, suits and games.
PAIRINGS = {
    "novice": (("novice", "beginner"), 3, 5, 400),
    "beginner": (("beginner", "smallest-gap"), 1, 5, 2000),
    "casual": (("casual", "beginner"), 3, 5, 400),
    "strong": (("strong", "casual"), 3, 5, 400),
    "expert": (("expert", "strong"), 3, 5, 60),
    "six-suits": (("expert", "rule-based"), 1, 6, 60),
    "teams": (("expert", "rule-based") * 2, 1, 5, 40),
    "six-suits-unsearched": (("network", "rule-based"), 1, 6, 600),
    "teams-unsearched": (("network", "rule-based") * 2, 1, 5, 600),
}
PLAIN = {
    "smallest-gap": smallest_gap.choose,
    "rule-based": rule_based.choose,
    "network": lambda view: str(Policy(shipped("expert"), view).moves[0]),
}


def timed_entrant(name, seconds):
    """Adds the CPU time of each of Expert's moves to `seconds`."""
    if name in PLAIN:
        return Bot(name, lambda view, _: PLAIN[name](view))
    level = Computer(name)

    def move(view, seed):
        started = time.process_time()
        chosen = GAMES["lost-cities"].computer.player().choose(view, name, seed).move
        seconds.append(round(time.process_time() - started, 4))
        return chosen

    return Bot(name, move) if name == "expert" else level


def measure(name, games, keep):
    players, rounds, suits, usual = PAIRINGS[name]
    seconds = []

    def notes(session):
        taken = list(seconds)
        seconds.clear()
        return {"turns": max(s.turns for s in session.states), "seconds": taken, "moves": session.moves}

    entrants = [timed_entrant(player, seconds) for player in players]
    options, log = {"rounds": rounds, "suits": suits}, keep and keep / f"{name}.jsonl"
    report(name, run("lost-cities", entrants, options, int(games or usual), log, notes))


def report(name, rows):
    figures = standing_in(rows)
    print(f"{name}: {len(rows)} games, {figures.win_share} won, {figures.part_margin} a round")
    print(f"  rating gap {rating_gap(figures.win_share)}")
    print(f"  longest round {max(row['turns'] for row in rows)} turns")
    if seconds := sorted(taken for row in rows for taken in row["seconds"]):
        print(
            f"  Expert's {len(seconds)} moves: mean {sum(seconds) / len(seconds):.3f} s, "
            f"95% within {seconds[int(len(seconds) * 0.95)]:.2f} s, longest {seconds[-1]:.2f} s"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, help=", ".join(PAIRINGS))
    parser.add_argument("--keep", type=Path, help="a folder for the games, so that a run can be resumed")
    args = parser.parse_args()
    search.clock = time.process_time  # So that other work on the machine doesn't cut the search short.
    for pairing in args.pairings:
        name, _, games = pairing.partition("=")
        measure(name, games, args.keep)
    print(
        f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (as Linux counts)"
    )


if __name__ == "__main__":
    main()
