"""Asks where games should be exported to, and names their files."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from boardgames.app.window.file_dialogs import ask_file_to_save, file_name, last_folder
from boardgames.engine.record import SUFFIX, Record
from boardgames.language import tr
from boardgames.storage.entry import Entry
from boardgames.storage.settings import Settings
from boardgames.views.common.file_questions import ask_which_folder


def ask_for_paths(parent: QWidget, settings: Settings, entries: Sequence[Entry]) -> list[Path]:
    """A file for one game, or a folder's worth for several. Empty if the player cancels."""
    if len(entries) == 1:
        path = ask_file_to_save(
            parent, settings, Record(entries[0].game, entries[0].players, updated=entries[0].updated)
        )
        return [path] if path else []
    folder = ask_which_folder(parent, tr("Export Games to a Folder"), last_folder(settings))
    return free_paths(folder, entries) if folder else []


def free_paths(folder: Path, entries: Sequence[Entry]) -> list[Path]:
    """One for each game, numbered where need be, so that none replaces a file or another of them."""
    # Letter case is ignored, since the folder may be on its way to a system that ignores it.
    taken: set[str] = set()
    with suppress(OSError):  # Writing will then name the cause.
        taken = {path.name.casefold() for path in folder.iterdir()}
    numbers = defaultdict[str, Iterator[int]](lambda: itertools.count(1))
    paths = []
    for stem in (file_name(entry.game, entry.players, entry.updated) for entry in entries):
        tries = (f"{stem}{f' ({number})' if number > 1 else ''}{SUFFIX}" for number in numbers[stem])
        name = next(name for name in tries if name.casefold() not in taken)
        taken.add(name.casefold())
        paths.append(folder / name)
    return paths
