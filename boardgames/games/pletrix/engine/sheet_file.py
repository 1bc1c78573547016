"""Reads and writes sheet files. docs/reference/sheet-files.md describes the format."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from boardgames.assets import resource_path
from boardgames.engine.game import BadFile
from boardgames.engine.json_file import document, read_json, sentences
from boardgames.games.pletrix.engine import cells
from boardgames.games.pletrix.engine.sheet import Panel, Sheet
from boardgames.games.pletrix.engine.sheet_checks import Problem, check_sheet, in_panel_order
from boardgames.games.pletrix.engine.sheet_notation import column_letters
from boardgames.games.pletrix.engine.sheet_reader import SheetReader
from boardgames.language import Text

FORMAT = "boardgames-pletrix-sheet"
VERSION = 1


class BadSheet(BadFile):
    """`problems` has the warnings too, since a misspelt key is often the cause of an error."""

    def __init__(self, reason: Text, problems: Sequence[Problem] = ()) -> None:
        super().__init__(reason)
        self.problems = problems


class CheckedSheet(NamedTuple):
    sheet: Sheet
    warnings: list[Problem]


@cache
def orbit() -> Sheet:
    return read_sheet(resource_path("sheets", "orbit.json"))


def read_sheet(path: Path) -> Sheet:
    return sheet_from_json(read_json(path))


def sheet_from_json(value: object, spaces_are_gaps: bool = True) -> Sheet:
    """Raises a BadFile that names every problem. The first release ignored all spaces in a shape."""
    reader = _reader(value, spaces_are_gaps)
    return reader.sheet if reader.is_playable else _checked(reader).sheet


def check_sheet_json(value: object) -> CheckedSheet:
    """Like `sheet_from_json`, with the warnings, which take longer to find."""
    return _checked(_reader(value, spaces_are_gaps=True))


def unfinished_sheet_from_json(value: object) -> Sheet:
    """A sheet that may break any rule. Raises a BadFile only for what can't be read."""
    reader = SheetReader(_top(value), is_draft=True)
    if errors := [problem.message for problem in reader.problems if not problem.is_warning]:
        raise BadFile(sentences(errors))
    return reader.sheet


def _top(value: object) -> dict[str, Any]:
    return document(value, FORMAT, VERSION, Text("The file isn't a Pletrix sheet."))


def _reader(value: object, spaces_are_gaps: bool) -> SheetReader:
    top = _top(value)
    reader = SheetReader(top, spaces_are_gaps)
    if not reader.is_playable and (unspaced := SheetReader(top, spaces_are_gaps=False)).is_playable:
        warning = Text("The spaces in its shapes are ignored, since it makes no sense with them as gaps.")
        unspaced.problems.append(Problem(warning, is_warning=True))
        return unspaced
    return reader


def _checked(reader: SheetReader) -> CheckedSheet:
    problems = in_panel_order([*reader.problems, *filter(reader.is_news, check_sheet(reader.sheet))])
    if all(problem.is_warning for problem in problems):
        return CheckedSheet(reader.sheet, problems)
    raise BadSheet(sentences([problem.message for problem in problems]), problems)


def sheet_to_json(sheet: Sheet) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": sheet.name,
        **({"code": sheet.code} if sheet.code else {}),
        "die": [cells.picture(face) for face in sheet.die],
        "panels": {panel.letter: _panel_to_json(panel, sheet) for panel in sheet.panels},
    }


def options_for(sheet: Sheet) -> dict[str, Any]:
    """Of a game on this sheet."""
    return {} if sheet == orbit() else {"sheet": sheet_to_json(sheet)}


def _panel_to_json(panel: Panel, sheet: Sheet) -> dict[str, Any]:
    own_dice = () if panel.dice == (sheet.die, sheet.die) else panel.dice
    entry = {
        "colour": sheet.colours[panel.index],
        "cells": cells.picture(panel.cells),
        "start": cells.cell_names(panel.start),
        "dice": [[cells.picture(face) for face in faces] for faces in own_dice],
        "bonus": {cells.cell_names(cell)[0]: kind.value for cell, kind in panel.bonuses},
        "stars": {cells.cell_names(cell)[0]: value for cell, value in panel.stars},
        "sections": [{"columns": column_letters(s.columns), "points": s.points} for s in panel.sections],
        "figures": [
            {"cells": cells.cell_names(h.cells), **({} if h.key is None else {"key": h.key})}
            for h in panel.highlights
        ],
    }
    return {key: value for key, value in entry.items() if value}
