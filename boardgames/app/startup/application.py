"""The running program around the window."""

from __future__ import annotations

import gc
import os
import signal
import sys
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from boardgames import __version__
from boardgames.app.context import AppContext
from boardgames.app.startup.crash import install_crash_handler
from boardgames.app.startup.crash_trace import start_tracing, take_last_trace
from boardgames.app.startup.input_method import input_method_for_qt
from boardgames.app.window.main_window import MainWindow
from boardgames.assets import resource_path
from boardgames.storage.folders import Folders
from boardgames.views.common.theme import apply_theme

_SETTLED_MS = 400  # Until the first paint is over, and the home screen has its pictures.


class Application(QApplication):
    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        """macOS hands over a file that was double-clicked as an event, not as an argument."""
        if event.type() != QEvent.Type.FileOpen:
            return super().event(event)
        if (name := cast("QFileOpenEvent", event).file()) and not is_launcher(Path(name)):
            self.file_opened.emit(Path(name))
        return True


def is_launcher(path: Path) -> bool:
    """macOS also reports the words of the command line as files, such as the script that Python runs."""
    words = (sys.executable, sys.argv[0], *(word for word in sys.orig_argv if word not in sys.argv[1:]))
    return os.path.realpath(path) in map(os.path.realpath, words)


def _application() -> Application:
    with input_method_for_qt():
        app = Application(["boardgames", "-style", "Fusion"])
    # On macOS, Tab would otherwise pass over every button.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setApplicationName("Boardgames")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("boardgames")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # For the title bar and native dialogs.
    apply_theme(app)
    return app


def run(file: Path | None) -> int:
    # Every move is saved already, so Ctrl+C in a terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folders = Folders.default()
    start_tracing(folders)
    app = _application()
    window = MainWindow(AppContext.open(folders))
    install_crash_handler(folders, window.report_crash)
    app.file_opened.connect(window.navigator.open_file)
    window.first_painted.connect(_resume_collecting)
    window.first_painted.connect(_set_icon, Qt.ConnectionType.QueuedConnection)
    if trace := take_last_trace(folders):
        window.navigator.saving.tell_of_stop(trace)
    window.restore_size()
    if file:
        window.navigator.open_file(file)
    if os.environ.get("BOARDGAMES_EXIT_AFTER_PAINT"):  # For the launch benchmark.
        window.first_painted.connect(lambda: print("painted", flush=True))
        window.first_painted.connect(lambda: QTimer.singleShot(0, app.quit))
    else:
        QTimer.singleShot(_SETTLED_MS, window, lambda: window.navigator.records.start())
    window.show()
    status = app.exec()
    window.navigator.send_last_records()
    return status


def _set_icon() -> None:
    """The desktop asks for it in several sizes, and the first paint needn't wait for those."""
    QApplication.setWindowIcon(QIcon(str(resource_path("icon", "boardgames.svg"))))


def _resume_collecting() -> None:
    gc.freeze()  # What is loaded now stays, so later collections can pass it over.
    gc.enable()
