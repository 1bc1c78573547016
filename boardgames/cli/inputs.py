"""Reads the files that a command is given, and prints their warnings."""

import argparse
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from boardgames.engine.game import GameError, excerpt
from boardgames.language import Text, tr


class InputName(str):
    """The type of an argument that may name a file to read, and may name something else."""


def warn(warning: object) -> None:
    print("boardgames:", tr("Warning: {warning}", warning=warning), file=sys.stderr)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        reason = Text("{file} can't be used. {reason}", file=excerpt(path.name), reason=error.reason)
        raise GameError(reason) from None


def protect_inputs(args: argparse.Namespace) -> None:
    """Refuses to run if the output, named or redirected, is a file that is read, by whatever name or link."""
    outputs = {_identity(getattr(args, "out", None)), _identity(sys.stdout)} - {None}
    named = (each for key, each in vars(args).items() if key != "out" and isinstance(each, Path | InputName))
    for source in (*named, sys.stdin):
        if _identity(source) in outputs:
            raise GameError(
                Text("The output would go into the file that is read. Choose another name for it.")
            )


def _identity(file: str | Path | IO[Any] | None) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        if file:
            status = Path(file).stat() if isinstance(file, str | Path) else os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode):
                return status.st_dev, status.st_ino
    return None
