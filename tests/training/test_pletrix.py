"""This needs the `train` extra, and is skipped without it."""

import sys

import numpy as np
import pytest

pytest.importorskip("torch")

from boardgames.ai.pletrix.network import shipped_weights
from boardgames.training.pletrix import __main__ as training


def test_a_short_training_writes_weights_of_the_shipped_form(tmp_path, monkeypatch):
    out = tmp_path / "pletrix.npz"
    monkeypatch.setattr(sys, "argv", ["training", str(out)])
    monkeypatch.setattr(training, "PANEL_PASSES", 1)
    monkeypatch.setattr(training, "GREEDY_GAMES", 2)
    monkeypatch.setattr(training, "SEARCHED_GAMES", (1,))
    training.main()
    with np.load(out) as weights:
        assert {name: weights[name].shape for name in weights} == {
            n: w.shape for n, w in shipped_weights().items()
        }
        assert all(np.isfinite(weights[name]).all() for name in weights)
