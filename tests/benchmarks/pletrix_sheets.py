"""How each sheet plays alone: its length, each level's total, its endings, and its medal targets.

python -m tests.benchmarks.pletrix_sheets [SHEET...] [--players NAME...] [--games N] [--keep FOLDER]

A SHEET is a shipped sheet's name or `generated`. With --keep, finished games are noted in FOLDER, and a run
that was stopped goes on from there.
"""

import argparse
import hashlib
import json
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

from boardgames.engine.codes import code_from_seed
from boardgames.engine.levels import LEVELS
from boardgames.games.pletrix.ai import rule_based
from boardgames.games.pletrix.engine.difficulty import Difficulty, Targets, difficulty_of, most_points
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.placement import placements
from boardgames.games.pletrix.engine.rules import PANELS_TO_END
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_named
from boardgames.host.arena.figures import mean
from boardgames.host.seats import Bot, Computer
from tests.benchmarks.arena_runs import run

CODES, GAMES_A_CODE = 25, 8
GREEDY = Bot("greedy", lambda view, _seed: rule_based.choose(view))


class Played(NamedTuple):
    total: int
    rounds: int
    finished: list[bool]  # By panel.
    first_error: int | None  # Its round.
    risk: float  # The share of groups that would cost an error, in the round after half time.


def costs_an_error(game, index):
    """Whether the group can't be drawn whole without a bonus."""
    panel, filled = game.sheet.panels[index], game.board.filled[index]
    return not any(
        filled | mask == panel.cells or placements(panel, filled | mask, second)
        for first, second in (game.group(index), game.group(index)[::-1])
        for mask in placements(panel, filled, first)
    )


def summary(states):
    last = states[-1]
    board = last.boards[0]
    midway = next(state for state in states if state.faces and state.round == last.round // 2 + 1)
    erring = (before.round for before, after in pairwise(states) if after.boards[0].errors)
    return Played(
        sum(board.scores()),
        last.round,
        [board.is_complete(index) for index in range(5)],
        next(erring, None),
        fmean(costs_an_error(midway, index) for index in range(5)),
    )


def solo_games(sheet, player, games, keep=None):
    options = {"sheet": sheet_to_json(sheet)}
    log = keep and keep / f"{player}-{hashlib.sha256(json.dumps(options).encode()).hexdigest()[:12]}.jsonl"
    entrant = GREEDY if player == "greedy" else Computer(player)
    rows = run("pletrix", [entrant], options, games, log, lambda session: {"solo": summary(session.states)})
    return [Played(*row["solo"]) for row in rows[:games]]


def targets(greedy, expert, most, given_bronze=None):
    """The greedy player wins bronze in three games of four, and Expert gold. Silver lies halfway."""
    bronze, gold = (quantiles([game.total for game in played])[0] for played in (greedy, expert))
    bronze = given_bronze or bronze
    gold = min(gold, 0.95 * most)  # Where Expert is nearly perfect, a person needn't be.
    return Targets(*(int(total // 5 * 5) for total in (bronze, (bronze + gold) / 2, gold)))


def report(player, played, most):
    total = mean(enumerate(game.total for game in played))
    errors = [game.first_error for game in played if game.first_error]
    finished = " ".join(
        f"{fmean(column):.0%}" for column in zip(*(game.finished for game in played), strict=True)
    )
    return (
        f"  {player:9}{total:.1f} ({total.value / most:.1%}), {len(played)} games; "
        f"rounds {fmean(game.rounds for game in played):.1f}, at most {max(game.rounds for game in played)}; "
        f"three panels end {fmean(sum(game.finished) >= PANELS_TO_END for game in played):.0%}; "
        f"finished A to E {finished}; first error in round {median(errors) if errors else '-'}; "
        f"risky groups at half time {fmean(game.risk for game in played):.0%}"
    )


def measure_shipped(shipped, players, games, keep):
    most, played = most_points(shipped.sheet), {}
    print(f"{shipped.sheet.name}, at most {most}")
    for player in players:
        played[player] = solo_games(shipped.sheet, player, games * (4 if player == "greedy" else 1), keep)
        print(report(player, played[player], most), flush=True)
    if "novice" in played:
        totals, bronze = [game.total for game in played["novice"]], shipped.targets.bronze
        won = fmean(total >= bronze for total in totals)
        print(f"  Novice's mean is {fmean(totals) / bronze:.0%} of bronze, which it wins in {won:.0%}")
    if "greedy" in played and "expert" in played:
        share = fmean(game.total for game in played["greedy"]) / most
        bronze = shipped.targets.bronze if shipped.for_children else None
        print(f"  {difficulty_of(share).name}, {targets(played['greedy'], played['expert'], most, bronze)}")


def measure_generated():
    kinds = {
        level.name: [new_sheet_code(level, "benchmark", n) for n in range(CODES)] for level in Difficulty
    }
    for kind, codes in {
        "Codes with 1": [code_from_seed("benchmark", n) for n in range(CODES)],
        **kinds,
    }.items():
        shares = [
            100 * fmean(game.total for game in solo_games(sheet, "greedy", GAMES_A_CODE)) / most_points(sheet)
            for sheet in map(generate_sheet, codes)
        ]
        print(f"{kind}: greedy {mean(enumerate(shares)):.1f}%, from {min(shares):.0f} to {max(shares):.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", default=[*(each.key for each in SHIPPED), "generated"])
    parser.add_argument("--players", nargs="+", default=["greedy", *LEVELS])
    parser.add_argument("--games", type=int, default=60, help="for a level; greedy plays four times as many")
    parser.add_argument("--keep", type=Path)
    args = parser.parse_args()
    for name in args.sheets:
        if name == "generated":
            measure_generated()
        else:
            measure_shipped(shipped_named(name), args.players, args.games, args.keep)


if __name__ == "__main__":
    main()
