"""Clicks and keys at random in the real window, on a household's data.

    python -m tests.desktop.walk --steps 20000 --seed 1

It walks the last commit, in chunks that each start from fresh data. It goes on after a fault, and lists the
distinct ones at the end. The same command takes up an interrupted walk. A seed fixes the choices but not
the timing or the deals, so a fault comes with its last gestures and a screenshot.
"""

import argparse
import compileall
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, deque
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from environment import ROOT, output, run

from boardgames.engine.record import SUFFIX
from boardgames.storage.settings import Settings
from tests.desktop import confinement, household
from tests.desktop.accessibility import PATIENCE, Rect
from tests.desktop.driver import started
from tests.desktop.gestures import Gesture, Gestures
from tests.desktop.session import desktop_session, what_is_missing
from tests.storage.samples import EXAMPLES

CHUNK = 500
_DOCUMENTS = [
    *(EXAMPLES / f"{name}{SUFFIX}" for name in ("lost-cities-02", "lost-cities-07", "pletrix-07")),
    *(EXAMPLES.parent / "inputs" / f"{name}.json" for name in ("clean", "missing-comma")),
    household.TALLIES / f"lost-cities{SUFFIX}",
]
# Openbox's usual keys and its menu on the desktop would start other programs, outside the confinement.
_OPENBOX = {
    "rc.xml": """<openbox_config xmlns="http://openbox.org/3.4/rc">
        <desktops><number>1</number></desktops> <keyboard/> <menu><file>menu.xml</file></menu>
        <mouse><context name="Client">
            <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
        </context></mouse>
    </openbox_config>""",
    "menu.xml": '<openbox_menu xmlns="http://openbox.org/3.4/menu"/>',
}


@contextmanager
def bare_desktop(folder):
    (folder / "openbox").mkdir(parents=True)
    for name, text in _OPENBOX.items():
        (folder / "openbox" / name).write_text(text)
    with patch.dict(os.environ, XDG_CONFIG_DIRS=str(folder)), desktop_session(folder) as desktop:
        yield desktop


def confined_python(folder, source):
    """The command for a Python that can write only in `folder`, and whose browser does nothing."""
    programs = folder / "confined-programs"
    if not programs.exists():
        programs.mkdir()
        (programs / "xdg-open").symlink_to(confinement.DO_NOTHING)
    variables = {
        "PATH": programs,
        "PYTHONPATH": source,
        "TMPDIR": folder,
        "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/no-bus",  # Where CUPS would look for printers.
    }
    settings = (f"{name}={value}" for name, value in variables.items())
    return ["env", *settings, sys.executable, confinement.__file__, str(folder)]


