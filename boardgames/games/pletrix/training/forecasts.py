"""Learns to forecast final totals and chances of winning, by temporal differences over whole games."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from boardgames.games.pletrix.ai.forecast import (
    BLENDS,
    CORRECTION,
    OUTPUT_UNIT,
    ROW_AHEAD,
    ROW_INPUTS,
    ROW_LACK,
    ROW_SCORE,
    SPREAD,
)
from boardgames.games.pletrix.ai.network import Layers, forward
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.training.fitting import dense, exported, standardised
from boardgames.games.pletrix.training.games import Played

HIDDEN = (128, 64)
TRACE, PASSES, BATCH = 0.5, 14, 1024
_TAUGHT_PASSES = 3  # In these, the earlier network's guesses stand in for a new one's own.
# An error in how branches differ counts so many times more than a shared one, since verdicts state it.
_DIFFERENCES = 16.0


class _Rows:
    """The rows of many games, with what is needed to work back from their results."""

    def __init__(self, sets: Sequence[Sequence[Played]]) -> None:
        games = [game for some in sets for game in some if len(game.rows)]
        self.known = torch.from_numpy(np.vstack([table for game in games for table in game.rows]))
        # The rows of one seat after one round, in the branches that met the same rolls, share a number.
        sizes = [[game.rows[..., 0].size for game in some] for some in sets]
        starts = np.cumsum([0, *map(max, sizes)])
        numbers = [
            start + np.arange(size) for start, some in zip(starts, sizes, strict=False) for size in some
        ]
        self.siblings = torch.from_numpy(np.concatenate(numbers))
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


def learn_forecast(sets: Sequence[Sequence[Played]], earlier: Layers, networks: int) -> Layers:
    """The games of a set met the same rolls. `earlier` is the network that played them, if one did."""
    rows = _Rows(sets)
    learned = [_learned(rows, earlier, seed) for seed in range(networks)]
    return [
        (np.array([matrix for matrix, _ in layer]), np.array([[bias] for _, bias in layer]))
        for layer in zip(*learned, strict=True)
    ]


def _learned(rows: _Rows, earlier: Layers, seed: int) -> Layers:
    torch.manual_seed(seed)
    mean, spread = rows.known[:, ROW_INPUTS].mean(0), rows.known[:, ROW_INPUTS].std(0) + 0.2
    inputs, known = (rows.known[:, ROW_INPUTS] - mean) / spread, rows.known[:, : ROW_AHEAD.stop].contiguous()
    model = dense(len(mean), *HIDDEN, SPREAD + 1)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.5, fused=True)
    taught = torch.nonzero(rows.careful)[:, 0]
    for number in range(PASSES):
        if number == 0 or number >= _TAUGHT_PASSES:
            guessing = (
                earlier
                if earlier and number == 0
                else standardised(exported(model), mean.numpy(), spread.numpy())
            )
            totals, leads, targets = _expected(rows, guessing, TRACE if earlier or number else 1.0)
        if number == 0:
            heeds = _DIFFERENCES * _steadiness(rows, inputs, totals - targets[:, 0], taught)
        batches = taught[torch.randperm(len(known))[rows.siblings[taught]].argsort(stable=True)].split(BATCH)
        for done, batch in enumerate(batches):
            optimiser.param_groups[0]["lr"] = 3e-3 * (1 - (number + done / len(batches)) / PASSES) ** 1.5
            outputs = model(inputs[batch])
            errors = _totals(known[batch], outputs) - targets[batch, 0]
            loss = (errors**2 + heeds[batch] * _less_mean(errors, rows.siblings[batch]) ** 2).mean()
            chance = _log_chance(leads[batch], outputs[:, SPREAD]).exp().clamp(1e-5, 1 - 1e-5)
            loss = loss + 20 * torch.nn.functional.binary_cross_entropy(chance, targets[batch, 1])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return standardised(exported(model), mean.numpy(), spread.numpy())


def _totals(known: Any, outputs: Any) -> Any:
    blend = outputs[:, :CORRECTION].clamp(-40, 40).exp().view(-1, *BLENDS)
    gain = ((blend * known[:, ROW_AHEAD].view(blend.shape)).sum(2) / blend.sum(2)).sum(1)
    return known[:, ROW_SCORE] + gain + OUTPUT_UNIT * outputs[:, CORRECTION]


def _expected(rows: _Rows, layers: Layers, trace: float) -> tuple[Any, Any, Any]:
    """By row, as this network has it: the total, each seat's lead over it, and the targets."""
    known, parts = rows.known, []
    for some in known.split(4096):
        outputs = torch.from_numpy(forward(layers, some[:, ROW_INPUTS].numpy()))
        parts.append((_totals(some, outputs), outputs[:, SPREAD].clone()))
    totals, spreads = map(torch.cat, zip(*parts, strict=True))
    totals = totals.clamp(known[:, ROW_SCORE], known[:, ROW_SCORE] + known[:, ROW_LACK])
    leads = (rows.at_table(totals, -1e4) - totals[:, None]) / OUTPUT_UNIT
    wins = _log_chance(leads, rows.at_table(spreads, 0).sum(1) / rows.seats).exp()
    # Chances go by the results themselves, as far as careful play lasts.
    return totals, leads, rows.targets(torch.stack([totals, wins], dim=1), torch.tensor([trace, 1.0]))


def _steadiness(rows: _Rows, inputs: Any, errors: Any, taught: Any) -> Any:
    """By row: about 1, and more where luck leaves less noise in how branches differ, as in solo games."""
    taught = taught[rows.siblings[taught].argsort(stable=True)]
    noise = _less_mean(errors[taught], rows.siblings[taught]).abs()
    branched, noise = taught[noise > 0], noise[noise > 0]
    if not len(branched):
        return torch.zeros(len(inputs))
    known = torch.nn.functional.pad(inputs[branched], (0, 1), value=1).double()
    ridge = 10 * torch.eye(known.shape[1])
    slopes = torch.linalg.solve(known.T @ known + ridge, known.T @ (noise + 0.5).log().double())[:-1].float()
    steadiness = (-1.5 * inputs @ slopes).exp().clamp(0.2, 5)
    return steadiness / steadiness[branched].mean()


def _less_mean(values: Any, runs: Any) -> Any:
    """Each value less the mean of its run of equal numbers."""
    _, run, sizes = runs.unique_consecutive(return_inverse=True, return_counts=True)
    return values - (torch.zeros(len(sizes)).index_add(0, run, values) / sizes)[run]


def _log_chance(leads: Any, spread: Any) -> Any:
    """Of winning, given how far each seat at the table is expected to be ahead of this one."""
    return -torch.logsumexp(leads / spread.clamp(-4, 2).exp()[:, None], dim=1)
