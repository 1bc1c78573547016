"""Keeps the scores of games from the first release, which ignored the spaces in a sheet's shapes."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from boardgames.engine.game import BadFile, GameError, Result
from boardgames.engine.record import Record
from boardgames.engine.session import replay
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json, sheet_to_json


def upgrade(record: Record) -> Record:
    """Where the spaces matter, the moves tell which sheet is meant, and it is written without them."""
    with suppress(BadFile):
        typed = record.options.get("sheet")
        if not _may_hold_spaces(typed):
            return record
        sheets = sheet_from_json(typed), sheet_from_json(typed, spaces_are_gaps=False)
        if sheets[0] != sheets[1]:
            gapped, squeezed = (
                replace(record, options={**record.options, "sheet": sheet_to_json(each)}) for each in sheets
            )
            old, new = _result(squeezed), _result(gapped)
            # A game that the app has stored keeps its score, even where both sheets allow its moves.
            return squeezed if old and (not new or (record.id and record.moves and old != new)) else gapped
    return record


def _may_hold_spaces(sheet: object) -> bool:
    """Quick, and false for the sheets that the app writes. JSON escapes every space but the plain one."""
    if not isinstance(sheet, Mapping):
        return False
    text = json.dumps([part for key, part in sheet.items() if key != "name"], separators=(",", ":"))
    return " " in text or "\\" in text


def _result(record: Record) -> Result | None:
    with suppress(GameError):
        return replay(record)[-1].result()
    return None
