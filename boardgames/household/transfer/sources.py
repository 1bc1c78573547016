"""What records can be taken from: a backup, a data folder, or one file. Each becomes a list of items.

A name in a source only says what an item is. It never becomes the name of a file here.
"""

import os
import struct
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boardgames.catalogue import GAMES
from boardgames.engine.game import BadFile, excerpt
from boardgames.engine.json_file import MAX_BYTES, Unreadable, document, parse_json, word
from boardgames.engine.record import SUFFIX, checked_record
from boardgames.engine.session import replay
from boardgames.household.kinds import file_kinds
from boardgames.household.transfer import backup
from boardgames.language import Text
from boardgames.storage import changes
from boardgames.storage.file_names import has_suffix
from boardgames.storage.reader import MAX_STORED_BYTES, read_file

MAX_FILES = 250_000
MAX_TOTAL_BYTES = 2 * 1024**3
MAX_PACKING = 100  # How many times smaller than its contents a large archive may be.

# An item's role is one of these, the folder of a kind of file, or one of a game's old folders.
GAME, DELETED_GAME, LOOSE_GAME, CHANGE, SETTINGS = "game", "deleted game", "loose game", "change", "settings"
CACHES = {"reviews": ".json", "daily": SUFFIX}
SHARED_PREFIX = "boardgames-"  # Of a computer's own folder in a shared one.

_CUT = Text("The archive is cut short or damaged.")
_FOREIGN = Text("It holds no records of Boardgames.")
_NOT_RECORDS = {"damaged", "originals", "backups", "cache", "logs", "__MACOSX"}
_LIVE = ("games", "history")
_DEEPEST = 4
_LONG_END = struct.Struct("<32xQ58x")  # How an archive of over 65,535 files ends, with their count.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError)


class Item(NamedTuple):
    role: str
    name: str
    read: Callable[[], bytes]  # Raises a GameError.
    modified: Callable[[], float]
    warnings: Sequence[Text] = ()  # About a file that somebody may have typed.


class DamagedArchive(BadFile):
    """Nothing of it is to be used."""


def role_of(folder: str, above: str, name: str, roles: set[str]) -> str | None:
    """`above` is the name of the folder's folder, and `roles` is `folder_roles()`."""
    if folder in _NOT_RECORDS:
        return None
    if above == "changes":
        return CHANGE if has_suffix(name, changes.SUFFIX) else None
    if folder in CACHES:
        return folder if has_suffix(name, CACHES[folder]) else None
    if has_suffix(name, SUFFIX):
        in_shared = above == "games"
        return DELETED_GAME if folder == "deleted" else GAME if in_shared or folder in _LIVE else LOOSE_GAME
    if folder in roles:
        return folder if has_suffix(name, ".json") else None
    return SETTINGS if name == "settings.json" else None


def folder_roles() -> set[str]:
    return {*file_kinds(), *(name for game in GAMES.values() for name in game.old_folders)}


