"""Every dialog that asks for a file or a folder. Each starts elsewhere if its folder is out of reach."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames.views.common.input_guard import note_outside_press


def documents_folder() -> Path:
    return usable_folder("")


def usable_folder(wanted: str | Path) -> Path:
    """A remembered folder may since have been deleted, unplugged or closed to us."""
    places = QStandardPaths.StandardLocation
    usual = map(QStandardPaths.writableLocation, (places.DocumentsLocation, places.HomeLocation))
    for folder in (wanted, *usual):
        try:
            os.scandir(folder).close()
        except (OSError, ValueError):
            continue
        if os.access(folder, os.X_OK):
            return Path(folder)
    return Path(os.sep)


def ask_which_file(parent: QWidget, title: str, folder: str | Path, kinds: str) -> Path | None:
    return _answer(QFileDialog.getOpenFileName(parent, title, str(usable_folder(folder)), kinds)[0])


def ask_which_folder(parent: QWidget, title: str, folder: str | Path) -> Path | None:
    return _answer(QFileDialog.getExistingDirectory(parent, title, str(usable_folder(folder))))


def ask_where_to_save(parent: QWidget, title: str, offered: Path, kind: str) -> Path | None:
    """The dialog itself adds a missing suffix, so that its warning about replacing is about the real name."""
    offered = usable_folder(offered.parent if offered.is_absolute() else "") / offered.name
    dialog = QFileDialog(parent, title, str(offered), f"{kind} (*{offered.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(offered.suffix)
    name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _answer(name)


def _answer(name: str) -> Path | None:
    note_outside_press()
    return Path(name) if name else None
