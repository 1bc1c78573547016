"""Removes deleted games for good once their time is up, which no single reading of the clock decides."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress

from boardgames.engine.game import GameError
from boardgames.household.library import Library
from boardgames.storage import deletions
from boardgames.storage.atomic import write_cache
from boardgames.storage.file_names import KEY_LENGTH, is_own_name

DAYS_KEPT_AFTER_DELETING = 30
# However far the clock has moved between two starts, it counts for no more. Games are kept this much longer.
_LONGEST_STEP_DAYS = 7


def erase_old_deleted(library: Library) -> Iterator[None]:
    """In short steps. The days count from when this computer first saw the game as deleted."""
    folders, files = library.folders, library.files
    for name in _overdue(library):
        for path, entry, deleted in files.stored(name[:KEY_LENGTH]):
            if deleted and path.name == name:
                with suppress(GameError):
                    folders.changes.add(deletions.erasure(entry, files.version(path, entry)))
                    if not library.unsaved:
                        folders.files.remove(path)
        yield


def _overdue(library: Library) -> list[str]:
    folders, now = library.folders, time.time() / 86_400
    path = folders.cache / "deleted.days"
    names = list(filter(is_own_name, folders.files.listing(folders.deleted).names()))
    ages = dict.fromkeys(names, 0.0)
    with suppress(OSError, ValueError, TypeError, KeyError):
        last, earlier = json.loads(path.read_bytes())
        step = min(max(now - last, 0), _LONGEST_STEP_DAYS)
        ages = {name: earlier[name] + step if name in earlier else 0.0 for name in names}
    overdue = [name for name in names if ages[name] > DAYS_KEPT_AFTER_DELETING + _LONGEST_STEP_DAYS]
    if names or path.exists():
        kept = {name: ages[name] for name in ages.keys() - set(overdue)}
        write_cache(path, [json.dumps([now, kept]).encode()])
    return overdue
