"""Measures a game's verdicts against long paired play-outs.

python -m tests.benchmarks.judge GAME FOLDER [--part fitting] [--first N] [--games N]

Games and play-outs are kept in FOLDER. A stopped run resumes, and a changed judge needs new play-outs only
for moves that it newly names. Tune a judge on the part "fitting", whose games are not those of "final".
"""

import argparse
import json
import os
import random
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from boardgames.catalogue import GAMES
from boardgames.engine.codes import hashed
from boardgames.engine.record import Player, Record
from boardgames.engine.review import Grade
from boardgames.engine.session import Session
from boardgames.host.arena.figures import mean, share
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Bot, Computer
from tests.benchmarks import judge_lost_cities, judge_pletrix

SUBJECTS = {"lost-cities": judge_lost_cities, "pletrix": judge_pletrix}
# "careless" is Beginner, with a random move now and then.
PLAYERS = {"novice": 5, "careless": 5, "beginner": 4, "casual": 3, "strong": 2, "expert": 0.5}
SLIP = 0.15
JUDGED_A_GAME = 14
UNSELECTED_A_GAME = 2  # These are played out whatever the verdict. Of the others, only the faults are.
FAULTS = (Grade.MISTAKE, Grade.BLUNDER)
CLEAR = 2.5  # Standard errors. A fault gets more play-outs until its sign is clear, up to a limit.


class Position(NamedTuple):
    game: int
    kinds: tuple[str, ...]
    grade: Grade
    stated: float
    true: float  # By the first block of play-outs alone, since stopping at a clear sign would bias it.
    longest: float  # By all of them.
    is_clear: bool
    chances: list[tuple[float, float]]  # Stated and true, for the move and the best one.


def entrant(game, name):
    def careless(view, seed):
        rng = random.Random(seed)
        if rng.random() < SLIP:
            return str(rng.choice(list(view.moves())))
        return GAMES[game].computer.player().choose(view, "beginner", seed).move

    return Bot(name, careless) if name == "careless" else Computer(name)


def positions(game, folder, part, number):
    subject, path, seed = SUBJECTS[game], folder / f"{game}-{part}-{number}.json", hashed(part, number)
    seats, options, kinds = subject.table(part, number)
    levels = random.Random(seed).choices(list(PLAYERS), list(PLAYERS.values()), k=seats)
    kept = json.loads(path.read_text()) if path.exists() else {"play-outs": {}}
    if "moves" not in kept:
        [(_, played)] = play_games(game, [entrant(game, level) for level in levels], options, 1, seed % 2**30)
        kept["moves"] = played.moves
    session = Session(Record(game, tuple(map(Player, levels)), options, tuple(kept["moves"])))

    def results(index, move, blocks):
        """The mover's final margin and share of the win, by play-out. All moves meet the same luck."""
        known = kept["play-outs"].setdefault(f"{index} {move}", [])
        for block in range(len(known), blocks):
            found = subject.play_outs(session.states[index], move, hashed(seed, index, block) % 2**48)
            known.append(np.round(found.astype(float), 2).tolist())
        return np.concatenate(known[:blocks]).T

    states = session.states[:-1]
    choices = [n for n, state in enumerate(states) if state.to_move is not None and state.legal_moves()[1:]]
    for order, index in enumerate(sorted(choices, key=lambda n: hashed(seed, n))[:JUDGED_A_GAME]):
        state, move = states[index], session.moves[index]
        verdict = GAMES[game].computer.player().judge(state.view(state.to_move), move)
        if verdict.grade not in FAULTS and order >= UNSELECTED_A_GAME:
            continue
        for blocks in range(1, 1 + (subject.MOST_BLOCKS if verdict.grade in FAULTS else 1)):
            losses = results(index, verdict.best, blocks)[0] - results(index, move, blocks)[0]
            if is_clear := abs(losses.mean()) >= CLEAR * losses.std() / len(losses) ** 0.5:
                break
        chances = [
            (each.chance, results(index, each.move, 1)[1].mean())
            for each in verdict.candidates
            if each.move in (move, verdict.best) and each.chance is not None
        ]
        first = losses[: len(losses) // blocks].mean()
        labels = (*kinds, f"by {levels[state.to_move]}", verdict.grade)
        yield Position(number, labels, verdict.grade, verdict.loss, first, losses.mean(), is_clear, chances)
    path.with_suffix(".partial").write_text(json.dumps(kept))
    path.with_suffix(".partial").replace(path)


def ratio(found):
    """Of the stated losses to the true ones. The interval comes from resampling whole games."""
    sums = defaultdict(lambda: np.zeros(2))
    for each in found:
        sums[each.game] += each.stated, each.true
    games = np.array(list(sums.values()))
    stated, true = games[np.random.default_rng(0).integers(len(games), size=(2000, len(games)))].sum(1).T
    low, high = np.quantile(
        np.where(true > 0, stated / np.maximum(true, 1e-9), 99).clip(max=99), (0.025, 0.975)
    )
    return f"{games[:, 0].sum() / games[:, 1].sum():.2f} ({low:.2f}–{high:.2f})"


def losses_line(name, found):
    losing = share(sum(each.longest > 0 for each in found), len(found))
    return f"{name}: {len(found)} moves, {losing} truly lose, stated over true {ratio(found)}"


def report(found):
    faults = [each for each in found if each.grade in FAULTS]
    print(f"{len(found)} positions from {len({each.game for each in found})} games")
    print(losses_line("Mistakes and blunders", faults))
    clear = [each.longest > 0 for each in faults if each.is_clear]
    print(
        f"  {sum(clear)} clearly lose, {clear.count(False)} clearly don't, {len(faults) - len(clear)} unclear"
    )
    for kind in sorted({kind for each in faults for kind in each.kinds}):
        print(losses_line(f"  {kind}", [each for each in faults if kind in each.kinds]))
    lesser = [each for each in found if each.grade not in FAULTS and each.stated > 0]
    print(losses_line("Lesser losses", lesser))
    fifths = defaultdict(list)
    for each in found:
        for stated, true in each.chances:
            fifths[min(int(5 * stated), 4)].append((each.game, 100 * stated, 100 * true))
    for fifth, some in sorted(fifths.items()):
        _, stated, true = np.mean(some, axis=0)
        off = mean((game, stated - true) for game, stated, true in some)
        print(f"Chances from {20 * fifth}%: {len(some)} moves, stated {stated:.1f}, true {true:.1f}, {off}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=("final", "fitting"), default="final")
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    args = parser.parse_args()
    numbers = range(args.first, args.first + args.games)
    args.folder.mkdir(parents=True, exist_ok=True)
    report([each for n in numbers for each in positions(args.game, args.folder, args.part, n)])
