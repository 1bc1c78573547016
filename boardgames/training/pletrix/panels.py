"""Learns what a panel's filling is worth, by fitted value iteration on that panel alone.

The rest of the game is reduced to prices. At each step the game ends with a chance set by the horizon.
Otherwise the panel may be offered a rolled group, a single cell or a spare figure, and may buy it or wait.
Beside the prospects, the network learns what each face adds when it is still to be drawn, so that valuing a
pair of figures takes one layer of placements, not two.
"""

import random
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch

from boardgames.ai.pletrix.features import Floats, PanelReader
from boardgames.ai.pletrix.network import BONUS_SHARES, HORIZONS, Layers, forward, prospects
from boardgames.engine.codes import code_from_seed
from boardgames.engine.pletrix.cells import bits, column_mask, mask_of
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.placement import placements
from boardgames.engine.pletrix.sheet import C, Panel, Section
from boardgames.engine.pletrix.sheet_file import orbit
from boardgames.training.pletrix.fitting import dense, exported, standardised

GROUP_PRICE, SINGLE_PRICE, SPARE_PRICES, ERROR_PRICE = 5.0, 1.4, (1.4, 2.0, 2.7, 3.4, 3.4, 3.4), 3.5
GROUP_CHANCE, SINGLE_CHANCE, SPARE_CHANCE = 0.55, 0.2, 0.15
FACES, HEADS = 6, len(HORIZONS)
HIDDEN = (96, 48)
WALKS, SHEETS_AT_ONCE = 40, 10  # Fillings that are backed up together, and how many such batches a pass has.
FACE_ODDS = (0.16, 0.15, 0.15, 0.18, 0.18, 0.18)
STRAY = 0.08  # The chance of a careless placement, so that untidy fillings are learned too.

_SURVIVES = 1 - 1 / np.array(HORIZONS, np.float32)


class _Walks:
    """Fillings of one panel that grow by a figure at each backup, and start again when they are stuck."""

    def __init__(self, panel: Panel, rng: random.Random) -> None:
        self.panel, self.reader, self._rng = panel, PanelReader(panel), rng
        self.fillings = [0] * WALKS

    def back_up(self, layers: Layers) -> Floats:
        """Rows of features, prize and targets for the present fillings. Then each takes a step."""
        fillings, die = self.fillings, self.panel.dice[0]
        options = [[f | mask for mask in placements(self.panel, f, face)] for f in fillings for face in die]
        every = [*fillings, *(after for some in options for after in some)]
        seen = self.reader.describe(every)
        outputs = forward(layers, seen.features)
        banked = seen.score[:, None] - seen.bonus_left[:, None] * np.array(BONUS_SHARES, np.float32)
        value = banked + prospects(outputs, seen)
        pending = outputs[:, 2 * HEADS :].reshape(-1, FACES, HEADS) * 3
        pending[seen.edges == 0] = -ERROR_PRICE
        pending[[filled == self.panel.cells for filled in every]] = 0
        both = np.concatenate([value[:, None], value[:, None] + pending], axis=1)[WALKS:]

        sizes = np.array([len(some) for some in options])
        starts = np.cumsum(sizes) - sizes
        best = np.full((len(options), 1 + FACES, HEADS), -1e4, np.float32)
        if len(both):
            best[sizes > 0] = np.maximum.reduceat(both, starts[sizes > 0])
        best = best.reshape(WALKS, FACES, 1 + FACES, HEADS) - banked[:WALKS, None, None]
        alone, pairs = best[:, :, 0], best[:, :, 1:]
        target = _waiting_value(alone, np.maximum(pairs, pairs.swapaxes(1, 2)))
        adds = np.where(alone > -1e3, alone - target[:, None], -ERROR_PRICE)

        self.fillings = [self._step(options, starts, value[WALKS:], walk) for walk in range(WALKS)]
        rows = [seen.features[:WALKS], seen.prize[:WALKS, None], target, adds.reshape(WALKS, -1)]
        return np.hstack(rows).astype(np.float32)

    def stray(self, filled: int) -> int:
        places = placements(self.panel, filled, self._rng.choice(self.panel.dice[0]))
        return filled | self._rng.choice(places or [0])

    def _step(self, options: list[list[int]], starts: Any, value: Floats, walk: int) -> int:
        odds = [odd * bool(options[walk * FACES + face]) for face, odd in enumerate(FACE_ODDS)]
        # Only single cells fit: such endings are long, and quickly learned.
        if not any(odds) or (not any(odds[1:]) and self._rng.random() < 0.35):
            return 0
        at = walk * FACES + self._rng.choices(range(FACES), odds)[0]
        if self._rng.random() < STRAY:
            return self._rng.choice(options[at])
        head = self._rng.choices(range(HEADS), (0.6, 0.3, 0.1))[0]
        return options[at][int(value[starts[at] : starts[at] + len(options[at]), head].argmax())]


