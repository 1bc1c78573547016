"""Brings a data folder up to date. Whatever opens one calls `migrate` first.

No number says how far a folder has come. What an earlier release wrote is known by its look, so an old folder
that is copied over this one is converted too, and a file that can't be read holds back no other. Nothing old
goes before what replaces it is on disk, so the work may be cut short at any point.
"""

from pathlib import Path

from boardgames.catalogue import GAMES
from boardgames.engine.record import SUFFIX
from boardgames.household.library import Library
from boardgames.household.people import People
from boardgames.storage.file_names import KEY_LENGTH, has_suffix, is_old_name
from boardgames.storage.folders import Folders
from boardgames.storage.settings import OLD_NAMES, Settings


def open_library(folders: Folders) -> Library:
    """With its people, and up to date."""
    settings = Settings(folders)
    migrate(library := Library(folders, People(settings)), settings)
    return library


def migrate(library: Library, settings: Settings) -> None:
    """It loads and writes nothing unless something old is there. Never raises."""
    folders, length = library.folders, KEY_LENGTH + len(SUFFIX)
    games = [
        folder / name
        for folder in library.files.places
        for name in folders.files.listing(folder).names()
        if len(name) == length and is_old_name(name) and name.endswith(SUFFIX)
    ]
    others: list[Path] = [
        folder / name
        for folder in (folders.root / name for game in GAMES.values() for name in game.old_folders)
        for name in folders.files.listing(folder).names()
        if has_suffix(name, ".json")
    ]
    own = {OLD_NAMES, *(key for game in GAMES.values() for key in game.old_settings)}
    keys = [key for key in settings.names() if key in own or key.startswith(("person/", "puzzle/"))]
    experts = [
        folders.daily / n for n in folders.files.listing(folders.daily).names() if has_suffix(n, SUFFIX)
    ]
    if games or others or keys or experts:
        from boardgames.household.conversion import convert

        convert(library, settings, games, others, keys, experts)
