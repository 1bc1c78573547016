"""Small dense networks in PyTorch, in the form that the app reads."""

from itertools import pairwise
from typing import Any

import torch

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.network import Layers


def dense(*sizes: int) -> Any:
    layers = [part for a, b in pairwise(sizes) for part in (torch.nn.Linear(a, b), torch.nn.ReLU())]
    return torch.nn.Sequential(*layers[:-1])


def exported(model: Any) -> Layers:
    return [(part.weight.detach().numpy().T.copy(), part.bias.detach().numpy().copy()) for part in model[::2]]


def standardised(layers: Layers, mean: Floats, spread: Floats) -> Layers:
    """Folds the scaling of the inputs into the first layer."""
    (matrix, bias), *rest = layers
    return [(matrix / spread[:, None], bias - (mean / spread) @ matrix), *rest]


def named(name: str, layers: Layers) -> dict[str, Floats]:
    return {
        f"{name}.{kind}{n}": array
        for n, layer in enumerate(layers)
        for kind, array in zip("wb", layer, strict=True)
    }
