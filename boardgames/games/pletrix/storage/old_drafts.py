"""Earlier releases kept each draft as a file of its own format."""

from typing import Any

from boardgames.engine.game import BadFile
from boardgames.engine.json_file import document, whole_number
from boardgames.games.pletrix.engine import sheet_file
from boardgames.games.pletrix.engine.cells import MAX_SIDE, picture
from boardgames.games.pletrix.engine.sheet_notation import column_letters, read_cells
from boardgames.games.pletrix.storage.sheet_drafts import DAMAGED, KIND, sheets_of
from boardgames.storage.changes import Change

FORMAT = "boardgames-pletrix-draft"
VERSION = 2


def as_change(stem: str, modified: float, value: object) -> Change:
    """Raises a GameError."""
    top = document(value, FORMAT, VERSION, DAMAGED)
    try:
        sheet = top["sheet"] if "sheet" in top else _sheet_of_version_1(top)
    except (AttributeError, KeyError, TypeError):
        raise BadFile(DAMAGED) from None
    sheets_of(draft := {"sheet": sheet, "original": top.get("original")})
    return Change(KIND, stem, draft, at=int(modified))


def _sheet_of_version_1(top: dict[str, Any]) -> dict[str, Any]:
    """It named the cells of each shape, and gave each section's width."""

    def drawn(names: str) -> list[str]:
        return picture(sum({cell for name in names.split() for cell in read_cells(name)}))

    def panel(old: dict[str, Any]) -> dict[str, Any]:
        sections, columns = [], range(0)
        for each in old["sections"]:
            width = whole_number(each["columns"], "columns", 1, MAX_SIDE - columns.stop)
            columns = range(columns.stop, columns.stop + width)
            sections.append({**each, "columns": column_letters(columns)})
        return old | {
            "cells": drawn(old["cells"]),
            "start": old["start"].split(),
            "dice": [list(map(drawn, die)) for die in old["dice"]],
            "figures": [{**each, "cells": each["cells"].split()} for each in old["figures"]],
            "sections": sections,
        }

    return {
        "format": sheet_file.FORMAT,
        "version": 1,
        "name": top["name"],
        "die": list(map(drawn, top["die"])),
        "panels": {letter: panel(old) for letter, old in top["panels"].items()},
    }
