"""The trained network at play time, in NumPy alone."""

from functools import cache
from pathlib import Path

import numpy as np

from boardgames.ai.weights import BadWeights, read_weights
from boardgames.assets import resource_path
from boardgames.games.lost_cities.ai import features
from boardgames.games.lost_cities.ai.batch import RANKS, Array, Batch
from boardgames.games.lost_cities.ai.layers import POINTS, Layers, shapes, then_places

_BARRED = np.float32(1000)


class Network:
    def __init__(self, path: Path) -> None:
        weights = read_weights(path)
        for name, shape in shapes().items():
            if name not in weights or weights[name].shape != shape or not np.isfinite(weights[name]).all():
                raise BadWeights(path)
        self.layers = Layers(weights)

    def evaluate(self, batch: Batch) -> "Evaluation":
        return Evaluation(self.layers, batch)


@cache
def shipped(name: str) -> Network:
    return Network(resource_path("weights", f"lost-cities-{name}.npz"))


class Evaluation:
    """What the network makes of a batch. Ask before the batch moves on."""

    def __init__(self, layers: Layers, batch: Batch) -> None:
        self._layers, self._batch = layers, batch
        suits, self._table = features.seen(batch)
        self._trunk = layers.trunk(suits, self._table)

    def output(self) -> Array:
        """The policy's output, as (rows * suits, tables)."""
        return np.asarray(self._layers.policy(self._trunk).reshape(-1, self._batch.tables))

    def favourite(self) -> tuple[Array, Array]:
        """The likeliest `lay` and `then` on each table."""
        batch, output = self._batch, self.output()
        legal = batch.legal_lays()
        lay = (output[: len(legal)] - _BARRED * ~legal).argmax(0)
        thens = np.take_along_axis(output, then_places(lay, batch.seats, batch.suits), 0)
        return lay, (thens - _BARRED * ~batch.brisk_thens(lay)).argmax(0)

    def forecast(self) -> tuple[Array, Array]:
        """The mover's expected margin for the round, and (cards, tables) the luck of drawing each card.

        This reads every hand in the batch, so a player may only ask it of sampled deals.
        """
        batch = self._batch
        critic = self._layers.critic(self._trunk, self._table, features.hidden(batch)) * np.float32(POINTS)
        worth = critic[1:].reshape(RANKS * batch.suits, -1)
        average = (worth * batch.stock.reshape(worth.shape)).sum(0) / np.maximum(batch.left, 1)
        return batch.margin() + critic[0].sum(0), worth - average
