"""The small learned networks. `python -m boardgames.games.pletrix.training` makes their weights."""

from collections.abc import Mapping
from functools import cache
from itertools import count, takewhile

import numpy as np

from boardgames.ai.weights import BadWeights, read_weights
from boardgames.assets import resource_path
from boardgames.games.pletrix.ai.bit_rows import Floats

Layers = list[tuple[Floats, Floats]]
Weights = Mapping[str, Floats]

# The network for panel C, the one for the other four, and those for the final totals. The last are
# several networks that were learned apart, stacked along a first axis.
FALLING, FLAT, FORECAST = "falling", "flat", "forecast"
# A panel is valued for games in which its dice are on offer about this many more times.
HORIZONS = (0, 1, 2, 3, 5, 8, 12, 18)
# The share of a bonus's worth that is left at each horizon.
BONUS_SHARES = (0.0, 0.55, 0.7, 0.8, 0.9, 1.0, 1.0, 1.0)
# A panel network's outputs: two for each horizon after the first, then two chances for the next roll.
SHARE, SHIFT = slice(0, 7), slice(7, 14)
CHANCES = slice(14, 16)  # That both figures fit, and that they fit without doing harm.


@cache
def shipped_weights() -> Weights:
    path = resource_path("weights", "pletrix.npz")
    weights = read_weights(path)
    if not all(layers_of(weights, name) for name in (FALLING, FLAT, FORECAST)):
        raise BadWeights(path)
    return weights


def layers_of(weights: Weights, name: str) -> Layers:
    depth = takewhile(lambda n: f"{name}.w{n}" in weights, count())
    return [(weights[f"{name}.w{n}"], weights[f"{name}.b{n}"]) for n in depth]


def first_forecast(weights: Weights) -> Layers:
    """One network of the stack. It is enough for sorting plans."""
    return [(matrix[0], bias[0, 0]) for matrix, bias in layers_of(weights, FORECAST)]


def forward(layers: Layers, inputs: Floats) -> Floats:
    for matrix, bias in layers[:-1]:
        inputs = inputs @ matrix
        inputs += bias
        np.maximum(inputs, 0, out=inputs)
    matrix, bias = layers[-1]
    return np.asarray(inputs @ matrix + bias)


def prospects(outputs: Floats, prize: Floats) -> Floats:
    """By filling and horizon: what a panel will still bring in, less the price of what it will use up."""
    ahead, prize = np.zeros((len(prize), len(HORIZONS)), np.float32), prize[:, None]
    ahead[:, 1:] = prize * (0.5 + 0.5 * np.tanh(outputs[:, SHARE])) + np.minimum(prize, 3) * outputs[:, SHIFT]
    return ahead
