"""Leaves a trace in logs/ if the process dies outright, where no Python handler can run."""

import atexit
import faulthandler
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from boardgames import __version__
from boardgames.storage.folders import Folders
from boardgames.storage.locks import Lock

_RUNNING = "running-"


def start_tracing(folders: Folders) -> None:
    """A dying process can't open a file, so an empty one stands ready until the app ends in good order."""
    name = f"{_RUNNING}{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}-{__version__}.log"
    lock = Lock(folders.locks / name)
    with suppress(OSError):
        lock.acquire()
        folders.logs.mkdir(parents=True, exist_ok=True)
        file = (folders.logs / name).open("wb")
        faulthandler.enable(file)
        atexit.register(_stop_tracing, file, lock)


def _stop_tracing(file: BinaryIO, lock: Lock) -> None:
    faulthandler.disable()
    file.close()
    with suppress(OSError):
        Path(file.name).unlink()
    lock.release()


def take_last_trace(folders: Folders) -> Path | None:
    """Files the traces of copies that have died among the error logs, and gives the latest of them."""
    latest = None
    for path in sorted(folders.logs.glob(f"{_RUNNING}*.log")):
        lock = Lock(folders.locks / path.name)
        with suppress(OSError):
            if not lock.acquire():  # That copy is still running.
                continue
            if path.stat().st_size:
                latest = path.replace(path.with_name(path.name.replace(_RUNNING, "boardgames-error-")))
            else:  # It was ended from outside, as at logging out.
                path.unlink()
        lock.release()
    return latest
