"""A virtual X11 desktop with a real pointer and keyboard, for the proofs, tests and benchmarks."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from environment import Failure, Word, install_debian_packages, output, run

T = TypeVar("T")

DESKTOP_PACKAGES = ("xvfb", "openbox", "xdotool", "imagemagick", "x11-utils", "dbus-daemon", "at-spi2-core")
SCREEN = (1920, 1200)


def wait_for(what: str, condition: Callable[[], T | None], seconds: float = 120, pause: float = 0.25) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise Failure(f"Waited {seconds:.0f} s in vain for {what}.")
        time.sleep(pause)
    return result


@contextmanager
def running(*command: Word, env: Mapping[str, str] | None = None) -> Iterator[subprocess.Popen[bytes]]:
    """A program that is ended with the block, if it has not ended by itself."""
    variables = {**os.environ, **(env or {})}
    with subprocess.Popen(
        command, env=variables, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def first_line(server: subprocess.Popen[bytes], name: str) -> str:
    """Where a server says that it listens, once it is ready."""
    assert server.stdout
    if not (line := server.stdout.readline().decode().strip()):
        raise Failure(f"{name} did not start.")
    return line


@contextmanager
def x_server(*display: str) -> Iterator[str]:
    """A new X server with a window manager. Yields its display: the first free one, unless one is given."""
    screen = ("-screen", "0", "{}x{}x24".format(*SCREEN), "-dpi", "96")
    with running("Xvfb", *display, "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset") as server:
        name = f":{first_line(server, 'The virtual X server')}"
        env = {"DISPLAY": name}
        with (
            tempfile.TemporaryDirectory() as empty,  # Without the user's own keys and rules for windows.
            running("openbox", "--sm-disable", env={**env, "XDG_CONFIG_HOME": empty}),
        ):
            question = ("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")
            wait_for("the window manager", lambda: "#" in output(*question, env=env), pause=0.05)
            yield name


@contextmanager
def virtual_desktop() -> Iterator[None]:
    """Sets DISPLAY to a new X server, so the user's own desktop is left alone."""
    install_debian_packages(*DESKTOP_PACKAGES)
    for name in ("WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORM"):
        os.environ.pop(name, None)
    with x_server(*os.environ.get("BOARDGAMES_PROOF_DISPLAY", "").split()) as display:
        os.environ["DISPLAY"] = display
        yield


def windows() -> list["Window"]:
    """Those that the window manager shows, oldest first."""
    _, _, ids = output("xprop", "-root", "_NET_CLIENT_LIST").partition("#")
    return [Window(each) for each in ids.replace(",", " ").split()]


def press(*keys: str) -> None:
    run("xdotool", "key", "--delay", "150", *keys)


def type_text(text: str) -> None:
    run("xdotool", "type", "--delay", "25", text)


def screenshot(path: Path) -> None:
    run("import", "-window", "root", "-trim", "+repage", path)


class Window:
    def __init__(self, identifier: str) -> None:
        self.id = identifier

    @property
    def title(self) -> str:
        return output("xdotool", "getwindowname", self.id).strip()

    def resize(self, width: int, height: int) -> None:
        run("xdotool", "windowmove", self.id, "0", "0", "windowsize", self.id, str(width), str(height))

    def click(self, x: float, y: float) -> None:
        place = ("--window", self.id, str(round(x)), str(round(y)))
        run("xdotool", "mousemove", *place, "sleep", "0.15", "click", "1", "sleep", "0.25")
