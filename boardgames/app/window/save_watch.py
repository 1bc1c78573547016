"""Tells the player what storage has to say, and keeps trying while saving fails."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from boardgames.app.window.notices import Notice, NoticeBar
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, button, label

if TYPE_CHECKING:
    from pathlib import Path

    from PySide6.QtWidgets import QWidget

    from boardgames.app.context import AppContext

_RETRY_MS = 5000
_HELD_RETRY_MS = 200  # While a file may only be held for a moment.


class SaveWatch(QObject):
    def __init__(self, context: AppContext, notices: NoticeBar, window: QWidget) -> None:
        super().__init__(window)
        self._library, self._settings = context.library, context.settings
        self._notices = notices
        self._window = window
        self._retry = QTimer(self)
        self._retry.timeout.connect(self._try_again)
        self._failing = False
        self._bulk_work = context.bulk_work
        self._bulk_work.failed.connect(self._warn)
        context.folders.files.on_failure = self._check_soon

    def check(self) -> None:
        for text in self._library.take_notices() + self._settings.take_notices():
            self._notices.add(Notice(str(text), once=True))
        if self._failing and not self._library.failing:
            self._settings.retry()
            self._notices.add(Notice(tr("Saving works again. Nothing was lost."), warning=False))
        self._failing = self._library.failing
        pause = _HELD_RETRY_MS if self._library.unsaved and not self._failing else _RETRY_MS
        if not (self._library.unsaved or self._settings.unsaved):
            self._retry.stop()
        elif not self._retry.isActive() or self._retry.interval() != pause:
            self._retry.start(pause)

    def tell_of_crash(self, log: Path | None) -> None:
        text = tr("Something went wrong.")
        if not self._library.unsaved:
            text += " " + tr("Your game is saved.")
        self._point_to_log(text, log)

    def tell_of_stop(self, log: Path) -> None:
        self._point_to_log(tr("Boardgames stopped unexpectedly last time. Your games are safe."), log)

    def _point_to_log(self, text: str, log: Path | None) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        if log is None:
            self._notices.add(Notice(text))
            return
        text += " " + tr("The details are in {log}", log=log)
        folder = QUrl.fromLocalFile(log.parent)
        self._notices.add(Notice(text, True, tr("Show Folder"), lambda: QDesktopServices.openUrl(folder)))

    def may_quit(self) -> bool:
        self._bulk_work.finish()
        self._settings.retry(briefly=False)
        if self._library.retry(briefly=False):
            return True
        question = Dialog(self._window, tr("Quit"))
        words = tr(
            "Your latest moves or changes couldn't be saved. Stay, and make room on the disk, "
            "or use Back Up to keep them elsewhere."
        )
        stay = button(tr("Stay"), question.reject, role="primary")
        buttons = hbox(STRETCH, button(tr("Quit Anyway"), question.accept), stay)
        pack(question.body, label(words, wrap=True), buttons)
        question.setMinimumWidth(460)
        stay.setFocus()
        answer = question.exec()
        question.deleteLater()
        return bool(answer)

    def _check_soon(self) -> None:
        """So that no page or dialog has to remember to ask."""
        QTimer.singleShot(0, self, self.check)

    def _warn(self, text: str) -> None:
        self._notices.add(Notice(text))

    def _try_again(self) -> None:
        self._settings.retry()
        self._library.retry()
        self.check()
