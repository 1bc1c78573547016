from types import SimpleNamespace

import pytest
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from boardgames.games.lost_cities.paper.score_pad import Pad
from boardgames.games.pletrix.paper.subjects import BlankSheet
from boardgames.host.timeline import Timeline
from boardgames.views.paper import output
from boardgames.views.paper.job import Job
from tests.storage.samples import EXAMPLES
from tests.views.paper.pdf import EXTRAS, as_it_stands

pytestmark = pytest.mark.usefixtures("qapp")


def played(name):
    return as_it_stands(Timeline(Session(read_record(EXAMPLES / f"{name}.boardgame"))))


@pytest.mark.parametrize("ink_saving", [False, True])
@pytest.mark.parametrize("subject", ["pad", "sheet", "lost-cities-03", "pletrix-05"])
def test_no_page_holds_a_picture(subject, ink_saving):
    content = {"pad": Pad, "sheet": BlankSheet}.get(subject, lambda: played(subject))()
    more = subject == "sheet"
    job = Job(content, paper="a4", language="en", ink_saving=ink_saving, extras=EXTRAS if more else ())
    assert b"/Subtype /Image" not in output.pdf_bytes(job)


def test_fifty_score_pads_are_small():
    assert len(output.pdf_bytes(Job(Pad(), paper="a4", language="en", copies=50))) < 1_500_000


def test_a_printer_in_trouble_is_only_warned_of(monkeypatch):
    info = QPrinterInfo()
    info.isNull, info.state = lambda: False, lambda: QPrinter.PrinterState.Error
    monkeypatch.setattr(QPrinterInfo, "printerInfo", lambda name: info)
    assert output.needs_attention("Kitchen")
    assert isinstance(output.open_printer("Kitchen"), QPrinter)


def test_windows_gets_outlines_and_a_set_resolution(monkeypatch, tmp_path):
    monkeypatch.setattr(output, "sys", SimpleNamespace(platform="win32"))
    printer, resolutions = QPrinter(QPrinter.PrinterMode.HighResolution), []
    printer.setOutputFileName(str(tmp_path / "job.pdf"))
    printer.setResolution = resolutions.append
    output.print_job(Job(Pad(), paper="a4", language="en"), printer)

    assert (printer.fontEmbeddingEnabled(), resolutions) == (False, [printer.resolution()])
