"""Plays both games by keyboard, and reads the running app through AT-SPI, as a screen reader does.

It needs Debian's python3-pyatspi, xvfb, openbox and xdotool, and so the system's Python:

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/benchmarks/screen_reader.py COMMAND...

COMMAND starts the app, such as `python3 packaging/run.py` or an installed `boardgames`.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pyatspi
from gi.repository import GLib

EXAMPLES = Path(__file__).parents[1] / "examples"
CONTROLS = ("push button", "button", "check box", "toggle button", "combo box", "list")
CITIES_KEYS = ["1", "d", "Return"]  # Discard the first card, and draw.
PLETRIX_KEYS = ["j", "Return"] + ["Return"] * 4  # Draw the last figure, set a group aside, end the turn.
heard = []


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield
    finally:
        process.terminate()
        process.wait()


def wait_for(what, condition):
    deadline = time.monotonic() + 90
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: waited in vain for {what}. Heard: {heard}")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.2)
    return result


def showing(node=None):
    for child in filter(None, pyatspi.Registry.getDesktop(0) if node is None else node):
        if node is None or child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            if child.getRoleName() != "list":
                yield from showing(child)


def find(name, role=None):
    return wait_for(
        name, lambda: [n for n in showing() if n.name == name and role in (None, n.getRoleName())]
    )[-1]


def press(*keys):
    subprocess.run(["xdotool", "key", "--delay", "400", *keys], check=True)


def prove(command, example, moves, title, must_read, keys):
    with tempfile.TemporaryDirectory() as home:
        game = json.loads((EXAMPLES / example).read_text())
        game["moves"] = game["moves"][:moves]
        game["players"] = [{"name": "Mina"}, {"name": "Computer", "level": "beginner"}]
        file = Path(home, "game.boardgame")
        file.write_text(json.dumps(game))
        environment = {"BOARDGAMES_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "LANGUAGE": "en"}
        heard.clear()
        with running(*command, file, env=os.environ | environment):
            find(f"{title} — Boardgames")
            time.sleep(2)
            unnamed = [n.getRoleName() for n in showing() if n.getRoleName() in CONTROLS and not n.name]
            press("F6")
            lines = [row.name for row in find("The Table in Words", "list")]
            print(f"\n== {title}: read", *lines, sep="\n  ")
            press("Escape", *keys)
            wait_for("the computer's move", lambda: any(text.startswith("Kiki") for text in heard))
            print(f"== {title}: heard", *heard, sep="\n  ")
    missing = [words for words in must_read if not any(words.lower() in line.lower() for line in lines)]
    if missing or unnamed or not any(text.startswith("Mina") for text in heard):
        sys.exit(f"FAILED: not read: {missing}; controls without a name: {unnamed}")


def main(command):
    with (
        running("/usr/libexec/at-spi-bus-launcher", "--launch-immediately"),
        running("openbox", "--sm-disable"),
    ):
        time.sleep(2)
        pyatspi.Registry.registerEventListener(
            lambda event: heard.append(event.any_data), "object:announcement"
        )
        prove(
            command,
            "lost-cities-07.boardgame",
            9,
            "Lost Cities",
            ["hand", "expedition", "discard"],
            CITIES_KEYS,
        )
        prove(command, "pletrix-05.boardgame", 7, "Pletrix", ["dice", "panel A", "panel E"], PLETRIX_KEYS)
    print("\nPassed.")


if __name__ == "__main__":
    main(sys.argv[1:])
