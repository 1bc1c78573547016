"""A game that is being played or entered. Each save is a new file, which replaces only this one's last.

So two windows or two computers can have the same game open, and neither overwrites the other.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from boardgames.engine.game import GameError
from boardgames.engine.json_file import json_bytes
from boardgames.engine.record import SUFFIX, Record, upgraded
from boardgames.engine.session import Session
from boardgames.storage import deletions, versions
from boardgames.storage.entry import continues, fingerprint, steps, stored_json
from boardgames.storage.file_names import file_name, is_whole, stored_id
from boardgames.storage.game_files import GameFiles, Stored
from boardgames.storage.reader import exists
from boardgames.storage.versions import Version


class OpenGame:
    def __init__(self, files: GameFiles, session: Session[Any]) -> None:
        """It carries on from the stored version that the session continues, if there is one."""
        self.session = session
        self.id = stored_id(session.record.id or "")
        self.in_use = True
        self.is_behind = False  # Whether a stored version has been through this position, and gone on.
        self._files = files
        self._version: Version | None = None
        self._name = ""  # Of that version's file.
        self._saved: Record | None = None
        self._was_deleted = False
        self._find_stored()
        files.in_play[self.id] = fingerprint(session.record)

    def save(self) -> None:
        """Never raises. Playing a game that was deleted brings it back."""
        record, changes = self.session.record, self._files.folders.changes
        if record != self._saved or not self._path():
            self._write()
        key = f"{self.id} {self._files.in_play[self.id]}"
        if deletions.is_deleted(changes, key) or self._was_deleted:
            changes.set(deletions.DELETED, key, False)
            self._files.stored(self.id)
        self._was_deleted = False

    def close(self) -> None:
        self.keep()
        self.in_use = False

    def keep(self) -> None:
        """Writes the game again if its file has gone, as when the folder was deleted or replaced."""
        if self.in_use and self._saved and not self._path():
            self._write()

    def _write(self) -> None:
        record, state, old = self.session.record, self.session.state, self._path()
        folders, top = self._files.folders, stored_json(record, state)
        if self._version is None:
            self._version = Version(record, state.over, 1)
        elif record != self._saved:
            self._version = self._version.followed_by(record, state.over)
        while True:
            data = json_bytes({**top, versions.KEY: self._version.lineage()})
            path = (folders.history if state.over else folders.games) / file_name(self.id, data, SUFFIX)
            if not _is_written_over(path):
                break
            self._version = self._version.followed_by(record, state.over)  # Which gives it another name.
        self._name, self._saved = path.name, record
        self._files.in_play[self.id] = fingerprint(record)
        folders.files.write(path, data, [old] if old else [])

    def _path(self) -> Path | None:
        """Where its last version is. None if that has gone, or somebody has written over it."""
        for path in (folder / self._name for folder in self._files.places if self._name):
            if self._files.folders.files.in_memory(path) is not None:
                return path
            if exists(path):
                return None if _is_written_over(path) else path
        return None

    def _find_stored(self) -> None:
        record = self.session.record
        for stored in sorted(self._files.stored(self.id), key=lambda each: each.entry.moves):
            with suppress(GameError):
                self._compare(record, stored)
        self.is_behind &= self._version is None

    def _compare(self, record: Record, stored: Stored) -> None:
        version = self._files.version(stored.path, stored.entry)
        earlier = version.record
        if not version.saves and not continues(record, earlier):  # A typed file may spell moves otherwise.
            earlier = Session[Any](upgraded(earlier)).record
        position = Version(record, False).path[-1]
        if continues(record, earlier):
            is_same = steps(earlier) == steps(record)
            self.session.record = replace(
                record,
                players=earlier.players,
                started=version.record.started or record.started,
                updated=stored.entry.updated if is_same else record.updated,
                code=version.record.code or record.code,
                pending=record.pending or (earlier.pending if is_same else None),
                held=record.held or (earlier.held if is_same and not record.pending else None),
            ).with_help_for(earlier.helped)
            is_stored = replace(self.session.record, id=self.id) == version.record
            self._saved = self.session.record if is_stored else None
        elif position == version.path[-1]:  # Only a tally's draft differs, and stays until the next entry.
            self._saved = record
        elif version.path[-1] in Version(record, False).path:
            self._saved = None
        else:
            self.is_behind |= position in version.seen
            return
        self._version, self._name, self._was_deleted = version, stored.path.name, stored.deleted


def _is_written_over(path: Path) -> bool:
    try:
        return not is_whole(path.name, path.read_bytes())
    except OSError:
        return False
