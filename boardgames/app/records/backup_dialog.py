"""Back Up…"""

from datetime import date
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.records.job_dialog import JobDialog
from boardgames.language import tr
from boardgames.storage.settings import Settings
from boardgames.views.common.file_questions import ask_where_to_save, usable_folder
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import button, label

FOLDER = "backup_folder"  # In the settings.


def ask_where(parent: QWidget, settings: Settings) -> Path | None:
    offered = usable_folder(settings.get(FOLDER, "")) / f"{tr('Boardgames')} {date.today()}.zip"
    if path := ask_where_to_save(parent, tr("Back Up"), offered, tr("Backups")):
        settings.set(FOLDER, str(path.parent))
    return path


class BackupDialog(JobDialog):
    def __init__(self, context: AppContext, parent: QWidget, path: Path) -> None:
        super().__init__(context, parent, tr("Back Up"))
        self._advice = label(
            tr("Keep it away from this computer, such as on a USB stick. Restore… adds it to any computer."),
            "muted",
            wrap=True,
        )
        self._advice.hide()
        self.cancel_button = button(tr("Cancel"), self.reject)
        self.done_button = button(tr("Done"), self.accept, role="primary")
        self.done_button.hide()
        buttons = hbox(STRETCH, self.cancel_button, self.done_button)
        pack(self.body, self.status, self.progress, self._advice, buttons)
        self.status.instruct(tr("Writing “{file}”…", file=path.name))
        job = self.start("backup", path)
        job.done.connect(self._written)
        job.failed.connect(self._failed)
        self.setFocus()

    def _written(self, result: dict[str, Any]) -> None:
        tell = self.status.refuse if result["warnings"] else self.status.instruct
        tell(" ".join([result["words"], *result["warnings"]]))
        self._advice.show()
        self._offer_done()

    def _failed(self, reason: str) -> None:
        self.status.refuse(reason)
        self._offer_done()

    def _offer_done(self) -> None:
        self.cancel_button.hide()
        self.done_button.show()
        self.done_button.setFocus()
