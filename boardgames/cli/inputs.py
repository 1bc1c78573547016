"""Reads the files that a command is given, and prints their warnings."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boardgames.engine.game import GameError, excerpt
from boardgames.engine.pletrix.sheet import Sheet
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
    from boardgames.engine.pletrix.shipped import SHIPPED, shipped_named
    from boardgames.storage.reader import exists
    from boardgames.storage.sheet_shelf import read_own_sheet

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
