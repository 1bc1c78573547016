"""The trainable weights, and their optimiser."""

from pathlib import Path
from typing import Any

import numpy as np
import torch

from boardgames.games.lost_cities.ai.layers import Layers, shapes
from boardgames.games.lost_cities.training.gradients import TorchLayers


def fastest_dtype() -> Any:
    """bfloat16 doubles the speed where the CPU has it, and is many times slower elsewhere."""
    native = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()
    return torch.bfloat16 if native else torch.float32


class Model:
    """Inner matrices learn by orthogonalised momentum (Muon), and the output layers by Adam."""

    def __init__(self) -> None:
        self.dtype = fastest_dtype()
        self.weights = {}
        for name, (rows, columns) in shapes().items():
            gain = 0.02 if name.endswith("_out") else 1.0 if name == "suit_in" else 0.5
            self.weights[name] = (torch.randn(rows, columns) * gain / columns**0.5).requires_grad_()
        self.momentum = {n: torch.zeros_like(w) for n, w in self.weights.items() if not n.endswith("_out")}
        outputs = [weight for name, weight in self.weights.items() if name not in self.momentum]
        self.adam = torch.optim.Adam(outputs, betas=(0.9, 0.99))

    def layers(self) -> Layers:
        return TorchLayers({name: weight.to(self.dtype) for name, weight in self.weights.items()})

    def tensor(self, array: Any) -> Any:
        return torch.from_numpy(array).to(self.dtype)

    @torch.no_grad()
    def update(self, rate: float) -> None:
        """Applies the gradients gathered so far, and clears them."""
        torch.nn.utils.clip_grad_norm_(self.weights.values(), 2.0)
        self.adam.param_groups[0]["lr"] = rate / 3
        self.adam.step()
        by_shape: dict[Any, list[str]] = {}
        for name, momentum in self.momentum.items():
            momentum.lerp_(self.weights[name].grad, 0.1)
            by_shape.setdefault(momentum.shape, []).append(name)
        for names in by_shape.values():
            steps = _orthogonalise(torch.stack([self.momentum[name] for name in names]).to(self.dtype))
            for name, step in zip(names, steps, strict=True):
                self.weights[name].mul_(1 - rate * 0.02).sub_(step, alpha=rate)
        for weight in self.weights.values():
            weight.grad = None

    def state(self) -> dict[str, Any]:
        return {"weights": self.weights, "momentum": self.momentum, "adam": self.adam.state_dict()}

    @torch.no_grad()
    def restore(self, state: dict[str, Any]) -> None:
        for name, weight in self.weights.items():
            weight.copy_(state["weights"][name])
        self.momentum = state["momentum"]
        self.adam.load_state_dict(state["adam"])

    def export(self, path: Path) -> None:
        arrays = {name: weight.detach().numpy().astype(np.float16) for name, weight in self.weights.items()}
        np.savez_compressed(path, **arrays)


def _orthogonalise(matrices: Any) -> Any:
    """Pushes every singular value towards 1, by Newton-Schulz iteration."""
    tall = matrices.shape[1] > matrices.shape[2]
    x = matrices.mT if tall else matrices
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-9)
    for _ in range(5):
        gram = x @ x.mT
        x = 3.4445 * x + (-4.775 * gram + 2.0315 * gram @ gram) @ x
    return x.mT if tall else x
