"""Starts the window."""

import builtins
import gc
import os
import sys
from pathlib import Path

from boardgames.app.startup.system_libraries import missing_libraries_message
from boardgames.language import speaking


def launch(file: Path | None) -> int:
    # Qt aborts without its libraries, so this must be settled before anything imports it.
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    with speaking("ko" if locale.startswith("ko") else "en"):
        message = missing_libraries_message(window=True)
    if message:
        print(message, file=sys.stderr)
        return 1

    # Collecting garbage during the imports finds none. The window turns it on after its first paint.
    gc.disable()
    # PySide inspects the source of every later import for `__feature__`, which is slow, and unused here.
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain_import
    from boardgames.app.startup.application import run

    return run(file)
