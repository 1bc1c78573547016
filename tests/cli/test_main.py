import json
import subprocess
import sys
from pathlib import Path

import pytest

from boardgames.assets import resource_path
from boardgames.cli.main import main
from boardgames.engine import BadFile, Result, score_file

EXAMPLE = Path(__file__).parents[1] / "examples" / "lost-cities-01.boardgame"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "doesn't exist"),
        (b"", "empty"),
        (b"%PDF-1.4", "isn't valid JSON at line 1"),
        (resource_path("sheets", "orbit.json").read_bytes(), "isn't a saved game"),
    ],
    ids=["missing", "empty", "pdf", "sheet"],
)
def test_a_bad_file_gives_one_line_and_status_1(content, cause, tmp_path, capsys):
    path = tmp_path / "game.boardgame"
    if content is not None:
        path.write_bytes(content)
    assert main(["score", str(path)]) == 1
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err.count("\n") == 1


@pytest.mark.parametrize("words", [["score"], ["score", "a", "b"], ["--nonsense"], ["scroe", "a"]])
def test_bad_usage_gives_one_line_and_status_2(words, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words)
    assert stop.value.code == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_score_runs_as_a_module_without_qt_or_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "boardgames", "score", str(EXAMPLE)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["totals"] == [-52, -122]
    assert "PySide6" not in done.stderr and "numpy" not in done.stderr


def test_the_python_interface(tmp_path):
    assert score_file(EXAMPLE) == Result(True, (-52, -122), ((-52,), (-122,)), (0,))
    with pytest.raises(BadFile):
        score_file(tmp_path)
