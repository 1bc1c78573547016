"""The running program around the window."""

from __future__ import annotations

import gc
import os
import signal
from pathlib import Path
from sys import platform
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from boardgames import __version__
from boardgames.app.context import AppContext
from boardgames.app.startup.crash import install_crash_handler
from boardgames.app.window.main_window import MainWindow
from boardgames.assets import resource_path
from boardgames.storage.folders import Folders
from boardgames.views.common.theme import apply_theme


class FileOpenFilter(QObject):
    """macOS hands over a file that was double-clicked as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FileOpen:
            self._window.open_file(Path(cast("QFileOpenEvent", event).file()))
            return True
        return False


def _application() -> QApplication:
    app = QApplication(["boardgames", "-style", "Fusion"])
    app.setApplicationName("Boardgames")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("boardgames")
    app.setWindowIcon(QIcon(str(resource_path("icon", "boardgames.svg"))))
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # For the title bar and native dialogs.
    apply_theme(app)
    return app


def run(file: Path | None) -> int:
    # Every move is saved already, so Ctrl+C in a terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = _application()
    folders = Folders.default()
    window = MainWindow(AppContext.open(folders))
    install_crash_handler(folders, window.report_crash)
    if platform == "darwin":
        app.installEventFilter(FileOpenFilter(window))
    window.first_painted.connect(_resume_collecting)
    window.restore_size()
    if file:
        window.open_file(file)
    if os.environ.get("BOARDGAMES_EXIT_AFTER_PAINT"):  # For the launch benchmark.
        window.first_painted.connect(lambda: print("painted", flush=True))
        window.first_painted.connect(lambda: QTimer.singleShot(0, app.quit))
    window.show()
    return app.exec()


def _resume_collecting() -> None:
    gc.freeze()  # What is loaded now stays, so later collections can pass it over.
    gc.enable()
