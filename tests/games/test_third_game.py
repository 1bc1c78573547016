"""A game that no shared module has heard of gets the host, saving, the arena and the commands."""

import io
import json
import sys

import pytest

from boardgames.catalogue import GAMES
from boardgames.cli.main import main
from boardgames.engine import score_file
from boardgames.engine.record import Player, Record, record_bytes
from boardgames.engine.session import Session
from boardgames.host.host import Host
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.host.timeline import Timeline
from boardgames.household.library import Library
from boardgames.storage.folders import Folders
from tests.games import pig


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    pig.register(monkeypatch)


def test_a_person_plays_it_with_hints_and_it_is_saved_into_the_history():
    folders, timer, game = Folders.default(), ManualTimer(), GAMES["pig"].hosted()
    opened = Library(folders).open(Session(game.new_record(game.default_setup())))
    host = Host(opened.session, timer, InlineWorker(), opened.save)
    host.start()
    timer.run()
    host.offer(0, "hold")
    host.take_back()
    timer.run()
    while not host.session.state.over:
        host.ask_hint(0)
        host.offer(0, host.assistant.hints[0].move)
        timer.run()
        assert Library(folders).load(opened.id).moves == host.session.moves
    opened.close()
    [entry] = Library(folders).history()
    assert (entry.game, entry.category, max(entry.totals) >= pig.GOAL) == ("pig", "assisted", True)
    assert score_file(next(folders.history.iterdir())).winners == entry.winners
    assert Timeline(host.session).describe(0, None) == f"Mina: {host.session.moves[0]}"


def test_the_arena_plays_it(capsys):
    assert main(["arena", "pig", "expert", "beginner", "--games", "4"]) == 0
    assert "Games: 4." in capsys.readouterr().out


def test_the_bot_command_answers_for_it(capsys, monkeypatch):
    session = Session(Record("pig", (Player("Mina"), Player("Jun")), moves=("3",)))
    request = json.dumps(GAMES["pig"].computer.player().bot_request(session))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(request.encode())))
    assert main(["bot", "--level", "expert"]) == 0
    assert json.loads(capsys.readouterr().out) == {"move": "roll"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["host", "pig.boardgame", "--address", "127.0.0.1"], "Pig can't be played on phones."),
        (["sheet", "out.pdf", "--game", "pig.boardgame"], "Pig has nothing to print."),
        (["arena", "pig", "expert", "expert", "--rounds", "1"], "are only for Lost Cities."),
        (["arena", "pig", "expert", "expert", "--sheet", "orbit"], "is only for Pletrix."),
    ],
)
def test_a_command_that_it_lacks_is_refused_in_a_sentence(words, message, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pig.boardgame").write_bytes(record_bytes(Record("pig", (Player("Mina"), Player("Jun")))))
    assert main(words) == 1
    assert capsys.readouterr().err.endswith(f"{message}\n") and not (tmp_path / "out.pdf").exists()
