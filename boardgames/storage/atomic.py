"""Writes and moves files so that a crash or a power cut leaves either the old state or the new."""

import errno
import os
import re
import sys
import time
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from boardgames.language import Text, unmarked

_TEMPORARY = ".boardgames-{}.tmp"
_TEMPORARY_LIFE_SECONDS = 3600
# File systems allow 255 bytes, and callers add a date or a suffix.
_MAX_NAME_BYTES = 120
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE)
# On Windows a virus scanner, a sync program or another copy may hold a file for this long.
HELD_SECONDS = 2.0
_BRIEF_SECONDS = 0.03
_WRITERS = 16

# A scanner holds every new file anew, so the next try at the same write reuses its temporary file.
_held_temporaries: dict[Path, tuple[Path, bytes]] = {}
# A folder that is closed for good looks the same, and mustn't cost the wait again for every file in it.
_refusing_folders: set[Path] = set()


def write_atomically(
    path: Path, data: bytes, briefly: bool = False, modified_ns: int | None = None, one_of_many: bool = False
) -> None:
    """Makes the folder if need be. Raises OSError, and then leaves the old file as it was.

    Callers that try again by themselves wait only `briefly`, so a held file never stalls the window.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary, written = _held_temporaries.pop(path, None) or (_new_temporary(path), None)
    try:
        if written != data or not temporary.exists():
            _discard(temporary)
            with (temporary := _new_temporary(path)).open("xb") as file:
                file.write(data)
                file.flush()
                _flush(file.fileno())
            written = data
        if modified_ns is not None:
            os.utime(temporary, ns=(modified_ns, modified_ns))
        move(temporary, path, briefly)
    except BaseException as error:
        if briefly and written == data and is_held(error):
            _held_temporaries[path] = temporary, data
        else:
            _discard(temporary)
        raise
    if not one_of_many:
        _flush_folder(path.parent)


def write_many(files: Iterable[tuple[Path, bytes]]) -> None:
    """Each as `write_atomically` does, but several wait for the disk at once. Raises OSError."""
    from concurrent.futures import Future, ThreadPoolExecutor

    waiting, folders = deque[Future[None]](), set[Path]()
    with ThreadPoolExecutor(_WRITERS) as pool:
        for path, data in files:
            folders.add(path.parent)
            waiting.append(pool.submit(write_atomically, path, data, one_of_many=True))
            if len(waiting) > 2 * _WRITERS:
                waiting.popleft().result()
        for each in waiting:
            each.result()
    for folder in folders:
        _flush_folder(folder)
        remove_temporary_files(folder)


def _flush_folder(path: Path) -> None:
    """A new name outlasts a power cut only once its folder is flushed. Not every system can do that."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def move(source: Path, target: Path, briefly: bool = False) -> None:
    """A power cut may undo it, but leaves the file in one place or the other."""
    target.parent.mkdir(parents=True, exist_ok=True)
    patience = _BRIEF_SECONDS if briefly or target.parent in _refusing_folders else HELD_SECONDS
    deadline = time.monotonic() + patience
    while True:
        try:
            source.replace(target)
        except OSError as error:
            if not is_held(error):
                raise
            if time.monotonic() >= deadline:
                _refusing_folders.update([] if briefly else [target.parent])
                raise
            time.sleep(0.01)
        else:
            _refusing_folders.discard(target.parent)
            return


def is_held(error: BaseException) -> bool:
    """Whether the trouble may be only that another program has the file open."""
    return sys.platform == "win32" and isinstance(error, PermissionError)


class SaveTrouble:
    """Decides when a failure to save is worth telling: once, and not while a held file may yet come free."""

    def __init__(self) -> None:
        self.told = False
        self._since: float | None = None

    def notice_of(self, error: OSError) -> list[Text]:
        self._since = time.monotonic() if self._since is None else self._since
        if self.told or (is_held(error) and time.monotonic() - self._since < HELD_SECONDS):
            return []
        self.told = True
        # Games and settings fail in the same words, so that the window can say it once.
        return [
            Text(
                "Saving isn't possible right now. {cause} You can play on, and saving resumes by itself.",
                cause=why_not_written(error),
            )
        ]

    def end(self) -> None:
        self.told, self._since = False, None


def _new_temporary(beside: Path) -> Path:
    return beside.parent / _TEMPORARY.format(os.urandom(8).hex())


def _discard(temporary: Path) -> None:
    with suppress(OSError):
        temporary.unlink()


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Network drives may refuse this one.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_cache(path: Path, pieces: Iterable[bytes]) -> None:
    """For what can be done without. It doesn't wait for the disk, and a failure is passed over."""
    temporary = _new_temporary(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.writelines(pieces)
        move(temporary, path, briefly=True)
    except OSError:
        _discard(temporary)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Like `write_atomically`, for what is too large to hold in memory."""
    temporary = _new_temporary(path)
    try:
        with temporary.open("xb") as file:
            yield file
            file.flush()
            _flush(file.fileno())
        move(temporary, path)
    finally:
        _discard(temporary)


def remove_temporary_files(folder: Path, names: Iterable[str] | None = None) -> None:
    """Removes what writes that were cut short have left. A recent temporary file may be another copy's."""
    with suppress(OSError):
        for temporary in folder.iterdir() if names is None else map(folder.joinpath, names):
            is_ours = temporary.name.startswith(".") and temporary.match(_TEMPORARY.format("*"))
            if is_ours and time.time() - temporary.stat().st_mtime > _TEMPORARY_LIFE_SECONDS:
                temporary.unlink()


def why_not_written(error: OSError) -> Text:
    """The cause as a whole sentence."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Text("The disk is full.")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return Text("The folder is read-only, or the file is in use.")
    if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST):
        return Text("The folder can't be found or made.")
    if error.errno == errno.EISDIR:
        return Text("A folder already has that name.")
    if error.errno == errno.ENAMETOOLONG:
        return Text("The file's name is too long.")
    return Text("The system reports: {cause}.", cause=error.strerror or type(error).__name__)


def safe_file_name(text: str) -> str:
    """A name, without a suffix, that every system accepts and that stays inside its folder."""
    text = unicodedata.normalize("NFC", unmarked(text))
    name = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else " " for c in text)
    encoding = sys.getfilesystemencoding()
    name = " ".join(name.split()).encode(encoding, "ignore")[:_MAX_NAME_BYTES].decode(encoding, "ignore")
    name = name.strip(". ").lstrip("-~. ") or "Boardgames"
    return f"_{name}" if _WINDOWS_DEVICE.fullmatch(name) else name
