"""Writes records into one ZIP file, laid out as the data folder is."""

import time
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from boardgames.engine.game import GameError, excerpt
from boardgames.engine.json_file import json_bytes
from boardgames.engine.record import SUFFIX
from boardgames.household.transfer.own_files import Progress, cache_places, no_progress, record_places
from boardgames.language import Text, tr, trn
from boardgames.storage.chosen_file import chosen_file
from boardgames.storage.folders import Folders
from boardgames.storage.reader import MAX_STORED_BYTES, exists, read_file

FORMAT = "boardgames-backup"
VERSION = 1
MANIFEST = "boardgames-backup.json"

_YEARS = (315_619_200, 4_102_444_800)  # 1980 to 2100, in seconds. ZIP has no earlier dates.


class Written(NamedTuple):
    games: int
    left_out: list[str]  # The places of records that couldn't be read.

    def words(self, path: Path) -> str:
        return trn(
            "“{file}” holds {count:,} game, with all people, medals, puzzles and sheets.",
            "“{file}” holds {count:,} games, with all people, medals, puzzles and sheets.",
            self.games,
            file=excerpt(path.name),
        )

    def warnings(self) -> list[str]:
        files = ", ".join(map(excerpt, self.left_out[:3])) + (", …" if self.left_out[3:] else "")
        return [tr("Left out, because it can't be read: {files}", files=files)] if files else []


def back_up(folders: Folders, path: Path, progress: Progress = no_progress) -> Written:
    """Raises a GameError, and then any file of that name is as it was."""
    if path.resolve().is_relative_to(folders.root.resolve()) and path.suffix.lower() != ".zip":
        raise GameError(Text("A backup inside the data folder needs a name that ends in .zip."))
    with chosen_file(path) as file:
        return write_archive(folders, file, lambda: record_places(folders) + cache_places(folders), progress)


def write_archive(
    folders: Folders, file: BinaryIO, places: Callable[[], Sequence[str]], progress: Progress = no_progress
) -> Written:
    """Raises OSError. If a game is saved meanwhile, its new file is taken in place of the one that went."""
    tried, games, left_out = set[str](), set[str](), list[str]()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json_bytes({"format": FORMAT, "version": VERSION}))
        while wanted := [place for place in places() if place not in tried]:
            total, some_went = len(tried) + len(wanted), False
            for place in wanted:
                progress(len(tried), total)
                tried.add(place)
                if _add(archive, folders, place):
                    is_game = place.endswith(SUFFIX) and place.startswith(("games/", "history/"))
                    games.update([place] if is_game else [])
                elif exists(folders.root / place):
                    left_out.append(place)
                else:
                    some_went = True
            if not some_went:
                break
    return Written(len(games), left_out)


def _add(archive: zipfile.ZipFile, folders: Folders, place: str) -> bool:
    path = folders.root / place
    try:
        unsaved = folders.files.in_memory(path)
        data, modified = (unsaved, time.time()) if unsaved else (read_file(path), path.stat().st_mtime)
    except (GameError, OSError):
        return False
    if len(data) > MAX_STORED_BYTES:
        return False
    name = place.encode("utf-8", "replace").decode()
    member = zipfile.ZipInfo(name, time.localtime(min(max(modified, _YEARS[0]), _YEARS[1]))[:6])
    member.external_attr = 0o644 << 16
    archive.writestr(member, data, zipfile.ZIP_DEFLATED, 3)
    return True
