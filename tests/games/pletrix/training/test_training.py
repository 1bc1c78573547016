"""This needs the `train` extra, and is skipped without it."""

import random
import sys

import numpy as np
import pytest

pytest.importorskip("pytorch_optimizer")

from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json, sheet_to_json
from boardgames.games.pletrix.training import __main__ as training
from boardgames.games.pletrix.training import panels
from boardgames.games.pletrix.training.sheets import training_sheet


@pytest.fixture
def train(tmp_path, monkeypatch):
    def run(name):
        monkeypatch.setattr(sys, "argv", ["training", str(tmp_path / name)])
        training.main()
        with np.load(tmp_path / name) as weights:
            return dict(weights)

    monkeypatch.setattr(training, "PANEL_PASSES", {"sections": 2, "falling": 1, "plain": 1})
    monkeypatch.setattr(training, "GENERATIONS", ((2, 0, 1), (1, 1, 3)))
    monkeypatch.setattr(training, "SHEETS_A_STAGE", 1)
    monkeypatch.setattr(panels, "PANELS_A_PASS", 1)
    monkeypatch.setattr(panels, "SCALING_PANELS", 1)
    monkeypatch.setattr(panels, "STEPS_A_PASS", 5)
    return run


def test_training_gives_weights_of_the_shipped_form_and_the_same_after_a_stop(train, monkeypatch):
    whole = train("whole.npz")
    assert {n: w.shape for n, w in whole.items()} == {n: w.shape for n, w in shipped_weights().items()}
    assert all(np.isfinite(array).all() for array in whole.values())

    def stop(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "branches", stop)
        train("resumed.npz")
    resumed = train("resumed.npz")
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)


def test_every_training_sheet_can_be_read_back_from_a_file():
    for seed in range(25):
        sheet = training_sheet(random.Random(seed))
        assert [panel.cells for panel in sheet.panels] == [
            panel.cells for panel in sheet_from_json(sheet_to_json(sheet)).panels
        ]
