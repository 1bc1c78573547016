"""Writes a file at a place that somebody has chosen, outside the app's own folder."""

import errno
import os
from pathlib import Path

from boardgames.engine.game import GameError
from boardgames.language import Text
from boardgames.storage.atomic import why_not_written, write_atomically


def write_chosen_file(path: Path, data: bytes) -> None:
    """Raises a GameError that names the cause, and then any file of that name is as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device is written to, never replaced.
            return
        target = Path(os.path.realpath(path))
        target.parent.stat()  # A missing folder is more likely mistyped than wanted.
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "")
        write_atomically(target, data)
    except OSError as error:
        name = "".join(c if c.isprintable() else " " for c in str(path))
        raise GameError(
            Text("{file} wasn't written. {cause}", file=name, cause=why_not_written(error))
        ) from None
