"""Commands in a shell: their streams may be closed, full or unread, and their output misdirected."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boardgames.assets import resource_path
from boardgames.cli.main import main

EXAMPLE = Path(__file__).parents[1] / "examples" / "lost-cities-01.boardgame"
PROGRAM = [sys.executable, "-m", "boardgames"]
ARENA = "arena lost-cities beginner beginner --games 1 --rounds 1"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These need sh and /dev/full.")


def shell(line, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": "{}\n", **options}
    line = line.replace("GAME", shlex.quote(str(EXAMPLE)))
    return subprocess.run(f"{shlex.join(PROGRAM)} {line}", shell=True, text=True, **options)


@pytest.mark.parametrize("words", ["score GAME", "bot --level beginner", "--version", "score --help"])
@pytest.mark.parametrize("output", [">&-", ">/dev/full"])
def test_output_that_is_lost_gives_one_line_and_status_1(words, output):
    done = shell(f"{words} {output}")
    [line] = done.stderr.splitlines()
    assert (done.returncode, line.startswith("boardgames: The output can't be written")) == (1, True)


@pytest.mark.parametrize("words", ["score GAME", "--help"])
def test_a_reader_that_has_gone_gets_no_word(words):
    reader, writer = os.pipe()
    os.close(reader)
    done = shell(words, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_messages_that_are_lost_change_neither_the_output_nor_the_status(errors):
    played, refused = shell(f"{ARENA} {errors}"), shell(f"score missing {errors}")
    assert (played.returncode, played.stdout[:8]) == (0, "Games: 1")
    assert (refused.returncode, refused.stdout) == (1, "")


@pytest.mark.parametrize(("source", "status", "lines"), [("<&-", 0, 0), ("0>/dev/null", 1, 1)])
def test_a_bot_without_input_ends(source, status, lines):
    done = shell(f"bot --level beginner {source}")
    assert (done.returncode, done.stderr.count("\n")) == (status, lines)


@pytest.mark.parametrize("words", ["score mine >>mine", "bot --level beginner <mine >>mine"])
def test_output_is_never_added_to_the_input(words, tmp_path):
    shutil.copy(EXAMPLE, tmp_path / "mine")
    assert shell(words, cwd=tmp_path).returncode == 1
    assert (tmp_path / "mine").read_bytes() == EXAMPLE.read_bytes()


@pytest.mark.parametrize("option", ["--sheet", "--game", None])
@pytest.mark.parametrize("out", ["mine.txt", "link.pdf", "twin.pdf"])
def test_a_pdf_never_replaces_a_sheet_or_a_game(option, out, tmp_path, monkeypatch, capsys):
    source = EXAMPLE if option == "--game" else resource_path("sheets", "orbit.json")
    monkeypatch.chdir(tmp_path)
    shutil.copy(source, "mine.txt")
    Path("link.pdf").symlink_to("mine.txt")
    Path("twin.pdf").hardlink_to("mine.txt")
    assert main(["sheet", out, *([option, "mine.txt"] if option else [])]) == 1
    assert (Path(out).read_bytes(), capsys.readouterr().err.count("\n")) == (source.read_bytes(), 1)


@pytest.mark.parametrize("ending", ["bad reply", "killed"])
def test_a_bot_and_its_children_end_with_the_arena(ending):
    reply = "echo nonsense" if ending == "bad reply" else "true"
    bot = f"cmd:sh -c 'read request; sleep 600 & echo started >&2; {reply}; wait'"
    with subprocess.Popen([*PROGRAM, "arena", "pletrix", bot], stderr=subprocess.PIPE) as arena:
        assert arena.stderr.readline() == b"started\n"
        if ending == "killed":
            arena.terminate()
        # The pipe ends only once every process that shares it has.
        assert b"Traceback" not in arena.communicate(timeout=60)[1]


def test_no_direction_marks_reach_the_output(tmp_path, capsys):
    game = {**json.loads(EXAMPLE.read_bytes()), "moves": ["שלום"]}
    (tmp_path / "game").write_text(json.dumps(game))
    assert main(["score", str(tmp_path / "game")]) == 1
    assert "(שלום)" in capsys.readouterr().err
