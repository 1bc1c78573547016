"""Restore…: choose a source, see what it would add, and agree."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.records.backup_dialog import FOLDER
from boardgames.app.records.job_dialog import JobDialog
from boardgames.engine.game import excerpt
from boardgames.engine.record import SUFFIX
from boardgames.language import tr
from boardgames.views.common.file_questions import ask_which_file, ask_which_folder
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import announce, button, card, label


class RestoreDialog(JobDialog):
    restored = Signal(object)  # The job's result. It is empty if the job was stopped halfway.

    def __init__(self, context: AppContext, parent: QWidget, source: Path | None = None) -> None:
        """With a `source`, it offers no other."""
        super().__init__(context, parent, tr("Add from a File") if source else tr("records|Restore"))
        self._name, self._has_agreed = "", False
        self.file_button = button(tr("Choose a Backup…"), self._choose_file, "open", "primary")
        self.folder_button = button(tr("An Old Data Folder…"), self._choose_folder)
        self.automatic_button = button(tr("Automatic Backups…"), self._choose_automatic)
        self._choices = QWidget()
        others = hbox((self.folder_button, 1), (self.automatic_button, 1), gap=8)
        vbox(self.file_button, others, on=self._choices, gap=8)
        self.automatic_button.setVisible(context.folders.backups.is_dir())
        self._can_choose = source is None
        self._card, self.additions = card(), label(role="strong", wrap=True)
        self._more_additions = label(role="strong", wrap=True)
        self._more_additions.setAlignment(Qt.AlignmentFlag.AlignTop)
        hbox((self.additions, 1), (self._more_additions, 1), on=self._card, margins=(18, 12, 18, 12))
        self.remarks = label(role="muted", wrap=True)
        self.cancel_button = button(tr("Cancel"), self.reject)
        self.add_button = button(tr("records|Add"), self._agree, "import", "primary")
        buttons = hbox(STRETCH, self.cancel_button, self.add_button)
        pack(self.body, self.status, self._choices, self._card, self.remarks, self.progress, buttons)
        self.status.instruct(
            tr(
                "A backup's games, people, medals and sheets are added to those here. "
                "You see first what is new."
            )
        )
        self._show(choices=True)
        if source:
            self.read(source)

    def read(self, source: Path) -> None:
        self._name = excerpt(source.name or str(source))
        self.status.instruct(tr("Reading “{file}”…", file=self._name))
        job = self.start("restore", source)
        job.asked.connect(self._ask)
        job.done.connect(self._added)
        job.failed.connect(self._failed)
        self._show()

    def done(self, result: int) -> None:
        was_cut_short = self._has_agreed and self.job is not None
        super().done(result)
        if was_cut_short:
            self.restored.emit({})

    def _choose_file(self) -> None:
        self._choose_among(self.context.settings.get(FOLDER, ""))

    def _choose_automatic(self) -> None:
        self._choose_among(self.context.folders.backups)

    def _choose_among(self, folder: str | Path) -> None:
        kinds = f"{tr('Backups')} (*.zip *{SUFFIX} *.json);;{tr('All files')} (*)"
        if path := ask_which_file(self, tr("Choose a Backup"), folder, kinds):
            self.read(path)

    def _choose_folder(self) -> None:
        if path := ask_which_folder(self, tr("Choose a Data Folder"), self.context.settings.get(FOLDER, "")):
            self.read(path)

    def _ask(self, question: dict[str, Any]) -> None:
        self.progress.hide()
        remarks = "\n".join([*question["remarks"], *question["warnings"]])
        if question["empty"]:
            self.stop()
            self.status.instruct(tr("“{file}” holds nothing that isn't here already.", file=self._name))
            self._show(choices=True, remarks=remarks, has_ended=True)
            return
        self.status.instruct(tr("From “{file}”, this will be added:", file=self._name))
        lines = question["added"] or [tr("Small changes, and no new games")]
        first = max(4, (len(lines) + 1) // 2)  # A long list takes two columns, to fit a low screen.
        self.additions.setText("\n".join(lines[:first]))
        self._more_additions.setText("\n".join(lines[first:]))
        announce(self, f"{self.status.text()} {', '.join(lines)}. {remarks}")
        self._show(asking=True, remarks=remarks)

    def _agree(self) -> None:
        if self.job:
            self._has_agreed = True
            self.job.agree()
            self.status.instruct(tr("Adding “{file}”…", file=self._name))
            self.progress.reset()
            self.progress.show()
            self._show()

    def _added(self, result: dict[str, Any]) -> None:
        self.accept()
        self.restored.emit(result)

    def _failed(self, reason: str) -> None:
        self.status.refuse(reason)
        self._show(choices=True, has_ended=True)
        if self._has_agreed:
            self._has_agreed = False
            self.restored.emit({})

    def _show(
        self, choices: bool = False, asking: bool = False, remarks: str = "", has_ended: bool = False
    ) -> None:
        choices = choices and self._can_choose
        self._choices.setVisible(choices)
        self._card.setVisible(asking)
        self.add_button.setVisible(asking)
        self.remarks.setText(remarks)
        self.remarks.setVisible(bool(remarks))
        self.cancel_button.setText(
            tr("Close") if has_ended else tr("Stop") if self._has_agreed else tr("Cancel")
        )
        self.cancel_button.setAccessibleName(self.cancel_button.text())
        # While it works, no button has the focus, so an early Enter cancels nothing.
        ending = self.cancel_button if has_ended else self
        (self.add_button if asking else self.file_button if choices else ending).setFocus()
