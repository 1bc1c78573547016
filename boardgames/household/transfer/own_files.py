"""The files that hold this computer's records, each with its place in a backup."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from boardgames.engine.game import GameError
from boardgames.engine.json_file import parse_json
from boardgames.engine.record import SUFFIX
from boardgames.household.kinds import REMOVED, file_kinds
from boardgames.storage import changes
from boardgames.storage.file_names import checksum, has_suffix
from boardgames.storage.folders import Folders
from boardgames.storage.reader import MAX_STORED_BYTES, read_file

Progress = Callable[[int, int], None]  # How many files are done, and of how many.


def no_progress(done: int, total: int) -> None:
    """For work that nobody watches."""


def record_places(folders: Folders) -> list[str]:
    """Relative to the data folder, with forward slashes. Files that can't be understood are among them."""
    games = (folders.games, folders.history, folders.deleted)
    places = [place for folder in games for place in places_in(folders, folder, SUFFIX)]
    for kind in folders.changes.kinds():
        folders.changes.names(kind)  # Which gives copies their own names.
        places += places_in(folders, folders.change_files / kind, changes.SUFFIX)
    return places + [
        place for kind in file_kinds() for place in places_in(folders, folders.root / kind, ".json")
    ]


def own_files(folders: Folders, trusting: bool = False) -> dict[str, bytes]:
    """The records that people also handle as files, by the place that each would have if the app wrote it.

    They may have been edited by hand, under any name. `trusting` spares the check for one that fits its name.
    """
    found = {}
    for key, kind in file_kinds().items():
        for place in places_in(folders, folders.root / key, ".json"):
            with suppress(GameError):
                data = read_file(folders.root / place)
                if kind.as_file and not (trusting and place == f"{key}/{checksum(data)}.json"):
                    data = kind.as_file(parse_json(data, MAX_STORED_BYTES))[0]
                if folders.changes.get(REMOVED, own := f"{key}/{checksum(data)}.json") is None:
                    found[own] = data
    return found


def cache_places(folders: Folders) -> list[str]:
    """What takes minutes to work out again."""
    return list(places_in(folders, folders.reviews, ".json"))


def places_in(folders: Folders, folder: Path, suffix: str) -> Iterator[str]:
    prefix, names = folder.relative_to(folders.root).as_posix(), folders.files.listing(folder).names()
    return (f"{prefix}/{name}" for name in list(names) if has_suffix(name, suffix))
