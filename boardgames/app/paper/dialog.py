"""One dialog for everything that goes on paper, with a live preview."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QPainter
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.paper.choices import Choices
from boardgames.engine.game import GameError
from boardgames.engine.session import Session
from boardgames.language import tr, trn
from boardgames.storage.atomic import safe_file_name
from boardgames.views.common.boxes import around
from boardgames.views.common.drawing import frame
from boardgames.views.common.file_questions import ask_where_to_save, documents_folder
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import (
    GuardedDialog,
    Painted,
    StatusLine,
    button,
    card,
    combo,
    icon_button,
    label,
    scrolled,
)
from boardgames.views.paper.job import Subject
from boardgames.views.paper.output import needs_attention, open_printer, print_job, write_pdf


class PrintDialog(GuardedDialog):
    def __init__(
        self,
        context: AppContext,
        parent: QWidget | None,
        session: Session[Any] | None = None,
        blank: tuple[str, Subject] | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print"))
        self._settings = context.settings
        self._saved = Path()
        self.page = 0
        self.choices, self.status = Choices(context, session, blank), StatusLine()
        self.preview = Painted(self._paint_page)
        self.preview.setAccessibleName(tr("Preview"))
        self.printers = combo(tr("Printer"), {}, letters=12)
        self._find_printers()
        controls = self._controls(self.printers.isEnabled())
        hbox(controls, (self._viewer(), 1), on=self, margins=(18, 14, 14, 14), gap=16)
        self.choices.changed.connect(self._changed)
        (self.print_button if self.printers.isEnabled() else self.pdf_button).setFocus()
        self._turn_to(0)
        self._explain()
        self.resize(1080, 760)

    def done(self, result: int) -> None:
        self.choices.remember()
        super().done(result)

    def _controls(self, can_print: bool) -> QWidget:
        self.pdf_button = button(tr("Save as PDF…"), self._save, "save", "" if can_print else "primary")
        self.print_button = button(tr("Print"), self._print, "print", "primary" if can_print else "")
        self.print_button.setEnabled(can_print)
        self.open_button = button(
            tr("Open the PDF"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))
        )
        buttons = hbox(button(tr("Close"), self.reject), self.pdf_button, self.print_button)
        report = hbox((self.status, 1), self.open_button)
        side = QWidget()
        side.setFixedWidth(400)
        printer = hbox(label(tr("Printer")), (self.printers, 1), gap=14)
        vbox((scrolled(self.choices), 1), printer, report, buttons, on=side)
        return side

    def _viewer(self) -> QWidget:
        self.page_label = label(role="muted")
        self.page_label.setMinimumHeight(38)  # As high as the buttons, so the page stays put when they come.
        self.previous_button = icon_button(
            "previous", tr("Previous page"), lambda: self._turn_to(self.page - 1), "quiet"
        )
        self.next_button = icon_button("next", tr("Next page"), lambda: self._turn_to(self.page + 1), "quiet")
        pager = hbox(STRETCH, self.previous_button, self.page_label, self.next_button, STRETCH)
        viewer = card()
        vbox((self.preview, 1), pager, on=viewer, margins=(12, 12, 12, 4), gap=4)
        return viewer

    def _find_printers(self) -> None:
        names = QPrinterInfo.availablePrinterNames()
        self.printers.addItems(names or [tr("No printer found")])
        for name in (QPrinterInfo.defaultPrinterName(), self._settings.get("printer", "")):
            if name in names:
                self.printers.setCurrentIndex(names.index(name))
        self.printers.setEnabled(bool(names))

    def _changed(self) -> None:
        """Shows a page that was just added, since that is what the player wants to see."""
        before, job = self._job, self.choices.job()
        added = list(job.added())
        if new := [key for key in added if key not in before.extras]:
            self._turn_to(len(job.pages()) - len(added) + added.index(new[-1]))
        else:
            same = (job.subject, job.per_page, job.copies) == (before.subject, before.per_page, before.copies)
            self._turn_to(self.page if same else 0)
        self._explain()

    def _turn_to(self, page: int) -> None:
        self._job = self.choices.job()
        pages = self._job.pages()
        self.page = min(page, len(pages) - 1)
        self.preview.redraw()
        self.page_label.setText(tr("Page {number} of {count}", number=self.page + 1, count=len(pages)))
        for turner in (self.previous_button, self.next_button):
            turner.setVisible(len(pages) > 1)
        self.previous_button.setEnabled(self.page > 0)
        self.next_button.setEnabled(self.page < len(pages) - 1)

    def _paint_page(self, painter: QPainter, room: QRectF) -> None:
        page = self._job.pages()[self.page]
        size = self._job.size(page).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        paper = around(room.center(), size.width(), size.height())
        painter.fillRect(paper, Qt.GlobalColor.white)
        with frame(painter, paper.topLeft(), size.width() / self._job.size(page).width()):
            self._job.paint(painter, page)

    def _explain(self) -> None:
        self.open_button.hide()
        if not self.printers.isEnabled():
            self.status.say(
                tr("No printer is set up on this computer. You can save a PDF and print it elsewhere.")
            )
        else:
            self.status.say("")

    def _save(self) -> None:
        job = self.choices.job()
        folder = Path(self._settings.get("print_folder", str(documents_folder())))
        name = safe_file_name(f"{job.title()} {job.subject.detail()}".strip())
        chosen = ask_where_to_save(self, tr("Save as PDF"), folder / f"{name}.pdf", "PDF")
        if chosen is None:
            self.open_button.hide()
            self.status.say(tr("Cancelled. Nothing was saved."))
        elif self._attempt(lambda: write_pdf(job, chosen)):
            self._saved = chosen
            self._settings.set("print_folder", str(self._saved.parent))
            self.status.say(tr("Saved as {file}", file=self._saved.name))
            self.open_button.show()

    def _print(self) -> None:
        job, name = self.choices.job(), self.printers.currentText()
        if self._attempt(lambda: print_job(job, open_printer(name))):
            self._settings.set("printer", name)
            sent = trn(
                "Sent {count} page to {name}.", "Sent {count} pages to {name}.", len(job.pages()), name=name
            )
            if needs_attention(name):
                advice = tr("The printer is paused or needs attention, so check its paper, ink and queue.")
                self.status.refuse(f"{sent} {advice}")
            else:
                self.status.say(sent)

    def _attempt(self, work: Callable[[], None]) -> bool:
        self.open_button.hide()
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            work()
        except GameError as error:
            self.status.refuse(str(error))
            return False
        finally:
            QGuiApplication.restoreOverrideCursor()
        if self.choices.chooser:
            self.choices.chooser.keep()
        return True
