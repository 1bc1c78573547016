"""The small learned networks. `python -m boardgames.training.pletrix` makes their weights."""

from collections.abc import Mapping
from functools import cache
from itertools import count, takewhile

import numpy as np

from boardgames.ai.pletrix.features import Description, Floats
from boardgames.ai.weights import BadWeights, read_weights
from boardgames.assets import resource_path
from boardgames.engine.pletrix.sheet import LETTERS

Layers = list[tuple[Floats, Floats]]
Weights = Mapping[str, Floats]

# A panel is valued for games with about this many more groups for the player.
HORIZONS = (25.0, 8.0, 2.5)
# The share of a bonus's worth that is left at each horizon.
BONUS_SHARES = (1.0, 0.88, 0.62)


@cache
def shipped_weights() -> Weights:
    path = resource_path("weights", "pletrix.npz")
    weights = read_weights(path)
    if not all(layers_of(weights, name) for name in (*LETTERS, "forecast")):
        raise BadWeights(path)
    return weights


def layers_of(weights: Weights, name: str) -> Layers:
    depth = takewhile(lambda n: f"{name}.w{n}" in weights, count())
    return [(weights[f"{name}.w{n}"], weights[f"{name}.b{n}"]) for n in depth]


def forward(layers: Layers, inputs: Floats) -> Floats:
    for matrix, bias in layers[:-1]:
        inputs = inputs @ matrix
        inputs += bias
        np.maximum(inputs, 0, out=inputs)
    matrix, bias = layers[-1]
    return np.asarray(inputs @ matrix + bias)


def prospects(outputs: Floats, described: Description) -> Floats:
    """By filling and horizon: what a panel will still bring in, net of the groups that it will use up."""
    share, shift = outputs[:, : len(HORIZONS)], outputs[:, len(HORIZONS) : 2 * len(HORIZONS)]
    prize = described.prize[:, None]
    return np.asarray(prize * (0.5 + 0.5 * np.tanh(share)) + np.minimum(prize, 3) * shift)
