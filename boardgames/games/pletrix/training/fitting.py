"""Small dense networks in PyTorch, in the form that the app reads."""

from itertools import pairwise
from typing import Any

import torch
from pytorch_optimizer import SOAP

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.network import Layers


def dense(*sizes: int) -> Any:
    layers = [part for a, b in pairwise(sizes) for part in (torch.nn.Linear(a, b), torch.nn.ReLU())]
    return torch.nn.Sequential(*layers[:-1])


def optimiser_for(model: Any, decay: float) -> Any:
    """The inputs are strongly correlated, which slows Adam down. Unless normalised, a step can be huge."""
    settings = {"betas": (0.9, 0.99), "eps": 1e-4, "weight_decay": decay, "precondition_frequency": 30}
    return SOAP(model.parameters(), normalize_gradient=True, **settings)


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
