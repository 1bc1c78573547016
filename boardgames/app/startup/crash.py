"""Logs unexpected exceptions, and lets the window save the game and tell the player."""

import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from boardgames import __version__
from boardgames.storage.folders import Folders

LOGS_KEPT = 20
MAX_REPORTS = 100
# An error in a paint event comes again with every frame. It is logged once, and told now and then.
QUIET_SECONDS = 30.0


def install_crash_handler(folders: Folders, on_crash: Callable[[Path | None], None]) -> None:
    """PySide hands exceptions in slots and event handlers to the same hook, and then carries on.

    `on_crash` gets the log's path, or None if no log could be written. It runs on the main thread only.
    """
    handler = _CrashHandler(folders, on_crash)
    sys.excepthook = handler.handle
    threading.excepthook = lambda hook: handler.handle(hook.exc_type, hook.exc_value, hook.exc_traceback)


class _CrashHandler:
    def __init__(self, folders: Folders, on_crash: Callable[[Path | None], None]) -> None:
        self._folders = folders
        self._on_crash = on_crash
        self._log: Path | None = None
        self._places: set[object] = set()
        self._quiet_until = float("-inf")

    def handle(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if issubclass(kind, KeyboardInterrupt | SystemExit):
            return
        place = (kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace)))
        if place not in self._places and len(self._places) < MAX_REPORTS:
            self._places.add(place)
            self._write("".join(traceback.format_exception(kind, error, trace)))
        if time.monotonic() < self._quiet_until or threading.current_thread() is not threading.main_thread():
            return
        self._quiet_until = float("inf")  # The callback may show a dialog, which runs more events.
        try:
            self._on_crash(self._log)
        except Exception:
            self._write(traceback.format_exc())
        finally:
            self._quiet_until = time.monotonic() + QUIET_SECONDS

    def _write(self, details: str) -> None:
        import platform  # Imported late, like tempfile, to keep them out of every launch.
        import tempfile

        now = datetime.now().astimezone()
        system = f"Python {platform.python_version()}, {platform.platform()}"
        report = f"{now.isoformat(timespec='seconds')} Boardgames {__version__}, {system}\n{details}\n"
        # A windowed build has no standard error.
        with suppress(AttributeError, OSError, ValueError):
            sys.stderr.write(details)
        name = f"boardgames-error-{now:%Y%m%d-%H%M%S}.log"
        for folder in (self._folders.logs, None):
            with suppress(OSError):
                log = self._log or (folder or Path(tempfile.gettempdir())) / name
                log.parent.mkdir(parents=True, exist_ok=True)
                with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                    file.write(report)
                self._log = log
                break
        with suppress(OSError):
            for old in sorted(self._folders.logs.glob("boardgames-error-*.log"))[:-LOGS_KEPT]:
                old.unlink()
