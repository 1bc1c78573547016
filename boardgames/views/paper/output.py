"""Turns a job into a PDF, or hands it to a printer."""

import ctypes
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from boardgames import __version__
from boardgames.engine.game import GameError
from boardgames.language import Text
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.views.common.drawing import frame
from boardgames.views.common.theme import load_fonts
from boardgames.views.paper.job import PAPERS, Job

_INCH = 25.4
_FIRST_IPP_ERROR = 0x400


def pdf_bytes(job: Job) -> bytes:
    load_fonts()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, painter = QPdfWriter(buffer), QPainter()
    writer.setTitle(job.title())
    writer.setCreator(f"Boardgames {__version__}")
    for page in job.pages():
        turn = QPageLayout.Orientation.Landscape if page.halved else QPageLayout.Orientation.Portrait
        writer.setPageLayout(QPageLayout(QPageSize(PAPERS[job.paper]), turn, QMarginsF()))
        if painter.isActive():
            writer.newPage()
        else:
            painter.begin(writer)
        with frame(painter, QPointF(), writer.resolution() / _INCH):
            job.paint(painter, page)
    painter.end()
    return bytes(buffer.data().data())


def write_pdf(job: Job, path: Path) -> None:
    """The whole PDF is made first, so a failure leaves nothing half written. Raises a GameError."""
    write_chosen_file(path, pdf_bytes(job))


def open_printer(name: str) -> QPrinter:
    """Raises a GameError. Qt would quietly take another printer in place of one that has gone."""
    info = QPrinterInfo.printerInfo(name)
    if info.isNull():
        raise GameError(Text("The printer {name} is no longer there. Nothing was printed.", name=name))
    return QPrinter(info, QPrinter.PrinterMode.HighResolution)


def needs_attention(name: str) -> bool:
    """Such a printer still takes jobs. Windows reports low toner and manual feed as it does a stopped one."""
    info = QPrinterInfo.printerInfo(name)
    return not info.isNull() and info.state() == QPrinter.PrinterState.Error


def print_job(job: Job, printer: QPrinter) -> None:
    """Raises a GameError if the printer refuses the job, or somebody cancels it."""
    load_fonts()
    printer.setDocName(job.title())
    printer.setFullPage(True)
    printer.setPageSize(QPageSize(PAPERS[job.paper]))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)  # Each player needs a sheet of their own.
    printer.setColorMode(QPrinter.ColorMode.GrayScale if job.ink_saving else QPrinter.ColorMode.Color)
    if sys.platform == "win32":
        # Windows looks a font up by name, and an installed Pretendard of another version numbers its glyphs
        # differently. This sends outlines instead.
        printer.setFontEmbeddingEnabled(False)
        # Qt allows for a printer with another resolution across than down only once one has been set.
        printer.setResolution(printer.resolution())
    painter = QPainter()
    taken = painter.begin(printer)
    for number, page in enumerate(job.pages()):
        taken = taken and (number == 0 or printer.newPage())
        if not taken:
            break
        with frame(painter, QPointF(), printer.resolution() / _INCH):
            if page.halved:  # Not every driver can change the orientation within a job.
                painter.translate(0, job.size(page).width())
                painter.rotate(-90)
            job.paint(painter, page)
    taken = painter.isActive() and painter.end() and taken
    if printer.printerState() == QPrinter.PrinterState.Aborted:
        raise GameError(Text("Printing was cancelled."))
    if not taken or printer.printerState() == QPrinter.PrinterState.Error or _cups_refused(printer):
        raise GameError(Text("The printer didn't take the job. Check that it is on, or save a PDF instead."))


def _cups_refused(printer: QPrinter) -> bool:
    """Qt ignores the answer when it hands a job to CUPS, so a refusal would pass for success."""
    if sys.platform != "linux" or printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        return False
    return int(ctypes.CDLL("libcups.so.2").cupsLastError()) >= _FIRST_IPP_ERROR
