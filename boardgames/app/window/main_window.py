"""The frame around the pages: its menus, title, size and language, and what the desktop sends it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QMainWindow, QWidget

from boardgames.app.page import GamePage, Page
from boardgames.app.settings.translation import apply_language
from boardgames.app.window.menus import build_menus, enable_actions
from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import title
from boardgames.language import current_language, tr
from boardgames.views.common.keys import trigger_missed
from boardgames.views.common.widgets import fit_to_screen

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent

    from boardgames.app.context import AppContext

SMALLEST = QSize(900, 440)  # What is left of a 1366×768 screen at 150%.


class MainWindow(QMainWindow):
    first_painted = Signal()
    _painted = False

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        apply_language(context.settings)
        self.context = context
        self.navigator = Navigator(context, self)
        self.actions_by_name = build_menus(self, self.navigator)

        self.setCentralWidget(central := QWidget())
        central.setLayout(self.navigator.column)
        self.setMinimumSize(SMALLEST)
        self.setAcceptDrops(True)
        self.navigator.changed.connect(self._follow_page)
        self.navigator.settings_changed.connect(self.follow_settings)
        self.first_painted.connect(self.navigator.first_painted, Qt.ConnectionType.QueuedConnection)
        self.navigator.go_home()

    @property
    def page(self) -> Page:
        return self.navigator.pages.page

    def follow_settings(self) -> None:
        before = current_language()
        apply_language(self.context.settings)
        if current_language() != before:
            self.actions_by_name = build_menus(self, self.navigator)
            self.navigator.pages.reload()
        else:
            self.page.follow_settings()
        self.navigator.saving.check()

    def report_crash(self, log: Path | None) -> None:
        self.page.save()
        self.navigator.saving.tell_of_crash(log)

    def restore_size(self) -> None:
        stored = QByteArray.fromBase64(self.context.settings.get("window", "").encode("ascii", "ignore"))
        if not self.restoreGeometry(stored):
            self.resize(1280, 750)
            fit_to_screen(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def changeEvent(self, event: QEvent) -> None:
        if self._painted and event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.navigator.window_activated()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not trigger_missed(self.actions_by_name.values(), event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        self.navigator.open_file(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.navigator.saving.may_quit():
            event.ignore()
            return
        self.navigator.close()
        self.context.sound.close()
        self.context.settings.set("window", bytes(self.saveGeometry().toBase64().data()).decode())

    def _follow_page(self) -> None:
        app, page = tr("Boardgames"), self.page
        self.setWindowTitle(f"{title(page.game)} — {app}" if isinstance(page, GamePage) else app)
        enable_actions(self.actions_by_name, page, self.navigator.can_share)
