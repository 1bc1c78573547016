"""The print dialog's form, which remembers itself."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from boardgames.app.context import AppContext
from boardgames.engine.session import Session
from boardgames.games.lost_cities.paper.score_pad import Pad
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.sheets.chooser import SheetChooser
from boardgames.host.timeline import Timeline
from boardgames.language import LANGUAGES, current_language, speaking, tr, trn
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import ElidedLabel, Segments, check_box, combo
from boardgames.views.paper import MAX_COPIES
from boardgames.views.paper.job import Job, Subject, as_it_stands, local_paper


class Choices(QWidget):
    changed = Signal()

    def __init__(self, context: AppContext, session: Session[Any] | None, sheet: Sheet | None) -> None:
        super().__init__()
        self._settings, self._game = (
            context.settings,
            Timeline[Any](session, context.people) if session else None,
        )
        saved = self._settings.get
        self.subject = combo(
            tr("paper|What"), {"sheet": tr("Blank Pletrix sheets"), "pad": tr("Blank Lost Cities score pad")}
        )
        played = Job(as_it_stands(self._game)).sheet if self._game else None
        if session and not (played and session.record.tally):  # A tally doesn't know what was drawn.
            self.subject.addItem(tr("This game's sheets") if played else tr("This match's score pad"), "game")
        self.sheet = SheetChooser(context, sheet or played or orbit())
        papers: dict[object, str] = {"a4": "A4", "letter": tr("paper|Letter")}
        self.paper = Segments(tr("Paper"), papers, saved("print_paper", local_paper()))
        self.per_page = Segments(
            tr("On a page"), {1: tr("One sheet"), 2: tr("Two sheets")}, saved("print_per_page", 1)
        )
        inks: dict[object, str] = {False: tr("Colour"), True: tr("Ink-saving")}
        self.ink = Segments(tr("Ink"), inks, saved("print_ink_saving", False))
        languages: dict[object, str] = dict(LANGUAGES.items())
        self.language = Segments(tr("Language"), languages, saved("print_language", "") or current_language())
        self.copies = QSpinBox(minimum=1, maximum=MAX_COPIES)
        self.copies.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.copies.setAccessibleName(tr("Copies"))
        self.outcome = ElidedLabel(role="strong")
        self.rules = check_box(tr("The rules on one page"), saved("print_rules", False))
        self.dice_faces = check_box(tr("Faces to stick on dice"), saved("print_dice_faces", False))

        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.setHorizontalSpacing(14)
        self.form.setVerticalSpacing(6)
        self.form.addRow(tr("paper|What"), self.subject)
        self.form.addRow(tr("Sheet"), self.sheet)
        for choice in (self.paper, self.per_page, self.ink, self.language):
            self.form.addRow(choice.accessibleName(), choice)
            choice.changed.connect(self.changed)
        self.form.addRow(tr("Add"), self.rules)
        self.form.addRow("", self.dice_faces)
        self.form.addRow(tr("Copies"), hbox(self.copies, (self.outcome, 1), gap=10))
        boxes = (self.rules.toggled, self.dice_faces.toggled)
        for signal in (
            self.subject.currentIndexChanged,
            self.sheet.changed,
            self.copies.valueChanged,
            *boxes,
        ):
            signal.connect(self.changed)
        self.changed.connect(self._refresh)
        self._refresh()

    def job(self) -> Job:
        language, subject = str(self.language.value()), self.subject.currentData()
        content: Subject = self.sheet.sheet() if subject == "sheet" else Pad()
        if subject == "game" and self._game:
            with speaking(language):  # For names such as "Computer".
                content = as_it_stands(self._game)
        return Job(
            content,
            paper=str(self.paper.value()),
            language=language,
            per_page=2 if self.per_page.value() == 2 else 1,
            copies=self.copies.value(),
            ink_saving=bool(self.ink.value()),
            rules=self.rules.isChecked(),
            dice_faces=self.dice_faces.isChecked(),
        )

    def remember(self) -> None:
        """Not the copies, which could waste paper. The language is kept only if it isn't the window's."""
        job = self.job()
        for name in ("paper", "per_page", "ink_saving", "rules", "dice_faces"):
            self._keep(f"print_{name}", getattr(job, name))
        self._keep("print_language", "" if job.language == current_language() else job.language)

    def _keep(self, key: str, value: object) -> None:
        if self._settings.get(key, None) != value:
            self._settings.set(key, value)

    def _refresh(self) -> None:
        job = self.job()
        self.sheet.setEnabled(self.subject.currentData() == "sheet")
        for extra in (self.rules, self.dice_faces):
            extra.setEnabled(job.sheet is not None)
        count = job.sheet_count()
        self.outcome.setText(
            trn("Makes {count} sheet", "Makes {count} sheets", count)
            if job.sheet
            else trn("Makes {count} score pad", "Makes {count} score pads", count)
        )
