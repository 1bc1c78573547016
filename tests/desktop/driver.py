"""The app in a process of its own, with a pointer and a keyboard to use it."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from environment import ROOT, Failure, run
from proofs.desktop import wait_for

from tests.desktop.accessibility import PATIENCE, Bus, Control

APP_VARIABLE = "BOARDGAMES_TEST_APP"  # Another command to test, such as a frozen build's.

# The app takes a press for a slip of the hand if it repeats the last this soon, or meets so new a button.
_REPEAT_SECONDS, _NEW_BUTTON_SECONDS, _SAME_SPOT = 0.5, 0.32, 24
_MOVING_KEYS = ("Tab", "shift+Tab", "Up", "Down", "Left", "Right", "Home", "End", "Prior", "Next")
_ENDING_KEYS = ("Return", "KP_Enter", "Escape")
# Qt's answer when a control goes while it is being read. That is this driver's doing, and not the app's.
_ASKED_TOO_LATE = re.compile(r"^qt\.accessibility\.atspi: Could not find accessible on path: .*\n?", re.M)


@contextmanager
def started(desktop, home, data, *arguments, command=None, accessible=True, **variables):
    """`home` stands in for the user's home folder, and `data` is the app's data folder.

    Unless it is `accessible`, its controls can't be read, and its window isn't waited for.
    """
    command = command or shlex.split(os.environ.get(APP_VARIABLE, "")) or [sys.executable, "-m", "boardgames"]
    env = {**_environment(home), **desktop, "BOARDGAMES_HOME": str(data), **variables}
    if not accessible:
        del env["AT_SPI_BUS_ADDRESS"], env["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"]
    stderr = home.parent / "stderr.txt"
    with Bus(desktop["AT_SPI_BUS_ADDRESS"]) as bus, stderr.open("wb") as file:
        others = bus.applications() if accessible else None
        process = subprocess.Popen(
            [*command, *arguments], env=env, cwd=home, stdin=subprocess.DEVNULL, stderr=file, process_group=0
        )
        try:
            yield App(process, bus, others, desktop, home, data, stderr)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _environment(home):
    """Nothing of the user's own: no settings, printer, or program that opens a PDF."""
    runtime, programs = home.parent / "runtime", home.parent / "programs"
    for folder in (home / "Documents", runtime, programs):
        folder.mkdir(0o700, parents=True, exist_ok=True)
    (programs / "xdg-open").write_text("#!/bin/sh\n")
    (programs / "xdg-open").chmod(0o755)
    return {
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(runtime),
        "PATH": f"{programs}:{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
        "LC_ALL": "C.UTF-8",
        "CUPS_SERVER": str(runtime / "no-printers"),
        "BOARDGAMES_ADDRESS": "127.0.0.1",
        "OPENBLAS_NUM_THREADS": "1",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
    }