def _waiting_value(alone: Floats, pairs: Floats) -> Floats:
    """Solves for the prospects of a filling, which include waiting for a better offer."""
    spare = alone - np.array(SPARE_PRICES, np.float32)[:, None]
    offers = np.concatenate(
        [pairs.reshape(WALKS, -1, HEADS) - GROUP_PRICE, spare, alone[:, :1] - SINGLE_PRICE], 1
    )
    chances = np.array([GROUP_CHANCE / 36] * 36 + [SPARE_CHANCE / 6] * 6 + [SINGLE_CHANCE], np.float32)[
        :, None
    ]
    value = np.zeros((WALKS, HEADS), np.float32)
    for _ in range(6):  # Policy iteration: accept the offers that beat waiting.
        accepted = chances * (offers > value[:, None])
        value = _SURVIVES * (accepted * offers).sum(1) / (1 - _SURVIVES * (1 - accepted.sum(1)))
    return value


def learn_panel(index: int, passes: int) -> Layers:
    rng = random.Random(index)
    torch.manual_seed(index)
    walks = [_Walks(panel, rng) for panel in _panels(index, rng)]
    inputs = walks[0].reader.describe([0]).features.shape[1]
    model = dense(inputs, *HIDDEN, (2 + FACES) * HEADS)
    for walk in walks:  # Spread the walks over every stage of a game.
        for step in range(18):
            walk.fillings = [walk.stray(f) if n % 18 > step else f for n, f in enumerate(walk.fillings)]
    rows = np.vstack([walk.back_up(exported(model)) for walk in walks])[:, :inputs]
    mean, spread = rows.mean(0), rows.std(0) + 0.15

    optimiser = torch.optim.Adam(model.parameters(), fused=True)
    recent: deque[Floats] = deque()
    for number in range(passes):
        layers = standardised(exported(model), mean, spread)
        # The first four are Orbit's panel.
        chosen = [*walks[:4], *rng.sample(walks[4:], SHEETS_AT_ONCE - 4)]
        recent.append(np.vstack([walk.back_up(layers) for walk in chosen]))
        recent[-1][:, :inputs] = (recent[-1][:, :inputs] - mean) / spread
        while len(recent) > 3 + 60 * (number / passes) ** 2:  # Old targets go stale while values still move.
            recent.popleft()
        optimiser.param_groups[0]["lr"] = 3e-3 * (1 - number / passes) + 5e-5
        error = _fit(model, optimiser, torch.from_numpy(np.vstack(recent)), inputs)
        if (number + 1) % max(1, passes // 5) == 0:
            print(f"  pass {number + 1}: prospects are off by {error:.2f} points", flush=True)
    *hidden, (matrix, bias) = standardised(exported(model), mean, spread)
    return [*hidden, (matrix[:, : 2 * HEADS], bias[: 2 * HEADS])]


def _fit(model: Any, optimiser: Any, rows: Any, inputs: int) -> float:
    for _ in range(40):
        batch = rows[torch.randint(len(rows), (256,))]
        outputs, prize, targets = model(batch[:, :inputs]), batch[:, inputs, None], batch[:, inputs + 1 :]
        guess = prize * (0.5 + 0.5 * outputs[:, :HEADS].tanh())
        guess = guess + prize.clamp(max=3) * outputs[:, HEADS : 2 * HEADS]
        loss = torch.nn.functional.smooth_l1_loss(guess, targets[:, :HEADS])
        loss = loss + torch.nn.functional.smooth_l1_loss(outputs[:, 2 * HEADS :] * 3, targets[:, HEADS:])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    return float((guess.detach() - targets[:, :HEADS]).abs().mean())


def _panels(index: int, rng: random.Random) -> list[Panel]:
    generated = [generate_sheet(code_from_seed("training", n)).panels[index] for n in range(36)]
    sizes = () if index == C else ((5, 4), (7, 5), (9, 9), (12, 9), (14, 14))
    return [*[orbit().panels[index]] * 4, *generated, *(_rectangle(generated[0], *s, rng) for s in sizes)]


def _rectangle(model: Panel, width: int, height: int, rng: random.Random) -> Panel:
    """A panel of another size, so that the network has met some."""
    area = mask_of((x, y) for x in range(width) for y in range(height))
    cells: Sequence[int] = rng.sample(list(bits(area)), 20)
    columns = [range(x, min(x + 2, width)) for x in range(0, width, 2)] if model.sections else []
    return replace(
        model,
        cells=area,
        start=1,
        bonuses=tuple((cell, kind) for cell, (_, kind) in zip(cells, model.bonuses, strict=False)),
        highlights=(),
        stars=tuple((cell, value) for cell, (_, value) in zip(cells[6:], model.stars, strict=False)),
        sections=tuple(
            Section(area & sum(map(column_mask, some)), some, 10 * n) for n, some in enumerate(columns, 1)
        ),
    )
