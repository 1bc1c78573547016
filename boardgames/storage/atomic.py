"""Writes and moves files so that a crash or a power cut leaves either the old state or the new."""

import errno
import os
import re
import sys
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

from boardgames.language import Text

_SCRAP = ".boardgames-{}.tmp"
_SCRAP_LIFE_SECONDS = 3600
# File systems allow 255 bytes, and callers add a date or a suffix.
_MAX_NAME_BYTES = 120
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def write_atomically(path: Path, data: bytes) -> None:
    """Makes the folder if need be. Raises OSError, and then leaves the old file and nothing else."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scrap = path.parent / _SCRAP.format(os.urandom(8).hex())
    try:
        with scrap.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(scrap, path)
    except BaseException:
        with suppress(OSError):
            scrap.unlink()
        raise


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    # On Windows a virus scanner, or another copy that is reading, holds a file for a moment.
    for pause in (0.01, 0.03, 0.1) if sys.platform == "win32" else ():
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
    # The new name outlasts a power cut only once its folder is flushed. Not every system can do that.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def sweep_scraps(folder: Path) -> None:
    """Removes what writes that were cut short have left. A recent scrap may be another copy's."""
    with suppress(OSError):
        for scrap in folder.glob(_SCRAP.format("*")):
            if time.time() - scrap.stat().st_mtime > _SCRAP_LIFE_SECONDS:
                scrap.unlink()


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
    text = unicodedata.normalize("NFC", text)
    name = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else " " for c in text)
    encoding = sys.getfilesystemencoding()
    name = " ".join(name.split()).encode(encoding, "ignore")[:_MAX_NAME_BYTES].decode(encoding, "ignore")
    name = name.strip(". ").lstrip("-~. ") or "Boardgames"
    return f"_{name}" if _WINDOWS_DEVICE.fullmatch(name) else name