def is_archive(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(2) == b"PK" or path.suffix.lower() == ".zip"
    except OSError:
        return False


def kind_of_file(value: object) -> str | None:
    """Of a JSON file that is no game: the kind of record that it says it is."""
    given = {word(key): word(each) for key, each in value.items()} if isinstance(value, dict) else {}
    kinds = file_kinds().values()
    return next((kind.key for kind in kinds if given.get("format") == kind.file_format), None)


@contextmanager
def opened(path: Path) -> Iterator[list[Item]]:
    """Raises a GameError that says why the source is refused."""
    if os.path.isdir(path):  # noqa: PTH112 (this one never raises)
        yield _some(_folder_items(path))
    elif os.path.isfile(path) and is_archive(path):  # noqa: PTH113
        try:
            archive = zipfile.ZipFile(_within_limits(path))
        except (*_ZIP_ERRORS, NotImplementedError):
            raise DamagedArchive(_CUT) from None
        with archive:
            items = _archive_items(archive, path.stat().st_size)
            yield items if backup.MANIFEST in archive.NameToInfo else _some(items)
    else:
        yield [_single_item(path)]


def file_item(role: str, folder: str, name: str) -> Item:
    path = f"{folder}/{name}"
    return Item(role, name, lambda: read_file(Path(path)), partial(_modified, path))


def _modified(path: str) -> float:
    try:
        return Path(path).stat().st_mtime
    except OSError:
        return time.time()


def _some(items: list[Item]) -> list[Item]:
    if all(item.role in CACHES for item in items):
        raise BadFile(_FOREIGN)
    if all(item.role == SETTINGS and b"boardgames" not in item.read().replace(b"\0", b"") for item in items):
        raise BadFile(_FOREIGN)
    return items


def _single_item(path: Path) -> Item:
    """It is checked as Open checks it, since somebody may have typed it."""
    data = read_file(path)
    value = parse_json(data, MAX_BYTES)
    if kind := kind_of_file(value):
        check = file_kinds()[kind].as_file
        assert check
        data, warnings = check(value)
    else:
        warnings = doubts = list[Text]()
        replay(checked_record(value, doubts.append, or_tally=True))
    return Item(kind or LOOSE_GAME, path.name, lambda: data, partial(_modified, str(path)), warnings)


def _folder_items(root: Path) -> list[Item]:
    """It goes only into the folders that the app makes, so choosing a whole drive costs nothing."""
    roles, items = folder_roles(), list[Item]()
    known = {*_LIVE, "deleted", "changes", "Boardgames", *CACHES, *roles}
    waiting = [(root.resolve(), 0)]
    while waiting:
        folder, depth = waiting.pop()
        try:
            files = sorted(os.scandir(folder), key=lambda file: file.name)
        except OSError as error:
            raise Unreadable(Text("The folder can't be read: {cause}.", cause=error.strerror)) from None
        for file in files:
            if not file.is_dir():
                if role := role_of(folder.name, folder.parent.name, file.name, roles):
                    items.append(file_item(role, str(folder), file.name))
            elif depth < _DEEPEST and (
                file.name in known
                or file.name.startswith(SHARED_PREFIX)
                or folder.name in ("changes", "games")
            ):
                waiting.append((Path(file.path), depth + 1))
        _check_count(len(items))
    return items


def _check_count(files: int) -> None:
    if files > MAX_FILES:
        raise BadFile(Text("It holds more than the limit of {limit:,} files.", limit=MAX_FILES))


def _within_limits(path: Path) -> Path:
    """Before its list of files is read, which takes time for each."""
    if (size := path.stat().st_size) > MAX_TOTAL_BYTES:
        raise BadFile(Text("The archive is larger than the limit of 2 GB."))
    with path.open("rb") as file:
        file.seek(max(0, size - _LONG_END.size))
        end = file.read()
    if len(end) == _LONG_END.size and end.startswith(b"PK\x06\x06"):
        _check_count(*_LONG_END.unpack(end))
    return path


def _archive_items(archive: zipfile.ZipFile, size: int) -> list[Item]:
    members = archive.infolist()
    _check_count(len(members))
    unpacked = sum(member.file_size for member in members)
    if unpacked > MAX_TOTAL_BYTES:
        raise BadFile(Text("Unpacked, the archive is larger than the limit of 2 GB."))
    if unpacked > max(MAX_PACKING * size, 2 * MAX_STORED_BYTES):
        raise BadFile(Text("The archive unpacks to more than {limit} times its size.", limit=MAX_PACKING))
    roles, items = folder_roles(), []
    for member in members:
        parts = member.filename.replace("\\", "/").split("/")
        if ".." in parts or not parts[0] or ":" in parts[0]:
            raise BadFile(Text("“{file}” in it leads outside the archive.", file=excerpt(member.filename)))
        above, folder, name = ["", "", *parts][-3:]
        role = None if _NOT_RECORDS.intersection(parts) else role_of(folder, above, name, roles)
        if role or member.filename == backup.MANIFEST:
            read = partial(_read_member, archive, _checked(member))
            if role:
                items.append(Item(role, name, read, partial(_time_of, member)))
            else:
                document(parse_json(read()), backup.FORMAT, backup.VERSION, _FOREIGN)
    return items


def _checked(member: zipfile.ZipInfo) -> zipfile.ZipInfo:
    name = excerpt(member.filename)
    if member.file_size > MAX_STORED_BYTES:
        raise BadFile(Text("“{file}” in it is larger than the limit of 25 MB.", file=name))
    # Python bounds the memory that unpacking takes only for these two.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadFile(Text("“{file}” in it has a password, or is packed in an unusual way.", file=name))
    return member


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except (*_ZIP_ERRORS, NotImplementedError):
        raise DamagedArchive(_CUT) from None


def _time_of(member: zipfile.ZipInfo) -> float:
    return time.mktime((*member.date_time, 0, 0, -1))
