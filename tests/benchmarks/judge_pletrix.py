"""The Pletrix tables and play-outs of tests.benchmarks.judge. They need a C compiler."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from boardgames.games.pletrix.ai.levels import SEARCHING_LEVELS
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet_file import read_sheet, sheet_to_json
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.training.simulator import Simulator
from tests.games.pletrix.ai.odd_sheets import PENTOMINOES, TETROMINOES, orbit_with, own_dice

BLOCK, MOST_BLOCKS = 64, 8
SEATS = (1, 2, 1, 2, 3, 1, 2, 4, 1, 2, 1, 2, 1, 5, 2, 1, 2, 3, 1, 2, 1, 6, 1)
KINDS = ("hard", "generated", "typed", "hard", "generated", "other shipped", "typed")
POCKET = Path(__file__).with_name("pocket.json")


def table(part, number):
    """The seats, the options, and the kinds that the game is reported under."""
    kind, seats = KINDS[number % len(KINDS)], SEATS[number % len(SEATS)]
    turn = sum(KINDS[earlier % len(KINDS)] == kind for earlier in range(number))
    if kind == "generated":
        sheets = [sheet_to_json(generate_sheet(new_sheet_code(Difficulty(turn % 3), part, number)))]
    elif kind == "typed":
        sheets = [sheet_to_json(read_sheet(POCKET)), own_dice(), orbit_with(PENTOMINOES)]
        sheets.append(orbit_with(TETROMINOES, lean=True))
    else:
        hard = kind == "hard"
        sheets = [sheet_to_json(s.sheet) for s in SHIPPED if (s.difficulty == Difficulty.HARD) == hard]
    players = {1: "1 player", 2: "2 players"}.get(seats, "3 to 6 players")
    return seats, {"sheet": sheets[turn % len(sheets)]}, (f"{kind} sheets", players)


def play_outs(game, move, seed):
    """By play-out: the mover's final margin, or its total when alone, and its share of the win."""
    after = _round_finished(game, move)
    if after.over:
        totals, winners = after.result().totals, after.result().winners
        results = np.array([[(t, (n in winners) / len(winners)) for n, t in enumerate(totals)]] * BLOCK)
    else:
        results = _simulator().results(after, range(seed, seed + BLOCK))
    own, rivals = results[:, game.to_move], np.delete(results[:, :, 0], game.to_move, axis=1)
    return np.column_stack([own[:, 0] - (rivals.max(axis=1) if rivals.size else 0), own[:, 1]])


@lru_cache(maxsize=2)
def _round_finished(game, move):
    """The round's dice are known, so the rest of it is played only once, and by Expert."""
    after = game.apply(move)
    while after.to_move is not None:
        after = after.play(_searcher().move(after))
    return after


@cache
def _searcher():
    return Searcher(shipped_weights(), SEARCHING_LEVELS["expert"])


@cache
def _simulator():
    return Simulator(shipped_weights())
