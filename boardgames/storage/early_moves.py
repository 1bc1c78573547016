"""Keeps moves that were made ahead of their turn, which stay out of the saved game until it comes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from boardgames.engine.game import GameError
from boardgames.engine.json_file import document, fields, items, json_bytes, read_json
from boardgames.engine.record import Record
from boardgames.language import Text
from boardgames.storage.atomic import write_atomically
from boardgames.storage.entry import fingerprint
from boardgames.storage.file_names import stored_id
from boardgames.storage.folders import Folders

FORMAT = "boardgames-early-moves"
VERSION = 1


class EarlyMoveFiles:
    """One small file for a game, which exists only while somebody is ahead."""

    def __init__(self, folders: Folders) -> None:
        self._folder = folders.early_moves

    def read(self, record: Record, since: int) -> dict[int, list[str]]:
        """By seat. Only moves that were made after the same first `since` moves of this game count."""
        with suppress(GameError, ValueError):
            top = document(read_json(self._path(record)), FORMAT, VERSION, Text("The file is damaged."))
            if top.get("after") == _mark(record, since):
                seats = fields(top.get("seats"), "seats")
                return {int(seat): list(map(str, items(seats[seat], "moves"))) for seat in seats}
        return {}

    def write(self, record: Record, since: int, moves: Mapping[int, Sequence[str]]) -> None:
        """Raises OSError."""
        if not moves:
            self._path(record).unlink(missing_ok=True)
            return
        seats = {str(seat): list(each) for seat, each in moves.items()}
        top = {"format": FORMAT, "version": VERSION, "after": _mark(record, since), "seats": seats}
        write_atomically(self._path(record), json_bytes(top))

    def _path(self, record: Record) -> Path:
        return self._folder / f"{stored_id(record.id or '')}.json"


def _mark(record: Record, since: int) -> str:
    return fingerprint(replace(record, moves=record.moves[:since]))
