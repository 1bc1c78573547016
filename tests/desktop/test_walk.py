"""A short random walk, and the confinement that makes it safe to run as root."""

import socket
import subprocess

import pytest
from environment import ROOT

from tests.desktop import confinement
from tests.desktop.walk import Walk, bare_desktop, confined_python

pytestmark = pytest.mark.skipif(not confinement.available(), reason="needs Landlock, as in Linux 6.7")

STEPS = 130


@pytest.fixture(scope="module")
def walk_desktop(desktop, tmp_path_factory):
    """It asks for `desktop` only to be skipped where there can be none."""
    with bare_desktop(tmp_path_factory.mktemp("walk")) as env:
        yield env


@pytest.mark.parametrize("seed", [0, 1, 4], ids=["English", "Korean", "without a screen reader"])
def test_random_clicks_and_keys_cause_no_fault(walk_desktop, tmp_path, seed):
    walk = Walk(walk_desktop, tmp_path, seed)
    walk.go(STEPS)
    assert not walk.faults, "\n\n".join(fault["report"] for fault in walk.faults)


@pytest.mark.parametrize(
    "act",
    [
        "open('../kept', 'w')",
        "open('../new', 'w')",
        "os.truncate('../kept', 0)",
        "os.rename('../kept', 'taken')",
        "os.remove('../kept')",
        "os.mkdir('../new')",
        "os.listdir('..')",
        "subprocess.run(['/bin/sh', '-c', ':'])",
        "socket.create_connection(('127.0.0.1', {port}))",
    ],
)
def test_the_confined_app_reaches_nothing_outside_its_folder(tmp_path, act):
    inside, kept = tmp_path / "inside", tmp_path / "kept"
    inside.mkdir()
    kept.write_text("as it was")
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import os, socket, subprocess; open('own', 'w'); {act.format(port=server.getsockname()[1])}"
        command = [*confined_python(inside, ROOT / "boardgames"), "-c", code]
        done = subprocess.run(command, cwd=inside, capture_output=True, text=True)
    assert "PermissionError" in done.stderr
    assert (inside / "own").exists()
    assert sorted(tmp_path.iterdir()) == [inside, kept]
    assert kept.read_text() == "as it was"
