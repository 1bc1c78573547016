"""A game that no shared module has heard of gets the host, saving, the arena and the commands."""

import io
import json
import sys

import pytest

from boardgames.catalogue import GAMES
from boardgames.cli.main import main
from boardgames.engine import score_file
from boardgames.engine.session import Session
from boardgames.host.host import Host
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.host.timeline import Timeline
from boardgames.household.library import Library
from boardgames.storage.folders import Folders
from tests.games import pig
from tests.random_games import new_session


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    pig.register(monkeypatch)


def test_a_person_plays_it_with_hints_and_it_is_saved_into_the_history():
    folders, timer, game = Folders.default(), ManualTimer(), GAMES["pig"].hosted()
    opened = Library(folders).open(Session(game.new_record(game.default_setup())))
    host = Host(opened.session, timer, InlineWorker(), opened.save)
    host.start()
    host.offer(0, "hold")
    host.take_back()
    while not host.session.state.over:
        host.ask_hint(0)
        host.offer(0, host.hint.move)
        timer.run()
        assert Library(folders).load(opened.id).moves == host.session.moves
    opened.close()
    [entry] = Library(folders).history()
    assert (entry.game, entry.category, max(entry.totals) >= pig.GOAL) == ("pig", "assisted", True)
    assert score_file(next(folders.history.iterdir())).winners == entry.winners
    assert Timeline(host.session).describe(0, None) == "Mina: roll"


def test_the_arena_plays_it(capsys):
    assert main(["arena", "pig", "expert", "beginner", "--games", "4"]) == 0
    assert "Games: 4." in capsys.readouterr().out


def test_the_bot_command_answers_for_it(capsys, monkeypatch):
    request = json.dumps(GAMES["pig"].computer.player().bot_request(new_session("pig", 2)))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(request.encode())))
    assert main(["bot", "--level", "expert"]) == 0
    assert json.loads(capsys.readouterr().out) == {"move": "roll"}