class App:
    """A name is a whole accessible name or a compiled pattern. A target is a name or a `Control`."""

    def __init__(self, process, bus, other_apps, desktop, home, data, stderr):
        self.process, self.home, self.data = process, home, data
        self._bus, self._desktop, self._stderr = bus, desktop, stderr
        self._last_press, self._last_time = None, 0.0
        if other_apps is None:
            return
        self._name = self.wait_for("the app", lambda: set(bus.applications()) - set(other_apps)).pop()
        self.wait_for("the window", lambda: any("active" in each.states for each in self.controls()))

    def controls(self):
        """All that are showing, in every window, each before its children."""
        return self._bus.controls(self._name)

    def reachable(self, controls=None):
        """Those of the open menu or list, or else of the foremost window."""
        controls = self.controls() if controls is None else controls
        windows = [each for each in controls if each.is_window and each.role != "tool tip"]
        front = max(reversed(windows), key=_height_in_stack, default=None)
        return [each for each in controls if each.window is front]

    def find_all(self, name=None, role=None):
        """Those that can be reached now. It doesn't wait."""
        return [each for each in self.reachable() if _matches(each, name, role)]

    def find(self, name=None, role=None):
        """Waits for the first such control that is enabled. A label counts only if that role is asked for."""

        def first():
            found = self.find_all(name, role)
            return next((each for each in found if each.enabled and (role or each.role != "label")), None)

        return self.wait_for(f"{role or 'a control'} {name!r}", first)

    def description(self, control):
        return self._bus.description(self._name, control)

    def text(self, control):
        return self._bus.text(self._name, control)

    def wait_for(self, what, condition, seconds=PATIENCE):
        """Returns the condition's first true value. A fault of the app ends the wait at once."""

        def checked():
            self.check()
            return condition()

        try:
            return wait_for(what, checked, seconds, pause=0.03)
        except Failure as failure:
            showing = self.reachable() if hasattr(self, "_name") else []
            raise AssertionError(f"{failure} Showing: {[each for each in showing if each.name]}") from None

    def settle(self):
        """The controls, once two readings agree."""
        readings = [self.controls()]

        def agree():
            readings.append(self.controls())
            return readings[-1] == readings[-2]

        self.wait_for("the window to come to rest", agree)
        return readings[-1]

    def front(self):
        """What can be reached, once it is at rest and the window manager has given its window the focus."""

        def ready():
            controls = self.reachable(self.settle())
            return controls if controls and (controls[0].is_popup or "active" in controls[0].states) else None

        return self.wait_for("a window to take the focus", ready)

    def wait_until_gone(self, control):
        self.wait_for(f"{control} to go", lambda: all(each.path != control.path for each in self.controls()))

    def open_list(self, box):
        """Clicks a combo box, and returns the rows of its list."""
        self.click(box)
        self.wait_for(f"the list of {box}", lambda: self.reachable()[0].is_popup)
        return [each for each in self.front() if each.role == "list item"]

    def click(self, target, role=None, button=1, count=1):
        control = self._in_view(target if isinstance(target, Control) else self._at_rest(target, role))
        rect = control.visible_rect
        x, y = rect.centre
        if control.role in ("check box", "radio button"):  # Beyond its words, it takes no clicks.
            x = rect.x + min(10, rect.width // 2)
        elif control.role == "combo box":  # One that can be typed in opens only at its arrow.
            x = rect.x + rect.width - 10
        self.click_at(x, y, button, count, area=rect)
        return control

    def click_at(self, x, y, button=1, count=1, area=None):
        """`count=2` is a double click."""
        x, y = round(x), round(y)
        self._pace_click(x, y, area)
        clicks = ("click", "--repeat", count, "--delay", 60 if count > 1 else 0, button)
        self._xdotool("mousemove", x, y, *clicks, *_after_delivery(x))
        self._note_press((x, y))

    def choose(self, target, item):
        """Opens a combo box or a menu of the menu bar, and clicks one of its items."""
        if isinstance(target, str) and (titles := self.find_all(target, "menu item")):
            self.click(titles[0])
            self.click(item, "menu item")
        else:
            self.click(target, "combo box")
            self.click(item, "list item")

    def drag(self, start, end, steps=6):
        """From one place (x, y) on the screen to another."""
        (x, y), (to_x, to_y) = (map(round, place) for place in (start, end))
        self._pace_click(x, y, None)
        words = ["mousemove", x, y, "mousedown", 1]
        for step in range(1, steps + 1):
            place = x + (to_x - x) * step // steps, y + (to_y - y) * step // steps
            words += ["sleep", 0.01, "mousemove", *place]  # Qt merges moves that come together.
        self._xdotool(*words, "mouseup", 1, *_after_delivery(to_x))
        self._note_press((to_x, to_y))

    def scroll(self, x, y, notches):
        """Turns the wheel there: down, or up if `notches` is negative."""
        wheel = ("click", "--repeat", abs(notches), "--delay", 0, 5 if notches > 0 else 4)
        self._xdotool("mousemove", round(x), round(y), *wheel, *_after_delivery(x))

    def press(self, *keys):
        """By xdotool's names, such as "Return" and "ctrl+o"."""
        for key in keys:
            if key in _ENDING_KEYS or (key == self._last_press and key not in _MOVING_KEYS):
                self._pause()
            self._xdotool("key", key)
            self._note_press(key)

    def type(self, text):
        self._xdotool("type", "--delay", 12, "--", text)
        self._note_press(None)

    def screenshot(self, path):
        run("import", "-window", "root", "-trim", "+repage", path, env=self._desktop)

    def quit(self):
        """Closes it as a player does, from a page with no dialog."""
        self.choose("File", "Quit")
        self.process.wait(PATIENCE)
        self.check(running=False)

    def kill(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def check(self, running=True):
        """Fails on a crash, an error log, or any word on standard error."""
        faults = []
        if (status := self.process.poll()) != (None if running else 0):
            how = signal.Signals(-status).name if status and status < 0 else f"status {status}"
            faults.append(f"The app ended with {how}.")
        for log in self.data.glob("logs/*"):
            # While it runs, the app holds an empty file open for the trace of a hard crash.
            with suppress(FileNotFoundError):
                if (words := log.read_text(errors="replace")) or not running:
                    faults.append(f"logs/{log.name}:\n{words}")
        if complaints := _ASKED_TOO_LATE.sub("", self._stderr.read_text(errors="replace")):
            faults.append(f"Standard error:\n{complaints}")
        if faults:
            raise AssertionError("\n".join(faults))

    def _at_rest(self, name, role):
        """A window that has just opened is still to be placed by the window manager."""
        places = [self.find(name, role)]

        def stays():
            places.append(self.find(name, role))
            return places[-1].rect == places[-2].rect

        self.wait_for(f"{name!r} to come to rest", stays)
        return places[-1]

    def _in_view(self, control):
        """Scrolls to it if need be, by clicking in the trough of a scroll bar."""
        while not control.is_in_view:
            # Qt doesn't tell of a list's own scroll bars.
            if control.role in ("list item", "cell") and not control.parent.rect.contains(
                *control.rect.centre
            ):
                x, y = control.parent.visible_rect.centre
                self.scroll(x, y, 1 if control.rect.y > y else -1)
            else:
                self.click_at(*_trough_towards(control, self.controls()))
            before = control
            control = self.wait_for(
                f"{control} to scroll",
                lambda before=before: next(
                    (each for each in self.settle() if each.path == before.path and each.rect != before.rect),
                    None,
                ),
            )
        return control

    def _pace_click(self, x, y, area):
        if isinstance(last := self._last_press, tuple):
            near = abs(x - last[0]) + abs(y - last[1]) <= _SAME_SPOT
            if near or (area and area.contains(*last)):
                self._pause()

    def _pause(self):
        time.sleep(max(_NEW_BUTTON_SECONDS, self._last_time + _REPEAT_SECONDS - time.monotonic()))

    def _note_press(self, what):
        self._last_press, self._last_time = what, time.monotonic()

    def _xdotool(self, *words):
        run("xdotool", *map(str, words), env={**self._desktop, "LC_ALL": "C.UTF-8"})


def _after_delivery(x):
    """The window manager holds the pointer still until it has passed a click on, so a move waits for that."""
    return "mousemove_relative", "--sync", "--", -1 if x else 1, 0


def _height_in_stack(window):
    """Every dialog is modal."""
    return window.is_popup, window.role != "frame", "active" in window.states


def _matches(control, name, role):
    if role not in (None, control.role):
        return False
    return bool(name.search(control.name)) if isinstance(name, re.Pattern) else name in (None, control.name)


def _trough_towards(control, controls):
    """The end of the scroll bar that brings it nearer."""
    for area in control.ancestors:
        for bar in (each for each in controls if each.role == "scroll bar" and area in each.ancestors[:2]):
            axis = int(bar.rect.height > bar.rect.width)
            start, length, wanted = bar.rect[axis], bar.rect[axis + 2], control.rect.centre[axis]
            if not start + 8 <= wanted < start + length - 8:
                place = list(bar.rect.centre)
                place[axis] = start + 3 if wanted < start + 8 else start + length - 4
                return place
    raise AssertionError(f"{control} is out of view, and no scroll bar leads to it.")
