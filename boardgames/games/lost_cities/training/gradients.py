"""The network's layers in PyTorch, with gradients written out to halve autograd's passes over memory."""

from typing import Any

import torch

from boardgames.games.lost_cities.ai.layers import Layers, each_suit, sum_suits


class TorchLayers(Layers):
    def relu(self, units: Any) -> Any:
        return units.relu_()

    def layer(self, matrix: Any, units: Any, shared: Any) -> Any:
        return _InputLayer.apply(matrix, units, shared)

    def residual(self, units: Any, gather: Any, spread: Any, mix: Any, before: Any, after: Any) -> Any:
        return _Residual.apply(units, gather, spread, mix, before, after)


def _through_relu(gradient: Any, output: Any) -> Any:
    return torch.ops.aten.threshold_backward(gradient, output, 0)


class _InputLayer(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, matrix: Any, inputs: Any, shared: Any) -> Any:
        output = each_suit(matrix, inputs).add_(shared[:, None]).relu_()
        context.save_for_backward(inputs, output)
        return output

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        inputs, output = context.saved_tensors
        inner = _through_relu(gradient, output)
        return inner.flatten(1) @ inputs.flatten(1).T, None, sum_suits(inner)


class _Residual(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, units: Any, gather: Any, spread: Any, mix: Any, before: Any, after: Any) -> Any:
        pooled = sum_suits(units)
        summary = torch.addmm(before, gather, pooled).relu_()
        change = each_suit(mix, units).add_(torch.addmm(after, spread, summary)[:, None]).relu_()
        context.save_for_backward(units, gather, spread, mix, pooled, summary, change)
        return units + change

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        units, gather, spread, mix, pooled, summary, change = context.saved_tensors
        inner = _through_relu(gradient, change)
        after = sum_suits(inner)
        before = _through_relu(spread.T @ after, summary)
        onward = each_suit(mix.T.contiguous(), inner).add_(gradient).add_((gather.T @ before)[:, None])
        mix_gradient = inner.flatten(1) @ units.flatten(1).T
        return onward, before @ pooled.T, after @ summary.T, mix_gradient, before, after
