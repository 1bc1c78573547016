"""Writes a file at a place that somebody has chosen, outside the app's own folder."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from boardgames.engine.game import GameError
from boardgames.language import Text
from boardgames.storage.atomic import replacing, why_not_written


def write_chosen_file(path: Path, data: bytes) -> None:
    with chosen_file(path) as file:
        file.write(data)


@contextmanager
def chosen_file(path: Path) -> Iterator[BinaryIO]:
    """Raises a GameError that names the cause, and then any file of that name is as it was."""
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as device:  # A pipe or a device is written to, never replaced.
                yield device
            return
        target = Path(os.path.realpath(path))
        target.parent.stat()  # A missing folder is more likely mistyped than wanted.
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "")
        with replacing(target) as file:
            yield file
    except OSError as error:
        name = "".join(c if c.isprintable() else " " for c in str(path))
        raise GameError(
            Text("{file} wasn't written. {cause}", file=name, cause=why_not_written(error))
        ) from None
