"""The `boardgames` program: opens the window, or runs a command that needs none."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from boardgames import THREAD_VARIABLES, WORKER_VARIABLE


def main(arguments: Sequence[str] | None = None) -> int:
    _fill_closed_streams()
    # The window starts its child processes by running this same program again.
    if os.environ.get(WORKER_VARIABLE) == "sound":
        from boardgames.sound.process import serve as play_sounds

        play_sounds()
    if os.environ.get(WORKER_VARIABLE) == "records":
        from boardgames.household.transfer.job import serve as transfer_records

        transfer_records()
    if os.environ.get(WORKER_VARIABLE) == "study":
        _lower_priority()
    if os.environ.get(WORKER_VARIABLE):
        from boardgames.ai.worker import serve

        serve()
    # Thinking times are stated for one core, and small matrices gain nothing from more.
    os.environ.update(dict.fromkeys(THREAD_VARIABLES, "1"))
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words:  # A double click, which shouldn't wait for a parser.
        from boardgames.app.startup.launch import launch

        return launch(None)

    from boardgames.cli.arguments import run

    return run(words)


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS

        windll.kernel32.SetPriorityClass(c_void_p(-1), BELOW_NORMAL_PRIORITY_CLASS)  # -1 is this process.
    else:
        os.nice(10)


def _fill_closed_streams() -> None:
    """Else the next file opened, perhaps a game, would take a stream's number and get its messages."""
    if sys.platform != "win32":
        with suppress(OSError):
            while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
                os.set_inheritable(descriptor, True)
            os.close(descriptor)