class Walk:
    """The seed also chooses the language, the speed of motion, and whether the controls can be read."""

    def __init__(self, desktop, folder, seed, source=ROOT):
        self.seed, self.folder = seed, folder
        self.made, self.faults = Counter(), []
        self._desktop, self._source = desktop, source
        self._chance = random.Random(seed)
        self._latest = deque(maxlen=40)
        self.gestures = Gestures(self._chance)
        self.accessible = seed % 5 != 4  # Most people use no screen reader, and Qt then takes other paths.
        self._home = folder / "confined" / "home"
        self._folders = household.fill(self._home.parent / "data")
        settings = Settings(self._folders)
        settings.set("language", ("en", "ko")[seed % 2])
        settings.set("speed", self._chance.choice(("off", "fast", "normal")))
        (self._home / "Documents" / "가족").mkdir(parents=True)
        for path in _DOCUMENTS:
            shutil.copy(path, self._home / "Documents")

    @property
    def steps(self):
        return sum(count for kind, count in self.made.items() if Gesture(kind, ()).is_step)

    def go(self, steps):
        """Starts the app again whenever it has been quit or has had a fault."""
        while self.steps < steps:
            command = [*confined_python(self._home.parent, self._source), "-m", "boardgames"]
            games = sorted(self._folders.games.glob(f"*{SUFFIX}"))
            file = [str(self._chance.choice(games))] if games and self._chance.random() < 0.5 else []
            options = {"command": command, "accessible": self.accessible}
            with started(self._desktop, self._home, self._folders.root, *file, **options) as app:
                try:
                    self._use(app, min(steps, self.steps + CHUNK // 2))
                except (AssertionError, TimeoutError) as fault:
                    self._note(app, fault)

    def _use(self, app, steps):
        idle_since = time.monotonic()
        while self.steps < steps and app.process.poll() is None:
            app.check(running=app.process.poll() is None)
            if gestures := self._next(app):
                self._make(gestures)
                idle_since = time.monotonic()
            assert time.monotonic() - idle_since < PATIENCE, "The app shows no window."
        # Quitting shows that it hasn't frozen, and takes down whatever page it is on.
        deadline = time.monotonic() + PATIENCE
        while app.process.poll() is None:
            assert time.monotonic() < deadline, "The app does not quit."
            # Clicks on a window that a dialog blocks can leave the keys there, until the dialog is clicked.
            stack = output("xprop", "-root", "_NET_CLIENT_LIST_STACKING", env=self._desktop)
            for front in re.findall("0x[0-9a-f]+", stack)[-1:]:
                self._xdotool("windowactivate", front)
            self._xdotool("key", "Escape", "sleep", 0.25, "key", "ctrl+q", "sleep", 0.25)
        app.check(running=False)
        assert not list(self._folders.damaged.glob("*")), "A file was set aside as damaged."

    def _next(self, app):
        if self.accessible:
            controls = app.reachable()
            return controls and self.gestures.aimed(controls)
        place = dict(
            re.findall(r"(\w+)=(-?\d+)", self._xdotool("getactivewindow", "getwindowgeometry", "--shell"))
        )
        return place and self.gestures.unaimed(
            Rect(*(int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")))
        )

    def _make(self, gestures):
        words = []
        for gesture in gestures:
            self._latest.append(str(gesture))
            self.made[gesture.kind] += 1
            words += gesture.words
            if gesture.kind == "resize":  # It fails, and drops what follows, while no window is active.
                self._xdotool(*words)
                words = []
        self._xdotool(*words, "sleep", 0.05)

    def _xdotool(self, *words):
        env = {**os.environ, **self._desktop, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(["xdotool", *map(str, words)], env=env, capture_output=True, text=True)
        if done.returncode and not {"getactivewindow", "windowactivate"} & set(words):
            raise RuntimeError(f"xdotool failed on {words}: {done.stderr}")
        return done.stdout

    def _note(self, app, fault):
        picture = self.folder / f"fault-{len(self.faults) + 1}.png"
        app.screenshot(picture)
        what = str(fault) or "The app does not answer."
        if what.startswith("The app") and app.process.poll() is None:
            app.process.send_signal(signal.SIGABRT)  # Its crash trace then shows where it was stuck.
            app.process.wait()
            what += "".join(f"\n{log.read_text()}" for log in self._folders.logs.glob("*"))
        place = f"Seed {self.seed}, step {self.steps}. Screenshot: {picture}"
        self.faults.append({"kind": _kind_of(what), "report": "\n".join([what, place, *self._latest])})
        for folder in (self._folders.logs, self._folders.damaged):
            with suppress(FileNotFoundError):
                folder.rename(self.folder / f"{folder.name}-{len(self.faults)}")


def _kind_of(fault):
    """The same for each time that one fault shows."""
    lines = fault.strip().splitlines()
    places = re.findall(r'File ".*/(boardgames/.*)", line \d+,? (in .*)', fault)
    if lines[0].startswith("The app"):
        words = [lines[0], *(places[0] if places else ())]
    else:
        words = [lines[-1][:100], *(places[-1] if places else ())]
    return re.sub(r"0x[0-9a-f]+|\d+", "#", " ".join(words))


def _copy_of_last_commit(folder):
    """So that editing the checkout doesn't disturb a long walk."""
    source = folder / output("git", "rev-parse", "--short", "HEAD", cwd=ROOT).strip()
    if not source.exists():
        with tempfile.NamedTemporaryFile() as archive:
            run("git", "archive", "--output", archive.name, "HEAD", "boardgames", "resources", cwd=ROOT)
            shutil.unpack_archive(archive.name, source, "tar")
        compileall.compile_dir(source, quiet=1)
    return source


def _walk_chunks(folder, seeds):
    source, tried = _copy_of_last_commit(folder), Counter()
    with tempfile.TemporaryDirectory() as scratch, bare_desktop(Path(scratch)) as desktop:
        for seed in seeds:
            result = folder / f"chunk-{seed}" / "result.json"
            if not result.exists():
                shutil.rmtree(result.parent, ignore_errors=True)
                start, walk = time.monotonic(), Walk(desktop, result.parent, seed, source)
                walk.gestures.tried = tried
                walk.go(CHUNK)
                facts = {"commit": source.name, "seconds": time.monotonic() - start, "steps": walk.steps}
                result.write_text(
                    json.dumps({**facts, "made": walk.made, "tried": tried, "faults": walk.faults})
                )
            chunk = json.loads(result.read_text())
            tried = Counter(chunk["tried"])
            kinds = "".join(f"\n  {fault['kind']}" for fault in chunk["faults"])
            print(f"Chunk {seed}: {chunk['steps']} steps in {chunk['seconds']:.0f} s{kinds}", flush=True)
            yield chunk


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=20_000, help="how many clicks and keys")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "walk", help="for the results")
    arguments = parser.parse_args()
    if missing := what_is_missing() or ("" if confinement.available() else "Landlock, as in Linux 6.7"):
        sys.exit(f"The walk needs {missing}.")
    seeds = [arguments.seed * 1000 + chunk for chunk in range(-(-arguments.steps // CHUNK))]
    chunks = list(_walk_chunks(arguments.folder.absolute(), seeds))
    faults = {}
    for fault in (fault for chunk in chunks for fault in chunk["faults"]):
        faults.setdefault(fault["kind"], []).append(fault["report"])
    for kind, reports in faults.items():
        print(f"\n=== {len(reports)} × {kind}\n{reports[0]}")
    steps, seconds = (sum(chunk[key] for chunk in chunks) for key in ("steps", "seconds"))
    print(f"\nGestures: {dict(sum((Counter(chunk['made']) for chunk in chunks), Counter()).most_common())}")
    print(f"Commits: {', '.join(dict.fromkeys(chunk['commit'] for chunk in chunks))}")
    print(
        f"{steps} clicks and keys in {seconds:.0f} s, aimed at {len(chunks[-1]['tried'])} names of controls."
    )
    print(f"{sum(map(len, faults.values()))} faults, of {len(faults)} kinds.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
