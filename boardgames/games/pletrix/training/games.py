"""The simulated games that the forecast learns from."""

import random
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from boardgames.engine.codes import code_from_seed
from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.forecast_inputs import unit_of
from boardgames.games.pletrix.ai.levels import RULE_BASED_LEVELS
from boardgames.games.pletrix.ai.network import Weights
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.rules import Game, new_game
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.training.sheets import training_sheet
from boardgames.games.pletrix.training.simulator import MOST_ROUNDS, Care, Simulator, usual_care

SEATS = (1, 2, 1, 2, 3, 1, 2, 2, 4, 1, 2, 1, 2, 3, 1, 2, 5, 1, 2, 1, 2, 6, 1)  # By sheet, in turn.
_WHOLE_GAMES = 8  # The seats of all the games on one sheet add up to about this.
_WEAK = (Care.HASTY, Care.TIDY, Care.HOARDING, Care.RANDOM)
_SLIP = 0.08  # The chance of a careless round at a table.
_BRANCH_ROUNDS, _WHOLE_BRANCHES = 4, 0.5  # A branch has so many rounds, but this share is played to the end.
_RULE_BASED = 0.4  # The share of the branching games that Novice and Beginner play themselves.


class Played(NamedTuple):
    """A game, or a branch of one. Totals are on Orbit's scale."""

    rows: Floats  # By round and seat: the forecast's inputs, after each round that left the game going.
    careful: Any  # By round: whether the round after these rows was played, and with care by everybody.
    totals: Floats  # By seat, like the next. Both are zero if the game was not played to its end.
    wins: Floats


def whole_games(weights: Weights, numbers: range) -> Iterator[list[Played]]:
    """Each has rolls of its own, so each is alone in its list."""
    simulator = Simulator(weights)
    for rng, game in map(_table, numbers):
        simulator.start(game)
        for _ in range(_WHOLE_GAMES // game.seats):
            yield [_played(simulator, game.sheet, int(rng.integers(2**63)), _with_slips(rng, game.seats))]


def branches(weights: Weights, numbers: range) -> Iterator[list[Played]]:
    """Weak players play a game. From each of its rounds, three branches meet the same rolls.

    They differ in how one seat plays that round: thoroughly in the first, and weakly in the others. So their
    differences are those that a verdict states, in the positions that a review meets.
    """
    simulator = Simulator(weights)
    for rng, game in map(_table, numbers):
        rounds = _rule_based_rounds if rng.random() < _RULE_BASED else _simulated_rounds
        for active in rounds(simulator, game, rng):
            seed, seat = int(rng.integers(2**63)), active if rng.random() < 0.4 else rng.integers(game.seats)
            care = usual_care(MOST_ROUNDS if rng.random() < _WHOLE_BRANCHES else _BRANCH_ROUNDS)
            if rng.random() < 1.5 / game.seats:  # Large tables are slow.
                found = []
                for first in (Care.THOROUGH, Care.TIDY, rng.choice((Care.RANDOM, Care.HASTY, Care.HOARDING))):
                    care[0, seat] = first
                    found.append(_played(simulator, game.sheet, seed, care))
                yield found


def _table(number: int) -> tuple[np.random.Generator, Game]:
    sheet = training_sheet(random.Random(number))
    return np.random.default_rng(number), new_game(sheet, SEATS[number % len(SEATS)])


def _simulated_rounds(simulator: Simulator, game: Game, rng: np.random.Generator) -> Iterator[int]:
    """Sets the simulator to each round's start in turn, and gives the active seat."""
    habits = rng.dirichlet((0.5, 0.0001, 0.3, 0.3, 0.25, 0.3), MAX_SEATS)  # Each seat's odds of each `Care`.
    simulator.start(game)
    for number in count():
        yield number % game.seats
        care = np.array([[rng.choice(len(odds), p=odds) for odds in habits]], np.intc)
        if simulator.recorded(int(rng.integers(2**63)), care)[1] is not None:
            return
        simulator.keep_position()


def _rule_based_rounds(simulator: Simulator, game: Game, rng: np.random.Generator) -> Iterator[int]:
    """The same. Some seats make a random move now and then."""
    code, players = code_from_seed(int(rng.integers(2**30))), list(RULE_BASED_LEVELS.values())
    levels, slips = rng.integers(len(players), size=game.seats), rng.choice((0, 0, 0.1, 0.2), game.seats)
    while not game.over:
        if (seat := game.to_move) is None:
            if not game.rerolls:
                simulator.start(game)
                yield game.active
            game = game.apply(game.chance_move(code))
        elif rng.random() < slips[seat]:
            moves = list(game.moves())
            game = game.play(moves[rng.integers(len(moves))])
        else:
            game = game.play(players[levels[seat]](game))


def _played(simulator: Simulator, sheet: Sheet, seed: int, care: Any) -> Played:
    rows, results = simulator.recorded(seed, care)
    seats = rows.shape[1]
    careful = np.append((care[1:, :seats] == Care.USUAL).all(axis=1), False)[: len(rows)]
    totals, wins = np.zeros((2, seats), np.float32) if results is None else results.T
    return Played(rows, careful, totals / unit_of(sheet), wins)


def _with_slips(rng: np.random.Generator, seats: int) -> Any:
    """Some seats open weakly and some slip later, so that lopsided games and untidy sheets are learned."""
    weak = rng.random(MAX_SEATS) < 0.65
    opening = (np.arange(MOST_ROUNDS)[:, None] < rng.integers(1, 7 if seats == 1 else 11)) & weak
    slips = opening | (rng.random(opening.shape) < _SLIP / seats)
    return (slips * rng.choice(_WEAK, MAX_SEATS)).astype(np.intc)
