"""A virtual X11 desktop with a real pointer and keyboard, for the proofs and the benchmark."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from environment import Failure, Word, install_debian_packages, output, run

T = TypeVar("T")


def wait_for(what: str, condition: Callable[[], T | None], seconds: float = 120) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise Failure(f"Waited {seconds:.0f} s in vain for {what}.")
        time.sleep(0.25)
    return result


@contextmanager
def running(*command: Word) -> Iterator[subprocess.Popen[bytes]]:
    """A program that is ended with the block, if it has not ended by itself."""
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def virtual_desktop() -> Iterator[None]:
    """Sets DISPLAY to a new X server with a window manager, so the user's own desktop is left alone."""
    install_debian_packages("xvfb", "openbox", "xdotool", "imagemagick", "x11-utils")
    for name in ("WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORM"):
        os.environ.pop(name, None)
    # It takes the first free display, unless one is asked for.
    chosen = os.environ.get("BOARDGAMES_PROOF_DISPLAY", "").split()
    options = (
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1920x1200x24",
        "-dpi",
        "96",
        "-nolisten",
        "tcp",
        "-noreset",
    )
    with running("Xvfb", *chosen, *options) as server:
        assert server.stdout
        number = server.stdout.readline().decode().strip()
        if not number:
            raise Failure("The virtual X server did not start.")
        os.environ["DISPLAY"] = f":{number}"
        with running("openbox", "--sm-disable"):
            wait_for(
                "the window manager", lambda: "#" in output("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")
            )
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
