"""Brings a data folder up to date. Whatever opens one calls `migrate` first.

The folder's version is the number of the last step that it has been through. A step may be cut short at any
point and run again, and raises OSError if it couldn't finish. It imports what it needs only when it runs.
"""

from contextlib import suppress

from boardgames.catalogue import GAMES
from boardgames.storage.atomic import write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.locks import briefly_locked

_PATIENCE_SECONDS = 10.0  # With another running copy that is migrating.


def _code_pages(folders: Folders) -> None:
    from boardgames.storage.migrations.code_pages import migrate

    migrate(folders)


def _games(folders: Folders) -> None:
    for game in GAMES.values():
        if game.migrate:
            game.migrate(folders)


# Only ever add to the end. When a game's own migration gains a part, list `_games` again.
STEPS = {
    1: _code_pages,
    2: _games,
}


def migrate(folders: Folders) -> None:
    """A step that can't finish, as on a full disk, waits for the next start with all that follow it."""
    if not is_due(folders):
        return
    with briefly_locked(folders.locks / "migrations", _PATIENCE_SECONDS) as ours, suppress(OSError):
        for number, step in STEPS.items():
            if ours and number > _version(folders):
                step(folders)
                write_atomically(folders.version, b"%d\n" % number)


def is_due(folders: Folders) -> bool:
    return _version(folders) < max(STEPS)


def _version(folders: Folders) -> int:
    try:
        return int(folders.version.read_bytes())
    except (OSError, ValueError):
        return 0
