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
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.language import Text, tr


def warn(warning: object) -> None:
    print("boardgames:", tr("Warning: {warning}", warning=warning), file=sys.stderr)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        reason = Text("{file} can't be used. {reason}", file=excerpt(path.name), reason=error.reason)
        raise GameError(reason) from None


def chosen_sheet(given: str) -> Sheet:
    """A file, or else the name of a sheet that ships."""
    from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_named
    from boardgames.games.pletrix.storage.sheet_shelf import read_own_sheet
    from boardgames.storage.reader import exists

    path = Path(given)
    if not exists(path) or path.is_dir():
        if shipped := shipped_named(given):
            return shipped.sheet
        if not exists(path) and path.name == given:
            raise GameError(
                Text(
                    "The file “{name}” doesn't exist, and no sheet has that name. These ship: {names}.",
                    name=excerpt(given),
                    names=", ".join(each.key for each in SHIPPED),
                )
            )
    with naming(path):
        sheet, warnings = read_own_sheet(path)
    for warning in warnings:
        warn(warning)
    return sheet


def protect_inputs(args: argparse.Namespace) -> None:
    """Refuses to run if the output, named or redirected, is a file that is read, by whatever name or link."""
    outputs = {_identity(getattr(args, "out", None)), _identity(sys.stdout)} - {None}
    for source in (*(getattr(args, key, None) for key in ("file", "game", "sheet")), sys.stdin):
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
