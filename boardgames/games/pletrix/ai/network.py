"""The small learned networks. `python -m boardgames.games.pletrix.training` makes their weights."""

from collections.abc import Mapping
from functools import cache
from itertools import count, takewhile

import numpy as np

from boardgames.ai.weights import BadWeights, read_weights
from boardgames.assets import resource_path
from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.dice_fit import FACES

Layers = list[tuple[Floats, Floats]]
Weights = Mapping[str, Floats]

PANEL_NETWORKS = ("plain", "plain", "falling", "plain", "sections")  # For A to E.
FORECAST = "forecast"  # Several networks that were learned apart, stacked along a first axis.

# A panel is valued for games in which its dice are on offer about this many more times.
HORIZONS = (0, 1, 2, 4, 8, 16)
# The share of a bonus's worth that is left at each horizon.
BONUS_SHARES = (0.0, 0.55, 0.7, 0.85, 1.0, 1.0)
# It is also valued for games in which it can have about this many more single cells.
BUDGETS = (0, 1, 2, 4.5)
SCENARIOS = len(BUDGETS) * len(HORIZONS)  # By budget, then horizon.

# A panel network's outputs start with what the panel will still bring in, less the price of what it will use
# up, as a share of its stake. That is by scenario: first as it stands, then with each face still to be drawn.
PROSPECTS = slice(0, (1 + FACES) * SCENARIOS)
CHANCES = slice(PROSPECTS.stop, PROSPECTS.stop + 2)  # That a roll's figures both fit, and do no harm.
ERROR = CHANCES.stop  # The logarithm of the network's usual error in such a position, in points.


@cache
def shipped_weights() -> Weights:
    path = resource_path("weights", "pletrix.npz")
    weights = read_weights(path)
    if not all(layers_of(weights, name) for name in (*PANEL_NETWORKS, FORECAST)):
        raise BadWeights(path)
    return weights


def layers_of(weights: Weights, name: str) -> Layers:
    depth = takewhile(lambda n: f"{name}.w{n}" in weights, count())
    return [(weights[f"{name}.w{n}"], weights[f"{name}.b{n}"]) for n in depth]


def first_forecast(weights: Weights) -> Layers:
    """One network of the stack. It is enough for sorting plans."""
    return [(matrix[0], bias[0, 0]) for matrix, bias in layers_of(weights, FORECAST)]


def with_constants(layers: Layers, constants: Floats) -> Layers:
    """The network with its last inputs fixed."""
    (matrix, bias), *rest = layers
    return [(matrix[: -len(constants)], bias + constants @ matrix[-len(constants) :]), *rest]


def forward(layers: Layers, inputs: Floats) -> Floats:
    for number, (matrix, bias) in enumerate(layers):
        if number:
            np.maximum(inputs, 0, out=inputs)
        inputs = inputs @ matrix
        inputs += bias
    return inputs
