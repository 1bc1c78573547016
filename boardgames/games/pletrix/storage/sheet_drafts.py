"""Sheets that are still being drawn. They are written as any sheet is, but may break any rule."""

import uuid
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import MAX_NAME, document, json_bytes, whole_number
from boardgames.games.pletrix.engine import sheet_file
from boardgames.games.pletrix.engine.cells import MAX_SIDE, mask_of, picture
from boardgames.games.pletrix.engine.figures import MAX_CELLS
from boardgames.games.pletrix.engine.sheet import C, D, Sheet
from boardgames.games.pletrix.engine.sheet_checks import C_CELLS
from boardgames.games.pletrix.engine.sheet_file import (
    sheet_from_json,
    sheet_to_json,
    unfinished_sheet_from_json,
)
from boardgames.games.pletrix.engine.sheet_notation import column_letters, read_cells
from boardgames.language import Text
from boardgames.storage.atomic import remove_temporary_files, why_not_written, write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader

FORMAT = "boardgames-pletrix-draft"
VERSION = 2

_DAMAGED = Text("The file is damaged.")
_FACE = mask_of((x, y) for x in range(MAX_CELLS) for y in range(MAX_CELLS))


@dataclass(frozen=True)
class Draft:
    sheet: Sheet
    original: Sheet | None = None  # The sheet that it began as, or was last kept as.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


class SheetDrafts:
    def __init__(self, folders: Folders) -> None:
        self._folder = folders.drafts
        self._reader = Reader(folders)

    def newest_first(self) -> list[Draft]:
        found = []
        remove_temporary_files(self._folder)
        with suppress(OSError):
            for path in self._folder.glob("*.json"):
                with suppress(GameError, OSError):  # The reader keeps a notice.
                    sheet, original = self._reader.read(path, _from_json)
                    found.append((path.stat().st_mtime_ns, Draft(sheet, original, path.stem)))
        return [draft for _, draft in sorted(found, key=lambda entry: -entry[0])]

    def write(self, draft: Draft) -> None:
        """Raises a GameError if it can't be kept."""
        try:
            write_atomically(self._path(draft), json_bytes(_to_json(draft)), briefly=True)
        except OSError as error:
            raise GameError(Text("The draft can't be saved. {cause}", cause=why_not_written(error))) from None

    def remove(self, draft: Draft) -> None:
        with suppress(OSError):
            self._path(draft).unlink()

    def take_notices(self) -> list[Text]:
        return self._reader.take_notices()

    def _path(self, draft: Draft) -> Path:
        return self._folder / f"{draft.id}.json"


def _to_json(draft: Draft) -> dict[str, Any]:
    original = draft.original and sheet_to_json(draft.original)
    return {"format": FORMAT, "version": VERSION, "sheet": sheet_to_json(draft.sheet), "original": original}


def _from_json(value: object) -> tuple[Sheet, Sheet | None]:
    top = document(value, FORMAT, VERSION, _DAMAGED)
    try:
        written = top["sheet"] if "sheet" in top else _sheet_of_version_1(top)
        # The name may be half typed, so it keeps its spaces.
        sheet = replace(unfinished_sheet_from_json(written), name=str(written["name"])[:MAX_NAME])
    except (AttributeError, KeyError, TypeError):
        raise BadFile(_DAMAGED) from None
    if not _fits_the_editor(sheet):
        raise BadFile(_DAMAGED)
    return sheet, sheet_from_json(top["original"]) if top.get("original") else None


def _fits_the_editor(sheet: Sheet) -> bool:
    dice = [sheet.die, *(die for panel in sheet.panels for die in panel.dice)]
    keys = (None, *range(len(sheet.panels[D].highlights)))
    return (
        sheet.panels[C].cells == C_CELLS
        and all(len(die) == 6 and not any(face & ~_FACE for face in die) for die in dice)
        and all(each.cells and each.key in keys for panel in sheet.panels for each in panel.highlights)
        and all(each.cells and each.columns.stop <= MAX_SIDE for p in sheet.panels for each in p.sections)
    )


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
