"""Looks after the records while the window is open, and shows what arrives from elsewhere."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer

from boardgames.app.home.page import HomePage
from boardgames.app.records.exchanges import Exchanges
from boardgames.app.slices import Slices
from boardgames.app.window.notices import Notice
from boardgames.household.expiry import erase_old_deleted
from boardgames.language import tr
from boardgames.processes.records_job import RecordsJob
from boardgames.storage.entry import fingerprint, steps

if TYPE_CHECKING:
    from boardgames.app.window.navigator import Navigator

_BACKUP_AFTER_MS, _BACKUP_EVERY_MS = 8000, 3_600_000


class RecordsKeeper(QObject):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator, self._context = navigator, navigator.context
        self.exchanges = Exchanges(self._context, self)
        self.exchanges.ended.connect(self._exchanged)
        navigator.pages.changed.connect(self.exchanges.soon)
        self._context.history.ready.connect(self._follow_shelf)
        self._trouble: Notice | None = None
        self._backup: RecordsJob | None = None
        self._backup_timer = QTimer(self, singleShot=True)
        self._backup_timer.timeout.connect(self._back_up)

    def start(self) -> None:
        """Once the window is up."""
        self._context.history.look_again()
        self.exchanges.exchange()
        Slices(self).run(erase_old_deleted(self._context.library))
        self._backup_timer.start(_BACKUP_AFTER_MS)

    def close(self) -> None:
        self._backup_timer.stop()
        if self._backup:
            self._backup.close()
        self.exchanges.stop()

    def show_restored(self, result: dict[str, Any]) -> None:
        self._show_news()
        self._context.folders.files.writes += 1
        self.exchanges.soon()
        if added := result.get("added"):
            self._navigator.notices.add(Notice(tr("Added: {records}.", records=", ".join(added)), False))
        self._tell(result)

    def _exchanged(self, result: dict[str, Any]) -> None:
        notices, trouble = self._navigator.notices, self.exchanges.trouble
        if trouble and not self._trouble:  # Once, since a stick may be away for days.
            self._trouble = Notice(tr("Keeping in step has to wait. {cause}", cause=trouble))
            notices.add(self._trouble)
        elif self._trouble and not trouble:
            notices.remove(self._trouble)
            self._trouble = None
        if result.get("news"):
            self._show_news()
        self._tell(result)

    def _tell(self, result: dict[str, Any]) -> None:
        for text in result.get("notices", ()):
            self._navigator.notices.add(Notice(text, once=True))

    def _show_news(self) -> None:
        navigator, page = self._navigator, self._navigator.pages.page
        self._context.history.look_again()
        if session := page.shown_session():
            stored = self._context.library.entry(session.record.id or "")
            is_ahead = stored and stored.moves >= len(steps(session.record))
            if stored and is_ahead and stored.fingerprint != fingerprint(session.record):
                go_on = partial(navigator.with_stored, stored.id, navigator.resume)
                words = tr("This game has been played on, on another computer.")
                navigator.notices.add(Notice(words, False, tr("Go On from There"), go_on, passing=True))

    def _follow_shelf(self) -> None:
        page = self._navigator.pages.page
        if isinstance(page, HomePage) and page.shelf.entries != self._context.library.unfinished():
            self._navigator.pages.reload()

    def _back_up(self) -> None:
        self._backup_timer.start(_BACKUP_EVERY_MS)
        if not self._backup:
            self._backup = RecordsJob("automatic backup", self._context.folders, Path(), self)
            for signal in (self._backup.done, self._backup.failed):
                signal.connect(self._backed_up)

    def _backed_up(self) -> None:
        self._backup = None
