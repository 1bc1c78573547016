"""The running program around the window."""

import os
import signal
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from boardgames import __version__
from boardgames.app.contract import AppContext
from boardgames.app.crash import install_crash_handler
from boardgames.app.window import MainWindow
from boardgames.assets import resource_path
from boardgames.storage.folders import Folders
from boardgames.views.common.theme import apply_theme


class Application(QApplication):
    file_opened = Signal(Path)

    def __init__(self) -> None:
        super().__init__(["boardgames"])
        self.setApplicationName("Boardgames")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("boardgames")
        self.setWindowIcon(QIcon(str(resource_path("icon", "boardgames.svg"))))
        self.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # For the title bar and native dialogs.
        apply_theme(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # How macOS hands over a file that was double-clicked.
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(file: Path | None) -> int:
    # Every move is saved already, so Ctrl+C in a terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = Application()
    folders = Folders.default()
    window = MainWindow(AppContext.open(folders))
    install_crash_handler(folders, window.report_crash)
    app.file_opened.connect(window.open_file)
    window.restore_size()
    if file:
        window.open_file(file)
    if os.environ.get("BOARDGAMES_EXIT_AFTER_PAINT"):  # For the launch benchmark.
        window.first_painted.connect(lambda: print("painted", flush=True))
        window.first_painted.connect(lambda: QTimer.singleShot(0, app.quit))
    window.show()
    return app.exec()
