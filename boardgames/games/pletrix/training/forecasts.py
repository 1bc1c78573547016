"""Learns to forecast final totals and chances of winning, by temporal differences over whole games."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from boardgames.games.pletrix.ai.forecast import CORRECTION, OUTPUT_UNIT, SPREAD
from boardgames.games.pletrix.ai.forecast_inputs import PANEL_INPUTS, ROW_LACK, ROW_SCORE, ROW_SIZE
from boardgames.games.pletrix.ai.network import SCENARIOS, Layers
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.training.fitting import dense, exported, optimiser_for, standardised
from boardgames.games.pletrix.training.games import Played
from boardgames.games.pletrix.training.simulator import PANELS_SIZE

FOUND, HIDDEN = 48, (160, 64)
TRACE, PASSES, BATCH, RATE = 0.75, 6, 2048, 1e-3
DECAY = 1.5  # Of the weights. It is strong, because luck makes the targets noisy.
# An error in how branches differ counts so many times more than a shared one, since verdicts state it.
DIFFERENCES = 4.0
_UNKNOWN = -1e6
_SAMPLE = 200_000  # Rows, for what is only roughly fitted.


class _Network:
    """As in ai/forecast.py."""

    def __init__(self, sample: Any) -> None:
        self._reading, self._leaning = dense(PANEL_INPUTS, FOUND), dense(FOUND, SCENARIOS)
        self._setting = dense(ROW_SIZE - 2, FOUND)
        self._main = dense(FOUND + ROW_SIZE - 2, *HIDDEN, SPREAD + 1)
        self.model = torch.nn.ModuleList([self._reading, self._setting, self._leaning, self._main])
        panels, rows = _parts(sample)
        self._panel_scale = panels.mean((0, 1)), panels.std((0, 1)) + 0.2
        self._row_scale = rows[:, 2:].mean(0), rows[:, 2:].std(0) + 0.2

    def __call__(self, known: Any) -> tuple[Any, Any]:
        """By row: the total, and the logarithm of the spread."""
        panels, rows = _parts(known)
        inputs = (rows[:, 2:] - self._row_scale[0]) / self._row_scale[1]
        found = self._reading((panels - self._panel_scale[0]) / self._panel_scale[1])
        found = (found + self._setting(inputs)[:, None]).relu()
        outputs = self._main(torch.cat([found.sum(1) / 2, inputs], dim=1))
        blend = (self._leaning(found) + outputs[:, None, :SCENARIOS]).softmax(2)
        gain = (blend * panels[:, :, :SCENARIOS]).sum((1, 2)) + OUTPUT_UNIT * outputs[:, CORRECTION]
        return rows[:, ROW_SCORE] + gain, outputs[:, SPREAD]

    def layers(self) -> Layers:
        mean, spread = (part.numpy() for part in self._row_scale)
        return [
            *standardised(exported(self._reading), *(part.numpy() for part in self._panel_scale)),
            *standardised(exported(self._setting), mean, spread),
            *exported(self._leaning),
            *standardised(
                exported(self._main), np.pad(mean, (FOUND, 0)), np.pad(spread, (FOUND, 0), constant_values=2)
            ),
        ]


def _parts(known: Any) -> tuple[Any, Any]:
    return known[:, :PANELS_SIZE].float().unflatten(1, (-1, PANEL_INPUTS)), known[:, PANELS_SIZE:].float()


class _Rows:
    """The rows of many games, with what is needed to work back from their results."""

    def __init__(self, sets: Sequence[Sequence[Played]]) -> None:
        games = [game for some in sets for game in some if len(game.rows)]
        self.known = torch.from_numpy(
            np.vstack([game.rows.reshape(-1, game.rows.shape[2]) for game in games])
        )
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


def learn_forecast(sets: Sequence[Sequence[Played]], seeds: Sequence[int]) -> Layers:
    """A stack with a network for each seed. The games of a set met the same rolls."""
    rows = _Rows(sets)
    return [
        (np.array([matrix for matrix, _ in layer]), np.array([[bias] for _, bias in layer]))
        for layer in zip(*(_learned(rows, seed) for seed in seeds), strict=True)
    ]


def _learned(rows: _Rows, seed: int) -> Layers:
    torch.manual_seed(seed)
    network = _Network(rows.known[torch.randperm(len(rows.known))[:_SAMPLE]])
    optimiser, taught = optimiser_for(network.model, DECAY), torch.nonzero(rows.careful)[:, 0]
    # Nothing can be guessed at first, so only the games that were carefully played to their end teach.
    targets = rows.targets(torch.full_like(rows.results, _UNKNOWN), torch.ones(2))
    some, leads, weights = taught[targets[taught, 0] > _UNKNOWN / 2], None, torch.ones(len(targets))
    for number in range(PASSES):
        if number:
            totals, leads, targets = _expected(rows, network)
            some, weights = taught, _steadiness(rows, totals - targets[:, 0], taught)
        # Whole tables and their siblings stay together.
        order = torch.randperm(len(targets))[rows.siblings[rows.first[some]]].argsort(stable=True)
        batches = some[order].split(BATCH)
        for done, batch in enumerate(batches):
            optimiser.param_groups[0]["lr"] = RATE * (1 - (number + done / len(batches)) / PASSES)
            guesses, spreads = network(rows.known[batch])
            loss = (weights[batch] * _squares(rows, batch, guesses - targets[batch, 0])).mean()
            if leads is not None:
                chance = _log_chance(leads[batch], spreads).exp().clamp(1e-5, 1 - 1e-5)
                loss = loss + 60 * torch.nn.functional.binary_cross_entropy(chance, targets[batch, 1])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return network.layers()


def _squares(rows: _Rows, batch: Any, errors: Any) -> Any:
    """An error that all the seats share counts least, since it leaves the margins as they are."""
    in_margin = torch.where(rows.seats[batch] > 1, 1.4 * _less_mean(errors, rows.table[batch]), errors)
    return 0.3 * errors**2 + in_margin**2 + DIFFERENCES * _less_mean(in_margin, rows.siblings[batch]) ** 2


def _expected(rows: _Rows, network: _Network) -> tuple[Any, Any, Any]:
    """By row, as this network has it: the total, each seat's lead over it, and the targets."""
    with torch.no_grad():
        totals, spreads = torch.cat([torch.stack(network(some)) for some in rows.known.split(BATCH)], dim=1)
    score, lack = (rows.known[:, PANELS_SIZE + place].float() for place in (ROW_SCORE, ROW_LACK))
    totals = totals.clamp(score, score + lack)
    leads = (rows.at_table(totals, -1e4) - totals[:, None]) / OUTPUT_UNIT
    wins = _log_chance(leads, rows.at_table(spreads, 0).sum(1) / rows.seats).exp()
    # Chances go by the results themselves, as far as careful play lasts.
    return totals, leads, rows.targets(torch.stack([totals, wins], dim=1), torch.tensor([TRACE, 1.0]))


def _steadiness(rows: _Rows, errors: Any, taught: Any) -> Any:
    """By row: about 1, and more where luck leaves less noise in the targets, as on easy sheets."""
    known = torch.nn.functional.pad(rows.known[:, PANELS_SIZE + 2 :].float(), (0, 1), value=1)
    sample = taught[torch.randperm(len(taught))[:_SAMPLE]]
    inputs, noise = known[sample].double(), (errors[sample].abs() + 0.5).log().double()
    slopes = torch.linalg.solve(inputs.T @ inputs + 10 * torch.eye(known.shape[1]), inputs.T @ noise).float()
    steadiness = (noise.mean() - known @ slopes).exp().clamp(0.3, 4)
    return steadiness / steadiness[sample].mean()


def _less_mean(values: Any, runs: Any) -> Any:
    """Each value less the mean of those with the same number."""
    _, run, sizes = runs.unique(return_inverse=True, return_counts=True)
    return values - (torch.zeros(len(sizes)).index_add(0, run, values) / sizes)[run]


def _log_chance(leads: Any, spread: Any) -> Any:
    """Of winning, given how far each seat at the table is expected to be ahead of this one."""
    return -torch.logsumexp(leads / spread.clamp(-4, 2).exp()[:, None], dim=1)
