"""This computer's preferences. Every change is written at once."""

import copy
import json
from collections.abc import Iterable
from typing import Any, TypeVar, cast

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import document, items, json_bytes
from boardgames.language import Text
from boardgames.storage.atomic import SaveTrouble, remove_temporary_files, write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.locks import briefly_locked
from boardgames.storage.reader import Reader, exists

FORMAT = "boardgames-settings"
VERSION = 1
OLD_NAMES = "people"  # Earlier releases listed the names that were last typed, beside the values.
_REMOVED = object()

T = TypeVar("T")


class Settings:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self._reader = Reader(folders)
        self._values: dict[str, Any] = {}
        # Only what changed here is written over the file, so another running copy's changes survive.
        self._new_values: dict[str, Any] = {}
        self._trouble = SaveTrouble()
        self._notices: list[Text] = []
        self._read(to_replace=False)
        remove_temporary_files(folders.root)

    @property
    def unsaved(self) -> bool:
        return bool(self._new_values)

    def get(self, key: str, default: T) -> T:
        """The stored value, if it has the default's type. A default of None accepts any type."""
        value = copy.deepcopy(self._values.get(key, default))
        if type(default) is float and type(value) is int:
            value = float(value)
        return cast(T, value) if default is None or type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        self._values[key] = self._new_values[key] = json.loads(json.dumps(value))
        self.retry()

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._values.pop(key, None)
            self._new_values[key] = _REMOVED
        self.retry(briefly=False)

    def names(self) -> list[str]:
        return list(self._values)

    def retry(self, briefly: bool = True) -> bool:
        """Writes the changes that aren't on disk yet, and says whether all now are."""
        if not self.unsaved:
            return True
        with briefly_locked(self.folders.locks / "settings"):
            if not self._read(to_replace=True):
                return False
            top = {"format": FORMAT, "version": VERSION, "values": self._values}
            try:
                write_atomically(self.folders.settings, json_bytes(top), briefly)
            except OSError as error:
                self._notices += self._trouble.notice_of(error)
                return False
        self._new_values = {}
        self._notices.clear()
        self._trouble.end()
        return True

    def take_notices(self) -> list[Text]:
        notices, self._notices = self._notices, []
        return self._reader.take_notices() + notices

    def _read(self, to_replace: bool) -> bool:
        """Takes in the file, under our own changes. False if the file must be left alone."""
        writable = True
        try:
            self._values = self._reader.read(self.folders.settings, parse_settings, to_replace)
        except GameError:
            writable = not exists(self.folders.settings)
        values = self._values | self._new_values
        self._values = {key: value for key, value in values.items() if value is not _REMOVED}
        return writable


def parse_settings(value: object) -> dict[str, Any]:
    wrong = Text("The file doesn't hold the settings of Boardgames.")
    top = document(value, FORMAT, VERSION, wrong)
    values, people = top.get("values", {}), items(top.get("people", []), "people")
    if not isinstance(values, dict):
        raise BadFile(wrong)
    return dict(values) | ({OLD_NAMES: people} if people else {})
