"""The computer's moves come from another process, and the game goes on whatever becomes of it."""

import os
import signal
import subprocess
import sys

import pytest

from boardgames.ai.contract import Choice
from boardgames.ai.worker import DONE, framed, take_frames
from boardgames.app.games import plugin
from boardgames.models.pace import Pace
from boardgames.models.thinker import Thinker
from tests.app.helpers import EACH_GAME, PATIENCE
from tests.random_games import random_game


@pytest.fixture
def own_thinker(qapp):
    thinker = Thinker()
    yield thinker
    thinker.close()


def computer_to_move(game, thinker):
    model = plugin(game).new_model(random_game(game, 2, moves=1, levels=("beginner",)), thinker, Pace("off"))
    notices = []
    model.notice.connect(notices.append)
    return model, notices


@pytest.mark.parametrize("game", EACH_GAME)
def test_when_the_process_dies_a_simpler_player_moves_and_it_starts_again(game, own_thinker, qtbot):
    model, notices = computer_to_move(game, own_thinker)
    model.start()
    first = own_thinker.process_id
    assert first not in (None, os.getpid())
    os.kill(first, signal.SIGTERM)
    qtbot.waitUntil(lambda: model.persons_turn, timeout=PATIENCE)
    model.stop()
    assert len(notices) == 1 and "simpler" in notices[0]
    model.ask_hint()
    qtbot.waitUntil(lambda: model.hint is not None, timeout=PATIENCE)
    assert own_thinker.process_id not in (None, first)
    assert model.hint.move in model.state.legal_moves() and model.session.record.assisted


def test_when_no_process_can_start_the_game_goes_on(own_thinker, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    model, notices = computer_to_move("pletrix", own_thinker)
    model.start()
    qtbot.waitUntil(lambda: model.persons_turn, timeout=PATIENCE)
    model.stop()
    assert notices


def test_the_computer_gets_only_its_view_and_an_illegal_answer_is_replaced(own_thinker, qtbot, monkeypatch):
    asked = []
    monkeypatch.setattr(own_thinker, "warm_up", lambda game: None)
    monkeypatch.setattr(own_thinker, "ask", lambda *words, answered, failed: asked.append((words, answered)))
    model, notices = computer_to_move("lost-cities", own_thinker)
    model.start()
    (((_, task, view, level, seed), answer),) = asked
    assert (task, view, level, type(seed)) == ("choose", model.state.view(0), "beginner", int)
    answer(Choice("play P9 deck"))
    qtbot.waitUntil(lambda: model.persons_turn, timeout=PATIENCE)
    assert notices


def test_only_the_newest_question_is_answered(thinker, qtbot):
    answers, view = [], random_game("pletrix", 1, moves=1).state
    for label in ("stale", "fresh"):
        note = lambda _, label=label: answers.append(label)  # noqa: E731
        thinker.ask("pletrix", "choose", view, "beginner", 1, answered=note, failed=pytest.fail)
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE)
    assert answers == ["fresh"]


def test_the_process_ends_when_its_window_is_gone():
    command, environment = [sys.executable, "-m", "boardgames"], os.environ | {"BOARDGAMES_THINKER": "1"}
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(framed((1, "pletrix", None, ())))
        process.stdin.flush()
        assert list(take_frames(bytearray(process.stdout.read1()))) == [(1, DONE, None)]
        process.stdin.close()
        assert process.wait(PATIENCE / 1000) == 0
