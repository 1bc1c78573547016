"""The Pletrix sheets that a player has imported or generated, each kept as a sheet file."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from boardgames.engine.game import GameError
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.sheet import Sheet
from boardgames.engine.pletrix.sheet_file import orbit, read_sheet, sheet_from_json, sheet_to_json
from boardgames.language import Text
from boardgames.storage.atomic import why_not_written, write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader

# A list of cell names, spread over several lines. Strings can't hold a line break, so none is touched.
_CELL_LIST = re.compile(r'\[\n(?: *"[a-z][0-9]+",?\n)+ *\]')


def read_own_sheet(path: Path) -> Sheet:
    """A generated sheet that somebody has edited loses its code, which would give the unedited one."""
    sheet = read_sheet(path)
    with suppress(GameError):
        if sheet.code and generate_sheet(sheet.code).panels == sheet.panels:
            return sheet
    return replace(sheet, code=None)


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
        """Orbit, then the others from the oldest."""
        return list(dict.fromkeys([orbit(), *self._files().values()]))

    def add(self, sheet: Sheet) -> None:
        """Raises a GameError if it can't be kept."""
        if sheet in self.sheets():
            return
        data = sheet_bytes(sheet)
        try:
            write_atomically(self._folder / f"{hashlib.sha256(data).hexdigest()[:16]}.json", data)
        except OSError as error:
            raise GameError(Text("The sheet can't be kept. {cause}", cause=why_not_written(error))) from None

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

    def _files(self) -> dict[Path, Sheet]:
        found = []
        with suppress(OSError):
            for path in self._folder.glob("*.json"):
                with suppress(GameError, OSError):  # The reader keeps a notice.
                    found.append((path.stat().st_mtime_ns, path, self._reader.read(path, sheet_from_json)))
        return {path: sheet for _, path, sheet in sorted(found, key=lambda entry: entry[:2])}
