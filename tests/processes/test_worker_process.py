"""The computer's moves come from another process, and the game goes on whatever becomes of it."""

import os
import signal
import subprocess
import sys

import pytest

from boardgames.ai.requests import MoveRequest, Request
from boardgames.ai.worker import DONE, framed, take_frames
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.processes.worker_process import WorkerProcess
from tests.app.helpers import EACH_GAME, PATIENCE
from tests.hosting import host_of, new_model, session_of, state_of
from tests.random_games import random_game


@pytest.fixture
def own_worker(qapp):
    worker = WorkerProcess()
    yield worker
    worker.close()


def computer_to_move(game, worker):
    kind = {"lost-cities": CitiesModel, "pletrix": PletrixModel}[game]
    model = new_model(kind, random_game(game, 2, moves=1, levels=("beginner",)), worker)
    notices = []
    model.notice.connect(notices.append)
    return model, notices


@pytest.mark.parametrize("game", EACH_GAME)
def test_when_the_process_dies_a_simpler_player_moves_and_it_starts_again(game, own_worker, qtbot):
    model, notices = computer_to_move(game, own_worker)
    host_of(model).start()
    first = own_worker.process_id
    assert first not in (None, os.getpid())
    os.kill(first, signal.SIGTERM)
    qtbot.waitUntil(lambda: model.persons_turn, timeout=PATIENCE)
    host_of(model).stop()
    assert len(notices) == 1 and "simpler" in notices[0]
    model.ask_hint()
    qtbot.waitUntil(lambda: model.hint is not None, timeout=PATIENCE)
    assert own_worker.process_id not in (None, first)
    assert model.hint.move in state_of(model).legal_moves() and session_of(model).record.assisted


def test_when_no_process_can_start_the_game_goes_on(own_worker, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    model, notices = computer_to_move("pletrix", own_worker)
    host_of(model).start()
    qtbot.waitUntil(lambda: model.persons_turn, timeout=PATIENCE)
    host_of(model).stop()
    assert notices


def test_only_the_newest_question_is_answered(worker, qtbot):
    answers, view = [], random_game("pletrix", 1, moves=1).state
    for label in ("stale", "fresh"):
        note = lambda _, label=label: answers.append(label)  # noqa: E731
        worker.ask(MoveRequest("pletrix", view, "beginner", 1), answered=note, failed=pytest.fail)
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE)
    assert answers == ["fresh"]


def test_the_process_ends_when_its_window_is_gone():
    command, environment = [sys.executable, "-m", "boardgames"], os.environ | {"BOARDGAMES_WORKER": "1"}
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(framed((1, Request("pletrix"))))
        process.stdin.flush()
        assert list(take_frames(bytearray(process.stdout.read1()))) == [(1, DONE, None)]
        process.stdin.close()
        assert process.wait(PATIENCE / 1000) == 0


def test_playing_loads_no_numpy_in_the_window():
    script = (
        "import sys; from boardgames.catalogue import GAMES;"
        "[(game.plugin(), game.computer.rule_based()) for game in GAMES.values()];"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
