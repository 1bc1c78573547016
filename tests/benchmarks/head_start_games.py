"""The games between levels from which tests.benchmarks.head_starts draws its households' games.

python -m tests.benchmarks.head_start_games FOLDER [WORD...]   # only the pools whose names have a WORD
"""

import argparse
import json
import os
import time
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from boardgames.catalogue import GAMES
from boardgames.engine.codes import code_from_seed, hashed
from boardgames.engine.levels import LEVELS
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.host.arena.games import LONGEST_ROUND

SHEETS = {each.key: each.sheet for each in SHIPPED}
PAIRS = [(a, b) for (i, a), (j, b) in combinations(enumerate(LEVELS), 2) if j - i <= 3]
CHEAP, FOUR = ("novice", "beginner"), ("novice", "beginner", "casual", "strong")
SOME_PAIRS = (CHEAP, ("novice", "casual"), ("beginner", "casual"))


class Pool(NamedTuple):
    game: str
    setting: str
    levels: tuple[str, ...]  # By seat, the weakest side first.
    games: int

    @property
    def name(self):
        return "_".join((self.game, self.setting, *self.levels))

    @property
    def options(self):
        if self.game == "pletrix":
            return {"sheet": sheet_to_json(SHEETS[self.setting])}
        return {"rounds": int(self.setting[0]), "suits": 6 if "six" in self.setting else 5}


POOLS = [
    *(Pool("lost-cities", "3-rounds", pair, 120) for pair in PAIRS),
    *(Pool("lost-cities", "1-round-six-suits", pair, 150) for pair in SOME_PAIRS),
    *(Pool("lost-cities", "1-round-teams", pair * 2, 150) for pair in SOME_PAIRS),
    *(Pool("pletrix", sheet, CHEAP, 60) for sheet in SHEETS),
    *(Pool("pletrix", "little-rocket", pair, 32) for pair in PAIRS[1:]),
    Pool("pletrix", "little-rocket", FOUR, 60),
    *(Pool("pletrix", "black-hole", pair, 20) for pair in PAIRS[1:]),
    *(Pool("pletrix", "orbit", pair, 12) for pair in PAIRS[1:]),
    Pool("pletrix", "black-hole", FOUR, 30),
]


def usual_move(game, view, level, seed):
    """Lost Cities' Expert plays without its search, which would take a hundred times as long."""
    if (game, level) == ("lost-cities", "expert"):
        return str(Policy(shipped("expert"), view).moves[0])
    return GAMES[game].computer.player().choose(view, level, seed).move


def play(pool, number, head_start=(), move=usual_move):
    """Each game has luck of its own, and the seats turn. The result's sides are in the pool's order."""
    rules, seats = GAMES[pool.game].rules(), len(pool.levels)
    state, shift = rules.start(seats, pool.options, LONGEST_ROUND), number % seats
    sides = list(dict.fromkeys(state.side_of((index - shift) % seats) for index in range(seats)))
    if head_start:
        given = [head_start[sides.index(side)] for side in range(len(sides))]
        state = rules.start(seats, {**pool.options, "head_start": given}, LONGEST_ROUND)
    code, started = code_from_seed(hashed(pool.name, bool(head_start)) % 2**30, number), time.process_time()
    while not state.over:
        if (seat := state.to_move) is None:
            state = state.apply(state.chance_move(code))
        else:
            state = state.apply(
                move(pool.game, state.view(seat), pool.levels[(seat + shift) % seats], number)
            )
    result = state.result()
    return {
        "parts": [list(result.parts[side]) for side in sides],
        "winners": [sides.index(side) for side in result.winners],
        "seconds": round(time.process_time() - started, 3),
    }


def rows_of(log):
    return list(map(json.loads, log.read_text().splitlines())) if log.exists() else []


def filled(log, games, make):
    """Adds the rows that the log lacks, so that a run can be stopped and resumed."""
    log.parent.mkdir(parents=True, exist_ok=True)
    for number in range(len(rows_of(log)), games):
        row = json.dumps(make(number))
        with log.open("a") as file:
            print(row, file=file)
    return rows_of(log)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("words", nargs="*", default=[""])
    parser.add_argument("--times", type=float, default=1, help="so many times the usual number of games")
    args = parser.parse_args()
    for pool in POOLS:
        if any(word in pool.name for word in args.words):
            log, games = args.folder / f"{pool.name}.jsonl", round(pool.games * args.times)
            rows = filled(log, games, lambda number, pool=pool: play(pool, number))
            print(f"{pool.name}: {len(rows)} games, {sum(row['seconds'] for row in rows):.0f} s", flush=True)


if __name__ == "__main__":
    main()
