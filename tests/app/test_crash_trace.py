import subprocess
import sys

import pytest

from boardgames.app.startup.crash_trace import take_last_trace
from boardgames.storage.folders import Folders

APP = """
import faulthandler, os, sys
from boardgames.app.startup.crash_trace import start_tracing
from boardgames.storage.folders import Folders

def play():
    print(flush=True)
    exec(sys.stdin.readline())

start_tracing(Folders.default())
play()
"""


@pytest.fixture
def running():
    with subprocess.Popen([sys.executable, "-c", APP], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as app:
        app.stdout.readline()
        yield app


def test_a_segmentation_fault_leaves_a_trace_that_is_told_once(running):
    running.communicate(b"faulthandler._sigsegv()\n")
    folders = Folders.default()
    trace = take_last_trace(folders)
    assert list(folders.logs.iterdir()) == [trace]
    assert "in play" in trace.read_text()
    assert take_last_trace(folders) is None


def test_a_good_end_leaves_nothing(running):
    running.communicate(b"\n")
    assert not list(Folders.default().root.glob("*/*"))


def test_being_ended_from_outside_is_no_crash(running):
    running.kill()
    running.wait()
    assert take_last_trace(Folders.default()) is None
    assert not list(Folders.default().root.glob("*/*"))


def test_a_second_copy_leaves_the_first_its_file(running):
    assert take_last_trace(Folders.default()) is None
    running.communicate(b"os.abort()\n")
    assert "in play" in take_last_trace(Folders.default()).read_text()


def test_the_next_start_says_that_the_games_are_safe(window, tmp_path):
    window.navigator.saving.tell_of_stop(tmp_path / "trace.log")
    assert window.navigator.notices.text().startswith(
        "Boardgames stopped unexpectedly last time. Your games are safe."
    )
