"""Opening and saving `.boardgame` files of the player's choice."""

from pathlib import Path

from PySide6.QtCore import QDateTime, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames.app.window.notices import Notice
from boardgames.engine.game import GameError
from boardgames.engine.games import title
from boardgames.engine.record import SUFFIX, Record, record_bytes
from boardgames.engine.session import now
from boardgames.host.names import seat_names
from boardgames.language import tr
from boardgames.storage.atomic import safe_file_name
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.storage.settings import Settings
from boardgames.views.common.save_question import ask_where_to_save, documents_folder


def ask_file_to_open(parent: QWidget, settings: Settings) -> Path | None:
    kinds = f"{tr('Saved games')} (*{SUFFIX});;{tr('All files')} (*)"
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a Game"), str(_folder(settings)), kinds)
    return _remember_folder(Path(name) if name else None, settings)


def ask_file_to_save(parent: QWidget, settings: Settings, record: Record) -> Path | None:
    day = (
        QDateTime.fromString(record.updated or now(), Qt.DateFormat.ISODate)
        .toLocalTime()
        .toString("yyyy-MM-dd")
    )
    name = safe_file_name(f"{title(record.game)} {day} {', '.join(seat_names(record.players))}")
    offered = _folder(settings) / (name + SUFFIX)
    return _remember_folder(
        ask_where_to_save(parent, tr("Save a Copy"), offered, tr("Saved games")), settings
    )


def save_copy(record: Record, path: Path) -> Notice:
    try:
        write_chosen_file(path, record_bytes(record))
    except GameError as error:
        return Notice(str(error))
    return Notice(tr("A copy is saved as “{file}”.", file=path.name), warning=False, passing=True)


def _folder(settings: Settings) -> Path:
    last = settings.get("files_folder", "")
    return Path(last) if last and Path(last).is_dir() else documents_folder()


def _remember_folder(file: Path | None, settings: Settings) -> Path | None:
    if file:
        settings.set("files_folder", str(file.parent))
    return file
