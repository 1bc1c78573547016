"""Sheets that are still being drawn. They are written as any sheet is, but may break any rule."""

import time
import uuid
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import MAX_NAME
from boardgames.games.pletrix.engine.cells import MAX_SIDE, mask_of
from boardgames.games.pletrix.engine.figures import MAX_CELLS
from boardgames.games.pletrix.engine.sheet import C, D, Sheet
from boardgames.games.pletrix.engine.sheet_checks import C_CELLS
from boardgames.games.pletrix.engine.sheet_file import (
    sheet_from_json,
    sheet_to_json,
    unfinished_sheet_from_json,
)
from boardgames.language import Text
from boardgames.storage.changes import Change, following, joined, new_sitting
from boardgames.storage.folders import Folders

KIND = "pletrix-draft"
DAMAGED = Text("The file is damaged.")

_FACE = mask_of((x, y) for x in range(MAX_CELLS) for y in range(MAX_CELLS))


@dataclass(frozen=True)
class Draft:
    sheet: Sheet
    original: Sheet | None = None  # The sheet that it began as, or was last kept as.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    # It replaces only the version that it was opened as, so two editors never overwrite each other.
    opened_as: Mapping[str, int] = field(default_factory=dict, compare=False)
    sitting: str = field(default_factory=new_sitting, compare=False)

    @property
    def key(self) -> str:
        return self.id.partition("~")[0]


class SheetDrafts:
    def __init__(self, folders: Folders) -> None:
        self._changes = folders.changes

    def newest_first(self) -> list[Draft]:
        """One that was drawn on in two places is listed twice."""
        found = []
        for key, changes in self._changes.all(KIND).items():
            versions: dict[tuple[Sheet, Sheet | None], Change] = {}
            for change in reversed(changes):
                with suppress(GameError):
                    sheets = sheets_of(change.value)
                    same = versions.get(sheets, change)
                    versions[sheets] = same._replace(upto=joined(same.upto, change.upto))
            for number, (sheets, change) in enumerate(versions.items()):
                found.append((change.at, Draft(*sheets, f"{key}~{number}" if number else key, change.upto)))
        return [draft for _, draft in sorted(found, key=lambda each: -each[0])]

    def write(self, draft: Draft) -> None:
        """Never raises."""
        original = draft.original and sheet_to_json(draft.original)
        self._change(draft, {"sheet": sheet_to_json(draft.sheet), "original": original})

    def remove(self, draft: Draft) -> None:
        if any(change.value for change in self._changes.of(KIND, draft.key)):
            self._change(draft, None)

    def _change(self, draft: Draft, value: object) -> None:
        upto = following(draft.opened_as, draft.sitting)
        self._changes.add(Change(KIND, draft.key, value, upto, time.time()))


def sheets_of(value: Any) -> tuple[Sheet, Sheet | None]:
    """A draft's sheet and its original. Raises a GameError."""
    try:
        written = value["sheet"]
        # The name may be half typed, so it keeps its spaces.
        sheet = replace(unfinished_sheet_from_json(written), name=str(written["name"])[:MAX_NAME])
    except (AttributeError, KeyError, TypeError):
        raise BadFile(DAMAGED) from None
    if not _fits_the_editor(sheet):
        raise BadFile(DAMAGED)
    return sheet, sheet_from_json(value["original"]) if value.get("original") else None


def _fits_the_editor(sheet: Sheet) -> bool:
    dice = [sheet.die, *(die for panel in sheet.panels for die in panel.dice)]
    keys = (None, *range(len(sheet.panels[D].highlights)))
    return (
        sheet.panels[C].cells == C_CELLS
        and all(len(die) == 6 and not any(face & ~_FACE for face in die) for die in dice)
        and all(each.cells and each.key in keys for panel in sheet.panels for each in panel.highlights)
        and all(each.cells and each.columns.stop <= MAX_SIDE for p in sheet.panels for each in p.sections)
    )
