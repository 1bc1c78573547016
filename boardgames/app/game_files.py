"""Opening and saving `.boardgame` files of the player's choice."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames.app.games import title
from boardgames.app.notices import Notice
from boardgames.engine.record import SUFFIX, Record, record_bytes
from boardgames.engine.session import now
from boardgames.language import tr
from boardgames.models.names import seat_names
from boardgames.storage.atomic import safe_file_name, why_not_written, write_atomically
from boardgames.storage.settings import Settings


def ask_file_to_open(parent: QWidget, settings: Settings) -> Path | None:
    kinds = f"{_saved_games()};;{tr('All files')} (*)"
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a Game"), str(_folder(settings)), kinds)
    return _remember_folder(name, settings)


def ask_file_to_save(parent: QWidget, settings: Settings, record: Record) -> Path | None:
    day = (
        QDateTime.fromString(record.updated or now(), Qt.DateFormat.ISODate)
        .toLocalTime()
        .toString("yyyy-MM-dd")
    )
    name = safe_file_name(f"{title(record.game)} {day} {', '.join(seat_names(record.players))}")
    dialog = QFileDialog(parent, tr("Save a Copy"), str(_folder(settings) / (name + SUFFIX)), _saved_games())
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the suffix, so its question about overwriting concerns the real name.
    dialog.setDefaultSuffix(SUFFIX.lstrip("."))
    name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _remember_folder(name, settings)


def save_copy(record: Record, path: Path) -> Notice:
    try:
        write_atomically(path, record_bytes(record))
    except OSError as error:
        return Notice(tr("“{file}” wasn't saved. {cause}", file=path.name, cause=why_not_written(error)))
    return Notice(tr("A copy is saved as “{file}”.", file=path.name), warning=False, passing=True)


def _saved_games() -> str:
    return f"{tr('Saved games')} (*{SUFFIX})"


def _folder(settings: Settings) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    choices = (Path(name) for name in (settings.get("files_folder", ""), documents) if name)
    return next((folder for folder in choices if folder.is_dir()), Path.home())


def _remember_folder(name: str, settings: Settings) -> Path | None:
    if not name:
        return None
    settings.set("files_folder", str(Path(name).parent))
    return Path(name)
