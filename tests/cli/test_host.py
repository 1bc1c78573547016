"""`boardgames host`, as a process of its own on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager

import aiohttp
import pytest

from boardgames.cli.arguments import run
from boardgames.engine.record import read_record, record_bytes
from tests.phones.serving import Client, asynchronous
from tests.random_games import random_game

# The command must work with Qt out of reach.
WITHOUT_QT = (
    "import sys; sys.modules['PySide6'] = None; from boardgames.cli.main import main; sys.exit(main())"
)


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "folder" / "evening.boardgame"
    path.parent.mkdir()
    players = [{"name": "미나"}, {"name": "Computer", "level": "beginner"}]
    top = {
        "format": "boardgames-record",
        "version": 1,
        "game": "lost-cities",
        "players": players,
        "moves": [],
    }
    path.write_text(json.dumps(top))
    return path


@contextmanager
def hosting(path, *options):
    command = [sys.executable, "-c", WITHOUT_QT, "host", str(path), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


async def on_turn(http, link):
    phone = Client(await http.ws_connect(f"{link}/socket"))
    while not await phone.until("offers"):
        pass
    return phone


@asynchronous
async def test_it_saves_each_move_and_goes_on_with_the_same_link_after_being_killed(game, capsys):
    async with aiohttp.ClientSession() as http:
        with hosting(game, "--address", "127.0.0.1", "--port", "0") as (_, line):
            assert line == {"seat": 0, "name": "미나", "link": line["link"]}
            phone = await on_turn(http, line["link"])
            move = phone.snapshot["offers"][0]
            await phone.tap(move)
            assert read_record(game).moves[1] == move
            assert run(["host", str(game)]) == 1 and "hosted already" in capsys.readouterr().err
        with hosting(game) as (process, again):
            assert again == line
            phone = await on_turn(http, line["link"])
            assert len(read_record(game).moves) == 3

            # A move that can't be saved reaches no phone.
            game.parent.rename(game.parent.with_name("moved"))
            await phone.send(phone.snapshot["offers"][0])
            assert "closed" in await phone.next()
            assert process.wait() == 1 and "wasn't written" in process.stderr.read()


@asynchronous
async def test_the_end_screen_has_its_notes(game):
    finished = random_game("lost-cities", 2, {"rounds": 1}, levels=(None, "novice"))
    game.write_bytes(record_bytes(finished.record))
    async with aiohttp.ClientSession() as http:
        with hosting(game, "--address", "127.0.0.1", "--port", "0") as (_, line):
            notes = await Client(await http.ws_connect(f"{line['link']}/socket")).until("endNotes")
    assert notes[0][0] == "chart" and notes[0][1].startswith("Rating ")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--address", "0.0.0.0"], "private network"),
        (["--address", "x"], "isn't an address"),
        (["--port", "{taken}"], "is taken"),
    ],
)
def test_bad_input_gives_one_line_and_leaves_the_file_alone(game, capsys, options, cause):
    before = game.read_bytes()
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert run(["host", str(game), *(word.format(taken=other.getsockname()[1]) for word in options)]) == 1
    out, err = capsys.readouterr()
    assert cause in err and err.count("\n") == 1 and not out and game.read_bytes() == before


@pytest.mark.parametrize("port", ["-1", "65536", "x"])
def test_a_port_that_is_no_port_is_bad_usage(game, port):
    with pytest.raises(SystemExit) as caught:
        run(["host", str(game), f"--port={port}"])
    assert caught.value.code == 2
