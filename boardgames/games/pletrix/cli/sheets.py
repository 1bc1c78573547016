"""Finds the sheet that a command line names."""

from pathlib import Path

from boardgames.cli.inputs import naming, warn
from boardgames.engine.codes import new_code
from boardgames.engine.game import GameError, excerpt
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_named
from boardgames.games.pletrix.storage.sheet_shelf import read_own_sheet
from boardgames.language import Text
from boardgames.storage.reader import exists


def chosen_sheet(given: str) -> Sheet:
    """A file, or else the name of a sheet that ships."""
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


def coded_sheet(given: str) -> Sheet:
    """By its code, or a fresh one for "new" or a difficulty."""
    if level := [each for each in Difficulty if each.name == given.upper()]:
        return generate_sheet(new_sheet_code(*level))
    return generate_sheet(new_code() if given.lower() == "new" else given)
