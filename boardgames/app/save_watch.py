"""Tells the player what storage has to say, and keeps trying while saving fails."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from boardgames.app.contract import AppContext
from boardgames.app.notices import Notice, NoticeBar
from boardgames.language import tr

_RETRY_MS = 5000


class SaveWatch(QObject):
    def __init__(self, context: AppContext, notices: NoticeBar, window: QWidget) -> None:
        super().__init__(window)
        self._library, self._settings = context.library, context.settings
        self._notices = notices
        self._window = window
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self._try_again)

    def check(self) -> None:
        for text in self._library.take_notices() + self._settings.take_notices():
            self._notices.add(Notice(str(text), once=True))
        if self._library.unsaved:
            if not self._retry.isActive():
                self._retry.start()
        elif self._retry.isActive():
            self._retry.stop()
            self._settings.retry()
            self._notices.add(Notice(tr("Saving works again. Nothing was lost."), warning=False))

    def may_quit(self) -> bool:
        if self._library.retry():
            return True
        box = QMessageBox(self._window, textFormat=Qt.TextFormat.PlainText, icon=QMessageBox.Icon.Warning)
        box.setWindowTitle(tr("Quit"))
        box.setText(
            tr("Your latest moves couldn't be saved. Stay, and use Save a Copy to keep them elsewhere.")
        )
        quit_anyway = box.addButton(tr("Quit Anyway"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(tr("Stay"), QMessageBox.ButtonRole.RejectRole))
        box.exec()
        return box.clickedButton() is quit_anyway

    def _try_again(self) -> None:
        self._library.retry()
        self.check()
