"""Each person's secret and the server's port and address, kept so that a bookmark works next evening."""

import re
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgames.engine.game import GameError, NewerVersion
from boardgames.engine.json_file import Unreadable, document, fields, json_bytes, parse_json
from boardgames.engine.record import Player
from boardgames.household.people import GUEST, is_default_name, person_of
from boardgames.language import Text
from boardgames.storage.atomic import why_not_written, write_atomically
from boardgames.storage.file_names import checksum
from boardgames.storage.folders import Folders
from boardgames.storage.locks import briefly_locked
from boardgames.storage.reader import exists, in_any_encoding, read_file

FORMAT = "boardgames-phones"
VERSION = 1
SECRET_BYTES = 16
_EVENING_SECONDS = 6 * 3600
# Letters and digits only: messengers leave a final "-" or "_" out of a link.
_SECRET = re.compile(f"[0-9a-f]{{{2 * SECRET_BYTES}}}")


class _Evening:
    """It ends with the running copy, or once no guest has been at the table for some hours."""

    def __init__(self) -> None:
        self._number, self._last = 0, time.time()

    def number(self) -> int:
        now = time.time()
        self._number += now - self._last > _EVENING_SECONDS
        self._last = now
        return self._number


_evening = _Evening()


def seat_holders(players: Sequence[Player]) -> list[str]:
    """By seat, who sits there; empty for a computer. Guests and namesakes are numbered."""
    people = ["" if player.level else person_of(player) or GUEST for player in players]
    repeats = [people[:seat].count(person) for seat, person in enumerate(people)]
    return [
        f"{person}#{count + 1}" if person and count else person
        for person, count in zip(people, repeats, strict=True)
    ]


def link_owners(players: Sequence[Player]) -> list[str]:
    """By seat, whose link leads there; empty for a computer. Tonight's guest is not last night's."""
    return [f"{each}@{_evening.number()}" if _is_guest(each) else each for each in seat_holders(players)]


def _is_guest(owner: str) -> bool:
    return owner.partition("@")[0].partition("#")[0] == GUEST


class Links:
    """A `person` is one of `link_owners`. A guest's link is never written down."""

    def __init__(self, folders: Folders) -> None:
        self.secrets: dict[str, str] = {}  # By person.
        self.names: dict[str, str] = {}  # By person, for the page that waits between games.
        self.address = ""
        self.port = 0
        self.unsaved: Text | None = None  # Why the links won't outlast this run.
        self._folders = folders
        self._ended: dict[str, str] = {}  # Secrets whose end isn't on disk yet, each with its successor.
        self._read()

    def invite(self, person: str, name: str) -> None:
        def change() -> None:
            self.secrets.setdefault(person, secrets.token_hex(SECRET_BYTES))
            self.names[person] = name

        if self.names.get(person) != name:
            self._update(change)

    def renew(self, person: str) -> None:
        def change() -> None:
            new = secrets.token_hex(SECRET_BYTES)
            if person in self.secrets and not _is_guest(person):
                self._ended[self.secrets[person]] = new
            self.secrets[person] = new

        self._update(change)

    def remember(self, address: str, port: int) -> None:
        def change() -> None:
            self.address, self.port = address, port

        if (address, port) != (self.address, self.port):
            self._update(change)

    def _update(self, change: Callable[[], None]) -> None:
        """Over the file as it is now, so that another running copy's invitations survive."""
        with briefly_locked(self._folders.locks / "phones"):
            left_alone = self._read(apply=self.unsaved is None)
            change()
            try:
                self._write_ends()
                if not left_alone:
                    self._write()
                self.unsaved = left_alone
            except OSError as error:
                self.unsaved = why_not_written(error)

    def _write(self) -> None:
        kept = (key for key in self.secrets if not _is_guest(key))
        people = {key: {"name": self.names[key], "secret": self.secrets[key]} for key in kept}
        top = {"format": FORMAT, "version": VERSION, "address": self.address, "port": self.port}
        _write_privately(self._folders.phones, json_bytes({**top, "people": people}))

    def _write_ends(self) -> None:
        """Each has a file of its own, which stays when an older folder is copied over this one."""
        for old, new in list(self._ended.items()):
            _write_privately(self._end_of(old), new.encode())
            del self._ended[old]

    def _end_of(self, secret: str) -> Path:
        return self._folders.ended_links / checksum(secret.encode())

    def _successor(self, secret: str) -> str | None:
        """The secret itself if it has never been ended."""
        seen = set()
        while _SECRET.fullmatch(secret) and secret not in seen:
            if not exists(end := self._end_of(secret)):
                return secret
            seen.add(secret)
            with suppress(GameError):
                secret = read_file(end).decode("ascii", "replace")
        return None

    def _read(self, apply: bool = True) -> Text | None:
        """Says why the file must be left alone, if so. Damage costs only another scan of a QR code."""
        try:
            value, _ = in_any_encoding(read_file(self._folders.phones), parse_json)
            top = document(value, FORMAT, VERSION, Text("The file is damaged."))
            if apply:
                self._take(top)
        except (NewerVersion, Unreadable) as error:
            return error.reason if exists(self._folders.phones) else None
        except GameError:
            pass
        return None

    def _take(self, top: dict[str, Any]) -> None:
        address, port = top.get("address"), top.get("port")
        self.address = address if isinstance(address, str) else ""
        self.port = port if type(port) is int and 0 < port < 2**16 else 0
        people = fields(top.get("people"), "people")
        for person in people:
            entry = fields(people[person], "people")
            name, secret = str(entry.get("name")), self._successor(str(entry.get("secret")))
            # Earlier releases kept one link for everybody who ever sat unnamed in a seat.
            if secret and not is_default_name(name):
                self.secrets[person], self.names[person] = secret, name


def _write_privately(path: Path, data: bytes) -> None:
    write_atomically(path, data)
    with suppress(OSError):
        path.chmod(0o600)
