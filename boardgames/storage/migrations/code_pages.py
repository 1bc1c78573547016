"""Converts to UTF-8 the stored files in CP949 or CP1252, which earlier releases read."""

import json
import re
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgames.engine.game import GameError
from boardgames.engine.json_file import MAX_BYTES, parse_json
from boardgames.engine.record import SUFFIX
from boardgames.storage.atomic import write_atomically
from boardgames.storage.entry import entry_from_json
from boardgames.storage.folders import Folders
from boardgames.storage.reader import HEADROOM, is_arriving


def migrate(folders: Folders) -> None:
    games = (folders.games, folders.history, folders.deleted, folders.daily)
    others = (folders.sheets, folders.drafts, folders.reviews, folders.early_moves)
    paths = [folders.settings, folders.phones]
    paths += [path for folder in games for path in files_in(folder, SUFFIX)]
    paths += [path for folder in others for path in files_in(folder, ".json")]
    convert(paths, folders)
    convert(files_in(folders.damaged, SUFFIX), folders, lambda value: entry_from_json(value, "", 0))


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Unlike `glob`, this raises for a folder that is out of reach."""
    paths = folder.iterdir() if folder.is_dir() else ()
    return [path for path in paths if path.name.lower().endswith(suffix)]


def convert(paths: Iterable[Path], folders: Folders, check: Callable[[Any], object] = bool) -> None:
    """Leaves a file that isn't JSON, or that `check` refuses. Raises OSError once all have been tried."""
    failure = None
    for path in paths:
        try:
            _convert(path, folders, check)
        except OSError as error:
            failure = error
    if failure:
        raise failure


def _convert(path: Path, folders: Folders, check: Callable[[Any], object]) -> None:
    if not path.is_file() or (status := path.stat()).st_size > HEADROOM * MAX_BYTES:
        return
    data = path.read_bytes()
    if not data or json.detect_encoding(data) != "utf-8" or _decoded(data, "utf-8"):
        return
    converted = _as_it_was_shown(data).encode()
    try:
        check(parse_json(converted, HEADROOM * MAX_BYTES))
    except GameError:
        if path.parent != folders.damaged and is_arriving(path):
            raise BlockingIOError from None
        return
    # Named by its content, so that a second try finds the first, and no other original is overwritten.
    original = folders.originals / path.relative_to(folders.root)
    write_atomically(original.with_stem(f"{path.stem[:60]}-{zlib.crc32(data):08x}"), data)
    if path.read_bytes() != data:
        raise BlockingIOError  # Another program is writing it.
    # Its time dates a game that has no date, orders the sheets, and counts a deleted game's days.
    write_atomically(path, converted, modified_ns=status.st_mtime_ns)


def _as_it_was_shown(data: bytes) -> str:
    """Empty if it fits neither code page. People know their games by these names, so don't improve it."""
    korean, western = _decoded(data, "cp949"), _decoded(data, "cp1252")
    is_western = western and all(map(_is_western, _words(western)))
    return western if is_western and not any(map(_is_korean, _words(korean))) else korean


def _decoded(data: bytes, encoding: str) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return ""


def _words(text: str) -> set[str]:
    return {word for word in re.findall(r"[A-Za-z\x80-\U0010ffff]++", text) if not word.isascii()}


def _is_western(word: str) -> bool:
    """Accented letters come singly or in pairs among plain ones, in an ordinary mix of letter case."""
    parts = filter(None, re.split("[‘’“”„«»–—…•·×°©®™€£¡¿½\xa0]", word))
    odd = "[^A-Za-z]{4}|^[^A-Za-z]{2,}$|[a-zà-ÿ][À-Þ]"
    return not re.fullmatch("[^A-Za-z]{3,}", word) and all(
        part.isalpha() and not re.search(odd, part) for part in parts
    )


def _is_korean(word: str) -> bool:
    """Western text read as CP949 has lone Chinese characters or rare syllables, inside Latin words."""
    syllables = re.findall("[가-힣]", word[0] + word[-1] if word.isupper() else word)
    codes = (each.encode("cp949") for each in syllables)
    return not re.search("[A-Za-z]", word) or any(lead >= 0xB0 and trail >= 0xA1 for lead, trail in codes)
