"""Makes a game's file ready to be stored, wherever it comes from."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from boardgames.engine.json_file import fields, json_bytes, parse_json, word
from boardgames.engine.record import MAX_MOVES, SUFFIX, Record, record_as_written, record_to_json, version_of
from boardgames.storage import versions
from boardgames.storage.entry import Entry, entry_of, fingerprint
from boardgames.storage.file_names import file_name, stored_id
from boardgames.storage.reader import HEADROOM, MAX_STORED_BYTES
from boardgames.storage.versions import Version

Seating = Callable[[Record], Record]  # Says who the people without ids are, in a file from outside.


class GameFile(NamedTuple):
    name: str
    data: bytes
    top: Any  # Its JSON.
    record: Record  # As it is written, apart from the id.

    def entry(self, with_facts: bool = True) -> Entry:
        """Raises a GameError."""
        return entry_of(self.record, self.top.get("summary"), with_facts)

    def version(self, over: bool) -> Version:
        return Version.of(self.record, over, self.top)


def identified(record: Record) -> Record:
    """A file without an id is known by what it holds, so that it counts once however often it comes."""
    return replace(record, id=stored_id(record.id or f"{fingerprint(record)} {record.started}"))


def admitted(data: bytes, modified: float, seating: Seating | None = None) -> GameFile:
    """Raises a GameError. An id or a date that is missing is written in, the date from `modified`."""
    top = parse_json(data, MAX_STORED_BYTES)
    written = record_as_written(top, HEADROOM * MAX_MOVES, or_tally=True)
    record, added = identified(written), dict[str, Any]()
    if not written.id:
        added["id"] = record.id
    if not (record.updated or record.started):
        moment = datetime.fromtimestamp(min(max(modified, 366 * 86_400), 2**32), UTC)
        record = replace(record, updated=moment.isoformat(timespec="seconds"))
        added["updated"] = record.updated
    # An older release that shares the records would ignore a head start typed into a file of version 1.
    if version_of(record) > 1 and fields(top, "format")["version"] != version_of(record):
        added["version"] = version_of(record)
    if seating and (seated := seating(record)).players != record.players:
        record = seated
        lineage = Version.of(record, False, top).followed_by(record, False).lineage()
        added |= {"players": record_to_json(record)["players"], versions.KEY: lineage}
    if added:
        top = {key: value for key, value in top.items() if word(key) not in added} | added
        data = json_bytes(top)
    return GameFile(file_name(record.id or "", data, SUFFIX), data, top, record)
