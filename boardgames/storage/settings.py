"""The player's choices and the names that have played. Every change is written at once."""

import copy
import json
from typing import Any, TypeVar, cast

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import document, items, json_bytes
from boardgames.engine.record import name_key
from boardgames.language import Text
from boardgames.storage.atomic import SaveTrouble, remove_temporary_files, write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.locks import briefly_locked
from boardgames.storage.reader import Reader, exists

FORMAT = "boardgames-settings"
VERSION = 1
MAX_PEOPLE = 50

T = TypeVar("T")


class Settings:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._reader = Reader(folders)
        self._values: dict[str, Any] = {}
        self._people: list[str] = []
        # Only what changed here is written over the file, so another running copy's changes survive.
        self._new_values: dict[str, Any] = {}
        self._new_people: list[str] = []
        self._trouble = SaveTrouble()
        self._notices: list[Text] = []
        self._read(to_replace=False)
        remove_temporary_files(folders.root)

    @property
    def unsaved(self) -> bool:
        return bool(self._new_values or self._new_people)

    def get(self, key: str, default: T) -> T:
        """The stored value, if it has the default's type. A default of None accepts any type."""
        value = copy.deepcopy(self._values.get(key, default))
        if type(default) is float and type(value) is int:
            value = float(value)
        return cast(T, value) if default is None or type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        self._values[key] = self._new_values[key] = json.loads(json.dumps(value))
        self.retry()

    def under(self, prefix: str) -> dict[str, Any]:
        """The values whose keys start so, by the rest of their keys. Don't change them in place."""
        return {
            key.removeprefix(prefix): value for key, value in self._values.items() if key.startswith(prefix)
        }

    def people(self) -> list[str]:
        """The most recent first."""
        return list(self._people)

    def remember(self, name: str) -> None:
        if name.strip() and self._people[:1] != [name.strip()]:
            self._new_people.insert(0, name.strip())
            self.retry()

    def retry(self, briefly: bool = True) -> bool:
        """Writes the changes that aren't on disk yet, and says whether all now are."""
        if not self.unsaved:
            return True
        with briefly_locked(self._folders.locks / "settings"):
            if not self._read(to_replace=True):
                return False
            top = {"format": FORMAT, "version": VERSION, "values": self._values, "people": self._people}
            try:
                write_atomically(self._folders.settings, json_bytes(top), briefly)
            except OSError as error:
                self._notices += self._trouble.notice_of(error)
                return False
        self._new_values, self._new_people = {}, []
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
            self._values, self._people = self._reader.read(self._folders.settings, parse_settings, to_replace)
        except GameError:
            writable = not exists(self._folders.settings)
        self._values.update(self._new_values)
        names: dict[str, str] = {}
        for name in self._new_people + self._people:
            names.setdefault(name_key(name), name)
        self._people = list(names.values())[:MAX_PEOPLE]
        return writable


def parse_settings(value: object) -> tuple[dict[str, Any], list[str]]:
    wrong = Text("The file doesn't hold the settings of Boardgames.")
    top = document(value, FORMAT, VERSION, wrong)
    values, people = top.get("values", {}), items(top.get("people", []), "people")
    if not isinstance(values, dict):
        raise BadFile(wrong)
    return dict(values), [name for name in people if isinstance(name, str) and name.strip()]
