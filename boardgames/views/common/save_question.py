"""Asks where to save a file."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def ask_where_to_save(parent: QWidget, title: str, offered: Path, kind: str) -> Path | None:
    """The dialog itself adds a missing suffix, so that its warning about replacing is about the real name."""
    dialog = QFileDialog(parent, title, str(offered), f"{kind} (*{offered.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(offered.suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
