"""The Pletrix sheets that a player has imported, drawn or kept, each kept as a sheet file."""

import hashlib
import itertools
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from boardgames.engine.game import GameError
from boardgames.engine.json_file import MAX_NAME, read_json, word
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import (
    CheckedSheet,
    check_sheet_json,
    sheet_from_json,
    sheet_to_json,
)
from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_as, shipped_named
from boardgames.language import Text
from boardgames.storage.atomic import why_not_written, write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader

# A list of cell names, spread over several lines. Strings can't hold a line break, so none is touched.
_CELL_LIST = re.compile(r'\[\n(?: *"[a-z][0-9]+",?\n)+ *\]')


def read_own_sheet(path: Path) -> CheckedSheet:
    """A generated sheet that somebody has edited loses its code, which would give the unedited one."""
    sheet, warnings = check_sheet_json(read_json(path))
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
        self._folder = folders.sheets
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
        """Raises a GameError if it can't be kept."""
        if not shipped_as(sheet) and sheet not in self.own():
            self._write(sheet)

    def replace(self, old: Sheet, new: Sheet) -> None:
        """The new sheet takes the old one's place in the list. The old one goes only once the new is safe."""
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
        try:
            for path, kept in self._files().items():
                if kept == sheet:
                    path.unlink(missing_ok=True)
        except OSError as error:
            reason = Text("The sheet can't be removed. {cause}", cause=why_not_written(error))
            raise GameError(reason) from None

    def take_notices(self) -> list[Text]:
        return self._reader.take_notices()

    def _write(self, sheet: Sheet) -> Path:
        data = sheet_bytes(sheet)
        path = self._folder / f"{hashlib.sha256(data).hexdigest()[:16]}.json"
        try:
            write_atomically(path, data)
        except OSError as error:
            raise GameError(Text("The sheet can't be kept. {cause}", cause=why_not_written(error))) from None
        return path

    def _files(self) -> dict[Path, Sheet]:
        found = []
        self._reader.bring_back_whole(".json", sheet_from_json, self._folder)
        with suppress(OSError):
            for path in self._folder.glob("*.json"):
                with suppress(GameError, OSError):  # The reader keeps a notice.
                    found.append((path.stat().st_mtime_ns, path, self._reader.read(path, sheet_from_json)))
        return {path: sheet for _, path, sheet in sorted(found, key=lambda entry: entry[:2])}
