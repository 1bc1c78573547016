"""Opening and saving `.boardgame` files of the player's choice."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from boardgames.app.window.notices import Notice
from boardgames.catalogue import title
from boardgames.engine.game import GameError
from boardgames.engine.json_file import read_json
from boardgames.engine.record import SUFFIX, Player, Record, record_bytes
from boardgames.engine.session import now
from boardgames.host.names import seat_names
from boardgames.language import tr
from boardgames.storage.atomic import safe_file_name
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.storage.settings import Settings
from boardgames.views.common.file_questions import (
    ask_where_to_save,
    ask_which_file,
    usable_folder,
)
from boardgames.views.common.widgets import local_time


def file_name(game: str, players: Sequence[Player], updated: str | None) -> str:
    """Without the suffix."""
    day = local_time(updated or now()).toString("yyyy-MM-dd")
    return safe_file_name(f"{title(game)} {day} {', '.join(seat_names(players, game))}")


def ask_file_to_open(parent: QWidget, settings: Settings) -> Path | None:
    kinds = f"{tr('Saved games, sheets and backups')} (*{SUFFIX} *.json *.zip);;{tr('All files')} (*)"
    return _remember_folder(ask_which_file(parent, tr("Open a Game"), last_folder(settings), kinds), settings)


def ask_file_to_save(parent: QWidget, settings: Settings, record: Record) -> Path | None:
    offered = last_folder(settings) / (file_name(record.game, record.players, record.updated) + SUFFIX)
    return _remember_folder(
        ask_where_to_save(parent, tr("Save a Copy"), offered, tr("Saved games")), settings
    )


def save_copy(record: Record, path: Path) -> Notice:
    try:
        write_chosen_file(path, record_bytes(record))
    except GameError as error:
        return Notice(str(error))
    return Notice(tr("A copy is saved as “{file}”.", file=path.name), warning=False, passing=True)


def is_for_restoring(path: Path) -> bool:
    """Whether it is a backup, or a record other than a game, such as a sheet."""
    from boardgames.household.transfer.sources import is_archive, kind_of_file

    with suppress(GameError, OSError):
        return path.is_file() and (is_archive(path) or kind_of_file(read_json(path)) is not None)
    return False


def last_folder(settings: Settings) -> Path:
    return usable_folder(settings.get("files_folder", ""))


def _remember_folder(file: Path | None, settings: Settings) -> Path | None:
    if file:
        settings.set("files_folder", str(file.parent))
    return file
