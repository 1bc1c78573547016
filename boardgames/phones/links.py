"""Each person's secret and the server's port and address, kept so that a bookmark works next evening."""

import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from boardgames.engine.game import GameError
from boardgames.engine.json_file import document, fields, json_bytes, read_json
from boardgames.engine.record import Player
from boardgames.household.people import person_of
from boardgames.language import Text
from boardgames.storage.atomic import why_not_written, write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.locks import briefly_locked

FORMAT = "boardgames-phones"
VERSION = 1
SECRET_BYTES = 16
# Letters and digits only: messengers leave a final "-" or "_" out of a link.
_SECRET = re.compile(f"[0-9a-f]{{{2 * SECRET_BYTES}}}")


def link_owners(players: Sequence[Player]) -> list[str]:
    """By seat, whose link leads there; empty for a computer. Namesakes at one table get a link each."""
    people = [person_of(player) or "" for player in players]
    repeats = [people[:seat].count(person) for seat, person in enumerate(people)]
    return [
        f"{person}#{count + 1}" if person and count else person
        for person, count in zip(people, repeats, strict=True)
    ]


class Links:
    """A `person` is one of `link_owners`."""

    def __init__(self, folders: Folders) -> None:
        self.secrets: dict[str, str] = {}  # By person.
        self.names: dict[str, str] = {}  # By person, for the page that waits between games.
        self.address = ""
        self.port = 0
        self.unsaved: Text | None = None  # Why the links won't outlast this run.
        self._folders = folders
        self._read()

    def invite(self, person: str, name: str) -> None:
        def change() -> None:
            self.secrets.setdefault(person, secrets.token_hex(SECRET_BYTES))
            self.names[person] = name

        if self.names.get(person) != name:
            self._update(change)

    def renew(self, person: str) -> None:
        self._update(lambda: self.secrets.update({person: secrets.token_hex(SECRET_BYTES)}))

    def remember(self, address: str, port: int) -> None:
        def change() -> None:
            self.address, self.port = address, port

        if (address, port) != (self.address, self.port):
            self._update(change)

    def _update(self, change: Callable[[], None]) -> None:
        """Over the file as it is now, so that another running copy's invitations survive."""
        with briefly_locked(self._folders.locks / "phones"):
            if self.unsaved is None:
                self._read()
            change()
            people = {key: {"name": self.names[key], "secret": self.secrets[key]} for key in self.secrets}
            top = {"format": FORMAT, "version": VERSION, "address": self.address, "port": self.port}
            try:
                write_atomically(self._folders.phones, json_bytes({**top, "people": people}))
                self.unsaved = None
            except OSError as error:
                self.unsaved = why_not_written(error)
            with suppress(OSError):
                self._folders.phones.chmod(0o600)

    def _read(self) -> None:
        """What is damaged is passed over: the worst that follows is one more scan of a QR code."""
        with suppress(GameError):
            top = document(read_json(self._folders.phones), FORMAT, VERSION, Text("The file is damaged."))
            address, port = top.get("address"), top.get("port")
            self.address = address if isinstance(address, str) else ""
            self.port = port if type(port) is int and 0 < port < 2**16 else 0
            people: dict[str, Any] = fields(top.get("people"), "people")
            for person in people:
                entry = fields(people[person], "people")
                if _SECRET.fullmatch(secret := str(entry.get("secret"))):
                    self.secrets[person], self.names[person] = secret, str(entry.get("name"))
