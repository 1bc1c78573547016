"""The Pletrix sheets that a player has imported, drawn or kept, each kept as a sheet file."""

import itertools
import json
import math
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from boardgames.engine.game import GameError
from boardgames.engine.json_file import MAX_NAME, parse_json, read_json, word
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import (
    CheckedSheet,
    check_sheet_json,
    sheet_from_json,
    sheet_to_json,
)
from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_as, shipped_named
from boardgames.household.kinds import REMOVED
from boardgames.language import Text
from boardgames.storage.file_names import checksum, has_suffix
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader

# A list of cell names, spread over several lines. Strings can't hold a line break, so none is touched.
_CELL_LIST = re.compile(r'\[\n(?: *"[a-z][0-9]+",?\n)+ *\]')


def read_own_sheet(path: Path) -> CheckedSheet:
    """A generated sheet that somebody has edited loses its code, which would give the unedited one."""
    return _own_sheet(read_json(path))


def stored_bytes(value: object) -> tuple[bytes, Sequence[Text]]:
    """What the shelf keeps for a sheet file's JSON, and any warnings. Raises a GameError."""
    sheet, warnings = _own_sheet(value)
    return sheet_bytes(sheet), [problem.message for problem in warnings]


def _own_sheet(value: object) -> CheckedSheet:
    sheet, warnings = check_sheet_json(value)
    with suppress(GameError):
        if sheet.code and generate_sheet(sheet.code).panels == sheet.panels:
            return CheckedSheet(sheet, warnings)
    return CheckedSheet(replace(sheet, code=None), warnings)


def sheet_bytes(sheet: Sheet) -> bytes:
    """Laid out for editing by hand: pictures keep one row to a line."""
    text = json.dumps(sheet_to_json(sheet), indent=2, ensure_ascii=False)
    text = _CELL_LIST.sub(lambda cells: json.dumps(json.loads(cells[0])), text)
    return (text + "\n").encode("utf-8", "replace")


class SheetShelf:
    def __init__(self, folders: Folders) -> None:
        self._folder, self._records, self._changes = folders.root / "sheets", folders.files, folders.changes
        self._reader = Reader(folders)

    def sheets(self) -> list[Sheet]:
        """Those that ship, then the player's own."""
        return [*(each.sheet for each in SHIPPED), *self.own()]

    def own(self) -> list[Sheet]:
        """From the oldest."""
        return [sheet for sheet in dict.fromkeys(self._files().values()) if not shipped_as(sheet)]

    def named(self, name: str) -> Sheet | None:
        """The player's own sheet of that name. Generated sheets are told apart by their codes instead."""
        return next((each for each in self.own() if not each.code and word(each.name) == word(name)), None)

    def with_code(self, code: str | None) -> Sheet | None:
        """The generated sheet, under whatever name it was kept."""
        return next((each for each in self.own() if code and each.code == code), None)

    def free_name(self, name: str, also_taken: Iterable[str] = ()) -> str:
        """The name, or if a sheet has it already, "Name 2", "Name 3" and so on."""
        taken = {word(each.name) for each in self.own() if not each.code} | set(map(word, also_taken))
        stem = re.sub(r" [0-9]{1,2}$", "", name)[: MAX_NAME - 5]
        names = itertools.chain([name], (f"{stem} {number}".strip() for number in itertools.count(2)))
        return next(each for each in names if word(each) not in taken and not shipped_named(each))

    def add(self, sheet: Sheet) -> None:
        if not shipped_as(sheet) and sheet not in self.own():
            self._write(sheet)

    def replace(self, old: Sheet, new: Sheet) -> None:
        """The new sheet takes the old one's place in the list."""
        if old == new:
            return
        files = self._files()
        if not shipped_as(new) and new not in files.values():
            written = self._write(new)
            with suppress(OSError, StopIteration):
                age = next(path for path, kept in files.items() if kept == old).stat().st_mtime_ns
                os.utime(written, ns=(age, age))
        self.remove(old)

    def remove(self, sheet: Sheet) -> None:
        """Saved games hold their own copy of a sheet, so they don't mind."""
        self._changes.set(REMOVED, self._key(sheet), sheet_to_json(sheet))
        self._files()

    def take_notices(self) -> list[Text]:
        return self._reader.take_notices()

    def _key(self, sheet: Sheet) -> str:
        return f"{self._folder.name}/{checksum(sheet_bytes(sheet))}.json"

    def _write(self, sheet: Sheet) -> Path:
        path = self._folder.parent / (key := self._key(sheet))
        if self._changes.get(REMOVED, key) is not None:
            self._changes.set(REMOVED, key, None)
        self._records.write(path, sheet_bytes(sheet))
        return path

    def _files(self) -> dict[Path, Sheet]:
        """A removed sheet's file goes once nothing waits to be saved, such as what replaces it."""
        found = []
        self._reader.bring_back_whole(".json", lambda data: sheet_from_json(parse_json(data)), self._folder)
        names = self._records.listing(self._folder).names()
        for path in [self._folder / name for name in names if has_suffix(name, ".json")]:
            with suppress(GameError):  # The reader keeps a notice.
                sheet = self._reader.read(path, sheet_from_json)
                if self._changes.get(REMOVED, self._key(sheet)) is None:
                    found.append((_age(path), path, sheet))
                elif not self._records.unsaved:
                    self._records.remove(path)
        return {path: sheet for _, path, sheet in sorted(found, key=lambda entry: entry[:2])}


def _age(path: Path) -> float:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return math.inf
