"""Sheets that are still being drawn. They may break any rule, so they have a format of their own."""

import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import MAX_NAME, document, fields, items, json_bytes, whole_number
from boardgames.games.pletrix.engine.cells import MAX_SIDE, bits, cell_names, column_mask, mask_of, parse_cell
from boardgames.games.pletrix.engine.figures import MAX_CELLS
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus, C, D, Die, Highlight, Panel, Section, Sheet
from boardgames.games.pletrix.engine.sheet_checks import C_CELLS, MAX_POINTS
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json, sheet_to_json
from boardgames.language import Text
from boardgames.storage.atomic import remove_temporary_files, why_not_written, write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader

FORMAT = "boardgames-pletrix-draft"
VERSION = 1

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
    def names(mask: int) -> str:
        return " ".join(cell_names(mask))

    sheet = draft.sheet
    panels = {
        panel.letter: {
            "cells": names(panel.cells),
            "start": names(panel.start),
            "dice": [list(map(names, die)) for die in panel.dice],
            "bonus": {names(cell): bonus.value for cell, bonus in panel.bonuses},
            "figures": [{"cells": names(each.cells), "key": each.key} for each in panel.highlights],
            "stars": {names(cell): value for cell, value in panel.stars},
            "sections": [{"columns": len(each.columns), "points": each.points} for each in panel.sections],
        }
        for panel in sheet.panels
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": sheet.name,
        "die": list(map(names, sheet.die)),
        "panels": panels,
        "original": draft.original and sheet_to_json(draft.original),
    }


def _from_json(value: object) -> tuple[Sheet, Sheet | None]:
    top = document(value, FORMAT, VERSION, _DAMAGED)
    try:
        entries = fields(top["panels"], "panels")
        panels = tuple(_panel(n, fields(entries[each.lower()], each)) for n, each in enumerate(LETTERS))
        sheet = Sheet(str(top["name"])[:MAX_NAME], _die(top["die"]), panels)
    except (KeyError, TypeError, ValueError):
        raise BadFile(_DAMAGED) from None
    keys = (None, *range(len(panels[D].highlights)))
    if panels[C].cells != C_CELLS or any(h.key not in keys for panel in panels for h in panel.highlights):
        raise BadFile(_DAMAGED)
    return sheet, sheet_from_json(top["original"]) if top.get("original") else None


def _panel(index: int, entry: dict[str, Any]) -> Panel:
    def by_cell(key: str) -> list[tuple[int, Any]]:
        return [(cell, each) for name, each in fields(entry[key], key).items() for cell in bits(_mask(name))]

    cells, (first, second) = _mask(entry["cells"]), map(_die, entry["dice"])
    sections, columns = [], range(0)
    for each in items(entry["sections"], "sections"):
        width = whole_number(each["columns"], "columns", 1, MAX_SIDE - columns.stop)
        columns = range(columns.stop, columns.stop + width)
        inside = cells & sum(map(column_mask, columns))
        if not inside:
            raise BadFile(_DAMAGED)
        sections.append(Section(inside, columns, whole_number(each["points"], "points", 0, MAX_POINTS)))
    figures = [(_mask(each["cells"]), each["key"]) for each in items(entry["figures"], "figures")]
    return Panel(
        index,
        cells,
        _mask(entry["start"]),
        (first, second),
        tuple((cell, Bonus(kind)) for cell, kind in by_cell("bonus")),
        tuple(Highlight(mask, None if key is None else int(key)) for mask, key in figures if mask),
        tuple((cell, whole_number(value, "stars", 0, MAX_POINTS)) for cell, value in by_cell("stars")),
        tuple(sections),
    )


def _die(value: object) -> Die:
    faces = tuple(map(_mask, items(value, "die")))
    if len(faces) != 6 or any(face & ~_FACE for face in faces):
        raise BadFile(_DAMAGED)
    return faces


def _mask(names: object) -> int:
    cells = {parse_cell(name) or 0 for name in str(names).split()}
    if 0 in cells:
        raise BadFile(_DAMAGED)
    return sum(cells)
