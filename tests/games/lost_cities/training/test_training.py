"""These need the `train` extra, and are skipped without it."""

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from boardgames.games.lost_cities.ai import features  # noqa: E402
from boardgames.games.lost_cities.ai.batch import Batch  # noqa: E402
from boardgames.games.lost_cities.ai.layers import Layers  # noqa: E402
from boardgames.games.lost_cities.ai.network import Network  # noqa: E402
from boardgames.games.lost_cities.training import __main__ as training  # noqa: E402
from boardgames.games.lost_cities.training.gradients import TorchLayers  # noqa: E402
from boardgames.games.lost_cities.training.model import Model  # noqa: E402


class Autograd(Layers):
    def relu(self, units):
        return units.relu().clone()


def test_the_written_out_gradients_are_autograds():
    weights = Model().weights
    batch = Batch.dealt(4, 6, 3, np.random.default_rng(0))
    suits, table, hidden = map(torch.from_numpy, (*features.seen(batch), features.hidden(batch)))

    def gradients(layers):
        trunk = layers.trunk(suits, table)
        loss = layers.policy(trunk).square().sum() + layers.critic(trunk, table, hidden).square().sum()
        return torch.autograd.grad(loss, list(weights.values()))

    torch.testing.assert_close(gradients(TorchLayers(weights)), gradients(Autograd(weights)))


def test_training_resumes_and_writes_weights_that_play(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(training, "TURNS", training.TURNS_AN_UPDATE)
    training.train(tmp_path, 1, tables=8)
    training.train(tmp_path, 7, tables=8)
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["1/1", "7/7"]
    batch = Batch.dealt(2, 5, 4, np.random.default_rng(0))
    first, second = (Network(tmp_path / f"0000{n}.npz").evaluate(batch).output() for n in (1, 7))
    assert not np.array_equal(first, second)
