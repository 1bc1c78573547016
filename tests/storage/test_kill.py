import pytest

from tests.benchmarks.kill import Witness, kill_repeatedly


def test_nothing_is_lost_when_the_app_is_killed(tmp_path):
    counts = kill_repeatedly(5, tmp_path / "김 민아")
    assert counts["kills"] == 5 and counts["positions shown"] > 0


@pytest.mark.parametrize(
    ("games", "setting"),
    [({}, 1), ({"g": [["a"], None, False]}, 1), ({"g": [["a", "b"], None, False]}, 1), (None, 0)],
)
def test_the_check_notices_a_loss(games, setting):
    witness = Witness()
    witness.saw("game", "g", ["a", "b"], "play Y3", False)
    witness.saw("setting", 1)
    with pytest.raises(AssertionError):
        witness.check(witness.games if games is None else games, setting, ["민아"], [])
