"""Learns to forecast final totals and chances of winning, by temporal differences over whole games."""

import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.forecast import (
    BLENDS,
    CORRECTION,
    OUTPUT_UNIT,
    ROW_AHEAD,
    ROW_INPUTS,
    ROW_LACK,
    ROW_SCORE,
    SPREAD,
    unit_of,
)
from boardgames.games.pletrix.ai.network import Layers, Weights
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.rules import new_game
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.training.fitting import dense, exported, standardised
from boardgames.games.pletrix.training.sheets import random_sheet
from boardgames.games.pletrix.training.simulator import MOST_ROUNDS, Simulator

# The games that are played on one sheet.
SEATS = (
    (1, 1, 2, 2, 3),
    (1, 1, 2, 2, 4),
    (1, 1, 2, 2, 2),
    (1, 1, 2, 3),
    (1, 2, 2, 5),
    (1, 1, 2, 2, 2),
    (1, 2, 6),
)
HIDDEN = (128, 64)
TRACE, PASSES, BATCH = 0.5, 20, 512
_SLIP = 0.08  # The chance of a careless round at a table.


class Played(NamedTuple):
    """One game. Totals are on Orbit's scale."""

    rows: Floats  # By round and seat: the forecast's rows, after each round but the last.
    careful: Any  # By round: whether everybody played the round after these rows with care.
    totals: Floats  # By seat, like the next.
    wins: Floats


def play_sheets(weights: Weights, numbers: range) -> Iterator[Played]:
    simulator = Simulator(weights)
    for number in numbers:
        rng, sheet = np.random.default_rng(number), _sheet(number)
        for seats in SEATS[number % len(SEATS)]:
            careless = _careless(rng, seats)
            rows, results = simulator.recorded(new_game(sheet, seats), int(rng.integers(2**63)), careless)
            careful = ~careless[1 : len(rows) + 1, :seats].any(axis=1)
            yield Played(rows, careful, results[:, 0] / unit_of(sheet), results[:, 1])


def _sheet(number: int) -> Sheet:
    rng = random.Random(number)
    kind = rng.choices([*Difficulty, "orbit", "random"], (2, 2, 5, 1, 10))[0]
    if isinstance(kind, Difficulty):
        return generate_sheet(new_sheet_code(kind, "training", number))
    return orbit() if kind == "orbit" else random_sheet(rng)


def _careless(rng: np.random.Generator, seats: int) -> Any:
    """Some seats open weakly and some slip later, so that lopsided games and untidy sheets are learned."""
    weak = rng.random(MAX_SEATS) < 0.65
    opening = (np.arange(MOST_ROUNDS)[:, None] < rng.integers(1, 7 if seats == 1 else 11)) & weak
    untidy = rng.random(opening.shape) < rng.random(MAX_SEATS)
    return (opening | (rng.random(opening.shape) < _SLIP / seats)) * (2 - untidy)


class _Rows:
    """The rows of many games, with what is needed to work back from their results."""

    def __init__(self, games: Sequence[Played]) -> None:
        games = [game for game in games if len(game.rows)]
        self.known = torch.from_numpy(np.vstack([table for game in games for table in game.rows]))
        shapes = np.array([game.rows.shape[:2] for game in games])
        seats = np.repeat(shapes[:, 1], shapes[:, 0])
        to_go = np.concatenate([np.arange(rounds)[::-1] for rounds in shapes[:, 0]])
        # A table is the rows of one round. The others are by row.
        self.table = torch.from_numpy(np.repeat(np.arange(len(seats)), seats))
        self.seats, self.to_go = (torch.from_numpy(part)[self.table] for part in (seats, to_go))
        self.first = torch.from_numpy(np.cumsum(seats) - seats)[self.table]
        self.careful = torch.from_numpy(np.concatenate([game.careful for game in games]))[self.table]
        self.results = torch.zeros(len(self.known), 2)
        self.results[self.to_go == 0] = torch.from_numpy(
            np.vstack([np.column_stack([game.totals, game.wins]) for game in games]).astype(np.float32)
        )

    def at_table(self, values: Any, absent: float) -> Any:
        """By row: the values of all the seats at its table."""
        seats = torch.arange(MAX_SEATS)
        found = values[(self.first[:, None] + seats).clamp(max=len(values) - 1)]
        return found.masked_fill(seats >= self.seats[:, None], absent)

    def targets(self, guesses: Any, trace: Any) -> Any:
        """Totals and wins. What follows a careless round says nothing of careful play, so it is left out."""
        targets = self.results.clone()
        for to_go in range(1, int(self.to_go.max()) + 1):
            rows = torch.nonzero(self.to_go == to_go)[:, 0]
            later = rows + self.seats[rows]
            targets[rows] = torch.lerp(guesses[later], targets[later], trace * self.careful[later, None])
        return targets


def learn_forecast(games: Sequence[Played]) -> Layers:
    torch.manual_seed(0)
    rows = _Rows(games)
    known = rows.known
    mean, spread = known[:, ROW_INPUTS].mean(0), known[:, ROW_INPUTS].std(0) + 0.2
    model = dense(len(mean), *HIDDEN, SPREAD + 1)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.5, fused=True)

    def forecast(some: Any) -> tuple[Any, Any]:
        outputs = model((some[:, ROW_INPUTS] - mean) / spread)
        blend = outputs[:, :CORRECTION].clamp(-40, 40).exp().view(-1, *BLENDS)
        gain = ((blend * some[:, ROW_AHEAD].view(blend.shape)).sum(2) / blend.sum(2)).sum(1)
        return some[:, ROW_SCORE] + gain + OUTPUT_UNIT * outputs[:, CORRECTION], outputs[:, SPREAD]

    taught = torch.nonzero(rows.careful)[:, 0]
    for number in range(PASSES):
        with torch.no_grad():
            totals, spreads = map(torch.cat, zip(*map(forecast, known.split(4096)), strict=True))
        totals = totals.clamp(known[:, ROW_SCORE], known[:, ROW_SCORE] + known[:, ROW_LACK])
        leads = (rows.at_table(totals, -1e4) - totals[:, None]) / OUTPUT_UNIT
        wins = _log_chance(leads, rows.at_table(spreads, 0).sum(1) / rows.seats).exp()
        # Chances go by the results themselves, as far as careful play lasts.
        trace = torch.tensor([TRACE if number > 2 else 1.0, 1.0])
        targets = rows.targets(torch.stack([totals, wins], dim=1), trace)
        optimiser.param_groups[0]["lr"] = 3e-3 * (1 - number / PASSES) ** 1.5
        for batch in taught[torch.randperm(len(taught))].split(BATCH):
            total, own_spread = forecast(known[batch])
            chance = _log_chance(leads[batch], own_spread).exp().clamp(1e-5, 1 - 1e-5)
            loss = torch.nn.functional.mse_loss(total, targets[batch, 0])
            loss = loss + 20 * torch.nn.functional.binary_cross_entropy(chance, targets[batch, 1])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return standardised(exported(model), mean.numpy(), spread.numpy())


def _log_chance(leads: Any, spread: Any) -> Any:
    """Of winning, given how far each seat at the table is expected to be ahead of this one."""
    return -torch.logsumexp(leads / spread.clamp(-4, 2).exp()[:, None], dim=1)
