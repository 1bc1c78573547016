import json
from pathlib import Path

import pytest

from boardgames.cli.main import main

EXAMPLES = Path(__file__).parents[1] / "examples"
EXPECTED = json.loads((EXAMPLES / "expected.json").read_text())


@pytest.mark.parametrize("name", sorted(EXPECTED))
def test_score_gives_the_expected_result(name, capsys):
    status = main(["score", str(EXAMPLES / name)])
    out, err = capsys.readouterr()
    if "bad_move" in EXPECTED[name]:
        assert (status, out) == (1, "")
        assert f"move {EXPECTED[name]['bad_move']} " in err
        assert err.count("\n") == 1
    else:
        assert (status, err) == (0, "")
        assert json.loads(out) == EXPECTED[name]
