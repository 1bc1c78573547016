"""The backups that the app makes by itself. They are numbered, so no clock can expire one."""

import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from boardgames.catalogue import GAMES
from boardgames.engine.record import SUFFIX
from boardgames.household.transfer.backup import write_archive
from boardgames.household.transfer.own_files import places_in, record_places
from boardgames.storage.atomic import remove_temporary_files, replacing
from boardgames.storage.file_names import checksum
from boardgames.storage.folders import Folders

_DAILY, _UPGRADE = "automatic", "before-upgrade"
_KEPT = 3
_SPACINGS = (1, 7, 49)  # The last few are kept of every backup, of every seventh, and so on.


def back_up_if_due(folders: Folders) -> None:
    """At most once a day, and only if the records have changed. Never raises."""
    made, places = _made(folders, _DAILY), record_places(folders)
    mark = checksum(repr(places).encode())[:8]
    with suppress(OSError):
        last = made[max(made)] if made else None
        if not places or (last and (mark in last.name or abs(time.time() - last.stat().st_mtime) < 72_000)):
            return
        newest = max(made, default=0) + 1
        _write(folders, f"{_DAILY}-{newest}-{date.today()}-{mark}", lambda: record_places(folders))
        for number, path in made.items():
            if not any(number % step == 0 and newest - number < _KEPT * step for step in _SPACINGS):
                path.unlink()


def back_up_before_migration(folders: Folders) -> bool:
    """Everything that a migration reads, as it is. The first such backup is kept for good."""
    old = (folders.root / name for game in GAMES.values() for name in game.old_folders)
    places = [*record_places(folders), *places_in(folders, folders.daily, SUFFIX), folders.settings.name]
    places += [place for folder in old for place in places_in(folders, folder, ".json")]
    made = _made(folders, _UPGRADE)
    try:
        _write(folders, f"{_UPGRADE}-{max(made, default=0) + 1}-{date.today()}", lambda: places)
    except OSError:
        return False
    with suppress(OSError):
        for number in sorted(made)[1 : 1 - _KEPT]:
            made[number].unlink()
    return True


def _made(folders: Folders, kind: str) -> dict[int, Path]:
    names = folders.files.listing(folders.backups).names()
    matches = (re.fullmatch(rf"{kind}-([0-9]{{1,9}})-[-0-9a-f]+\.zip", name) for name in names)
    return {int(match[1]): folders.backups / match[0] for match in matches if match}


def _write(folders: Folders, name: str, places: Callable[[], Sequence[str]]) -> None:
    folders.backups.mkdir(parents=True, exist_ok=True)
    remove_temporary_files(folders.backups)
    with replacing(folders.backups / f"{name}.zip") as file:
        write_archive(folders, file, places)
