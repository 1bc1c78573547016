"""The simulated games that the forecast learns from."""

import random
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.forecast import unit_of
from boardgames.games.pletrix.ai.network import Weights
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.rules import new_game
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.training.sheets import random_sheet
from boardgames.games.pletrix.training.simulator import MOST_ROUNDS, Care, Simulator, usual_care

# The whole games that are played on one sheet.
SEATS = (
    (1, 1, 2, 2, 3),
    (1, 1, 2, 2, 4),
    (1, 1, 2, 2, 2),
    (1, 1, 2, 3),
    (1, 2, 2, 5),
    (1, 1, 2, 2, 2),
    (1, 2, 6),
)
BRANCHING_SEATS = (1, 2, 1, 2, 3, 1, 2, 2, 4, 1, 2, 1, 2, 3, 1, 2, 5, 1, 2, 1, 2, 6, 1)
_SLIP = 0.08  # The chance of a careless round at a table.
_BRANCH_ROUNDS, _WHOLE_BRANCHES = 4, 0.2  # A branch has so many rounds, but this share is played to the end.


class Played(NamedTuple):
    """A game, or a branch of one. Totals are on Orbit's scale."""

    rows: Floats  # By round and seat: the forecast's rows, after each round that left the game going.
    careful: Any  # By round: whether the round after these rows was played, and with care by everybody.
    totals: Floats  # By seat, like the next. Both are zero if the game was not played to its end.
    wins: Floats


def whole_games(weights: Weights, numbers: range) -> Iterator[list[Played]]:
    """Each has rolls of its own, so each is alone in its list."""
    simulator = Simulator(weights)
    for number in numbers:
        rng, sheet = np.random.default_rng(number), _sheet(number)
        for seats in SEATS[number % len(SEATS)]:
            care = _with_slips(rng, seats)
            simulator.start(new_game(sheet, seats))
            yield [_played(simulator, sheet, int(rng.integers(2**63)), care)]


def branches(weights: Weights, numbers: range) -> Iterator[list[Played]]:
    """Weak players play a game. From each of its rounds, three branches meet the same rolls.

    They differ in how one seat plays that round: thoroughly in the first, and weakly in the others. So their
    differences are those that a verdict states, in the positions that a review meets.
    """
    simulator = Simulator(weights)
    for number in numbers:
        rng, sheet = np.random.default_rng(number), _sheet(number)
        seats = BRANCHING_SEATS[number % len(BRANCHING_SEATS)]
        habits = rng.dirichlet((0.3, 0.25, 0.3, 0.8), MAX_SEATS)  # Each seat's odds of each `Care`.
        simulator.start(new_game(sheet, seats))
        for active in count():
            seed, seat = int(rng.integers(2**63)), active if rng.random() < 0.4 else rng.integers(seats)
            care = usual_care(MOST_ROUNDS if rng.random() < _WHOLE_BRANCHES else _BRANCH_ROUNDS)
            if rng.random() < 2 / seats:  # Large tables are slow.
                found = []
                for first in (Care.THOROUGH, Care.TIDY, rng.choice((Care.RANDOM, Care.HASTY))):
                    care[0, seat % seats] = first
                    found.append(_played(simulator, sheet, seed, care))
                yield found
            care = np.array([[rng.choice(len(odds), p=odds) for odds in habits]], np.intc)
            if simulator.recorded(seed, care)[1] is not None:
                break
            simulator.keep_position()


def _played(simulator: Simulator, sheet: Sheet, seed: int, care: Any) -> Played:
    rows, results = simulator.recorded(seed, care)
    seats = rows.shape[1]
    careful = np.append((care[1:, :seats] == Care.USUAL).all(axis=1), False)[: len(rows)]
    totals, wins = np.zeros((2, seats), np.float32) if results is None else results.T
    return Played(rows, careful, totals / unit_of(sheet), wins)


def _sheet(number: int) -> Sheet:
    rng = random.Random(number)
    kind = rng.choices([*Difficulty, "orbit", "random"], (2, 2, 5, 1, 10))[0]
    if isinstance(kind, Difficulty):
        return generate_sheet(new_sheet_code(kind, "training", number))
    return orbit() if kind == "orbit" else random_sheet(rng)


def _with_slips(rng: np.random.Generator, seats: int) -> Any:
    """Some seats open weakly and some slip later, so that lopsided games and untidy sheets are learned."""
    weak = rng.random(MAX_SEATS) < 0.65
    opening = (np.arange(MOST_ROUNDS)[:, None] < rng.integers(1, 7 if seats == 1 else 11)) & weak
    untidy = rng.random(opening.shape) < rng.random(MAX_SEATS)
    slips = opening | (rng.random(opening.shape) < _SLIP / seats)
    return (slips * np.where(untidy, Care.RANDOM, Care.HASTY)).astype(np.intc)
