import json
import os
import subprocess
import sys

import pytest

from boardgames.cli.main import main
from tests.storage.test_formats import FORMATS


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(computer, *words):
        monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / computer))
        return main(list(map(str, words))), *capsys.readouterr()

    return run


def test_records_travel_by_backup_and_by_a_shared_folder(run, tmp_path):
    assert run("a", "people") == (0, "", "")
    assert run("a", "restore", FORMATS / "33f6168")[1].startswith("Added: 10 finished games, 1 game to")
    assert "holds 11 games" in run("a", "backup", tmp_path / "out.zip")[1]
    run("b", "restore", tmp_path / "out.zip")
    assert run("b", "restore", tmp_path / "out.zip") == (0, "Nothing new was added.\n", "")
    (tmp_path / "shared").mkdir()
    assert [run(each, "sync", tmp_path / "shared")[0] for each in "bc"] == [0, 0]
    assert run("a", "people") == run("b", "people") == run("c", "people")
    assert json.loads(run("c", "people")[1].splitlines()[0]) == {
        "name": "Mina",
        "games": 5,
        "ratings": {"lost-cities": 1358},
        "medals": {"lost-cities": {"2026-11-20": "gold"}},
        "head_starts": {"lost-cities": {"Player 2": 36, "Tom": 0, "준호": 0, "할머니": 0}},
    }


def test_games_with_a_head_start_travel_too(run, tmp_path):
    for path in (FORMATS / "2" / "games").iterdir():
        assert run("a", "restore", path)[1].startswith("Added: 1 finished game")
    (tmp_path / "shared").mkdir()
    run("a", "backup", tmp_path / "out.zip")
    run("b", "restore", tmp_path / "out.zip")
    assert [run(each, "sync", tmp_path / "shared")[0] for each in "bc"] == [0, 0]
    arrived = [json.loads(path.read_bytes()) for path in (tmp_path / "c").rglob("*.boardgame")]
    assert sorted((each["version"], each["options"]["head_start"]) for each in arrived) == [
        (2, [0, 0, 36]),
        (2, [0, 80]),
    ]


@pytest.mark.parametrize("command", ["backup", "restore", "sync"])
def test_a_missing_place_gives_one_line(run, tmp_path, command):
    status, out, errors = run("a", command, tmp_path / "no such" / "place.zip")
    assert (status, out, errors.count("\n")) == (1, "", 1) and "place.zip" in errors


def test_none_loads_qt(tmp_path):
    commands = [["restore", str(FORMATS / "e28882d")], ["backup", "b.zip"], ["sync", "."], ["people"]]
    code = (
        f"import sys; from boardgames.cli.main import main; assert not any(map(main, {commands!r}));"
        "assert not {'PySide6', 'numpy'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=os.environ).returncode == 0
