"""Copies a simulated photo of a printed Black Hole: `python -m tests.benchmarks.copying_a_sheet FOLDER`.

A script moves a real pointer in a real window, and counts its gestures. It knows the sheet and never errs,
so the time is an estimate by the keystroke-level model, and no person's. The folder gets its screenshots.
"""

import itertools
import os
import re
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRadialGradient, QTransform
from PySide6.QtWidgets import QApplication

from boardgames.games.pletrix.editor.corners_view import CornersView
from boardgames.games.pletrix.editor.grid import Grid
from boardgames.games.pletrix.editor.painting import HEADER
from boardgames.games.pletrix.editor.photo_reading import read_photo
from boardgames.games.pletrix.editor.tools import Place, Tool, face_corner
from boardgames.games.pletrix.editor.tracing import first_tracing
from boardgames.games.pletrix.editor.wording import TOOL_WORDS
from boardgames.games.pletrix.engine.cells import cells_of, size_of
from boardgames.games.pletrix.engine.sheet import A, C, D
from boardgames.games.pletrix.engine.shipped import shipped_named
from boardgames.games.pletrix.paper import sheet_page
from boardgames.games.pletrix.paper.subjects import BlankSheet
from boardgames.games.pletrix.storage.sheet_shelf import read_own_sheet
from boardgames.views.paper.job import Job
from boardgames.views.paper.output import pdf_bytes
from tests.desktop.driver import started
from tests.desktop.session import desktop_session
from tests.games.pletrix.editor.photos import phone_jpeg

SHEET = shipped_named("black-hole").sheet
WIDTH, HEIGHT = 3024, 4032
PAGE_ON_PHOTO = ((430, 300), (2640, 420), (2900, 3800), (130, 3700))
THINK, POINT, BUTTON, KEY, CHANGE_HANDS = 1.35, 1.1, 0.1, 0.28, 0.4
SECONDS = {
    "clicks": THINK + POINT + 2 * BUTTON,
    "drags": THINK + 2 * POINT + 2 * BUTTON,
    "numbers": THINK + 2 * CHANGE_HANDS,
    "digits": KEY,
}
CLOSE_ENOUGH = 0.15  # Of a cell. A corner that is further off is dragged.


def photograph(folder, path):
    """Returns, for each panel, the way from its cells to the upright photo, taken to be 1 wide."""
    on_page, paint_panel = {}, sheet_page.paint_panel

    def note(painter, box, *others):
        in_cells = QTransform(box.cell, 0, 0, box.cell, box.origin.x(), box.origin.y()) * painter.transform()
        on_page[box.panel.index] = in_cells * QTransform.fromScale(*[1 / painter.device().width()] * 2)
        paint_panel(painter, box, *others)

    with patch.object(sheet_page, "paint_panel", note):
        (folder / "print.pdf").write_bytes(pdf_bytes(Job(BlankSheet(SHEET))))
    subprocess.run(
        ["pdftoppm", "-r", "250", "-png", "-singlefile", "print.pdf", "print"], cwd=folder, check=True
    )
    page, photo = QImage(str(folder / "print.png")), QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    tall, slant = page.height() / page.width(), QTransform()
    flat = QPolygonF([QPointF(0, 0), QPointF(1, 0), QPointF(1, tall), QPointF(0, tall)])
    QTransform.quadToQuad(flat, QPolygonF([QPointF(*corner) for corner in PAGE_ON_PHOTO]), slant)
    light = QRadialGradient(700, 900, 4200)
    light.setStops([(0, QColor("#fff6e4")), (1, QColor("#6f675c"))])
    photo.fill(QColor("#8a6240"))
    with QPainter(photo) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(slant)
        painter.drawImage(QRectF(0, 0, 1, tall), page)
        painter.resetTransform()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(photo.rect(), light)
    path.write_bytes(phone_jpeg(photo.transformed(QTransform().rotate(-90)), 6))
    return [on_page[panel] * slant * QTransform.fromScale(1 / WIDTH, 1 / WIDTH) for panel in sorted(on_page)]


class Copier:
    def __init__(self, app, folder):
        self.app, self.folder, self.counts = app, folder, Counter()
        self.grid, self.offset = None, (0, 0)

    def click(self, name, role=None, count=1):
        self.counts["clicks"] += 1
        self.app.click(re.compile(name), role, count=count)

    def drag(self, start, end):
        self.counts["clicks" if start == end else "drags"] += 1
        if start == end:
            self.app.click_at(*start.toTuple())
        else:
            self.app.drag(start.toTuple(), end.toTuple())

    def type(self, number):
        self.counts.update(numbers=1, digits=len(str(number)))
        self.app.type(str(number))

    def rect_of(self, kind):
        return QRectF(*next(each for each in self.app.front() if each.lineage.endswith(kind)).rect)

    def open(self, tab, place):
        self.click(tab)
        self.grid = Grid(place, self.rect_of("Canvas").adjusted(12, HEADER + 6, -12, -8))

    def take(self, tool):
        self.click(f"^{TOOL_WORDS[tool].name}$")

    def stroke(self, first, last):
        self.drag(*(self.grid.centre((x + self.offset[0], y + self.offset[1])) for x, y in (first, last)))

    def paint(self, cells):
        """With one straight drag for each run in a row."""
        runs = itertools.groupby(enumerate(cells_of(cells)), lambda each: (each[1][0] - each[0], each[1][1]))
        for _, numbered in runs:
            run = [cell for _, cell in numbered]
            self.stroke(run[0], run[-1])

    def straighten(self, tracing, panel, to_photo):
        """It keeps its own `Tracing` in step with the app's, to know where the corners are."""
        width, height = size_of(panel.cells)
        span, view, box = tracing.span, CornersView(), self.rect_of("CornersView")
        left, top = (width - span.width()) // 2, (height - span.height()) // 2
        view.resize(box.size().toSize())
        view.show_tracing(tracing)
        to_screen = view.to_view * QTransform.fromTranslate(box.x(), box.y())
        true = to_photo * QTransform.fromScale(*[tracing.photo.width()] * 2)
        cells = QRectF(left, top, span.width(), span.height())

        def dragged(start, end):
            start, end = (QPointF(to_screen.map(point).toPoint()) for point in (start, end))
            self.drag(start, end)
            return map(to_screen.inverted()[0].map, (start, end))

        tracing = tracing.slid(
            *dragged(tracing.to_photo.map(tracing.framed.center()), true.map(cells.center()))
        )
        for index, corner in enumerate(
            (cells.topLeft(), cells.topRight(), cells.bottomRight(), cells.bottomLeft())
        ):
            now = tracing.corners[index]
            if QLineF(true.inverted()[0].map(now), corner).length() > CLOSE_ENOUGH:
                start, end = dragged(now, true.map(corner))
                tracing = tracing.with_corner(index, now + end - start)
        self.offset = int(tracing.framed.left()) - left, int(tracing.framed.top()) - top
        return tracing

    def trace(self, panel):
        if not panel.falls:
            self.paint(panel.cells)
        stamps = [(cell, Tool.START) for cell in cells_of(panel.start)]
        stamps += sorted(((cells_of(c)[0], Tool[b.name]) for c, b in panel.bonuses), key=lambda s: s[1].value)
        for tool, group in itertools.groupby(stamps, lambda stamp: stamp[1]):
            self.take(tool)
            for cell, _ in group:
                self.stroke(cell, cell)
        for figure in panel.highlights:
            self.take(Tool.FIGURE)
            self.paint(figure.cells)
        if panel.stars:
            self.take(Tool.STAR)
        value = 5  # A new star has the points of the one before.
        for cell, points in panel.stars:
            self.paint(cell)
            if points != value:
                self.type(value := points)
        if panel.sections:
            self.take(Tool.SECTIONS)
        for section in panel.sections:
            self.stroke((section.columns[0], 2), (section.columns[-1], 2))
            self.type(section.points)

    def copy(self, photo, to_photos):
        self.app.choose("File", "Sheet Editor")
        tracing, places = replace(first_tracing(photo, A), span=QSize(5, 7)), {}
        for panel in SHEET.panels:
            self.open(f"^Panel {panel.letter}", Place(panel.index))
            self.click("^Trace a Photo")
            if panel.index == A:
                self.click("^Choose a Photo")
                self.click("jpg$", "cell", count=2)
                for name, count in (("Columns", 5), ("Rows", 7)):
                    self.click(name, "spin button", count=2)
                    self.type(count)
            tracing = self.straighten(tracing.for_panel(panel.index), panel, to_photos[panel.index])
            self.app.settle()
            self.app.screenshot(self.folder / f"{panel.letter} corners.png")
            self.click("^Trace It")
            self.rect_of("Canvas")
            self.trace(panel)
            self.app.screenshot(self.folder / f"{panel.letter} traced.png")
            places[panel.index] = self.grid, self.offset
        self.open("^Panel C", Place(C))
        self.take(Tool.LOCK)
        for index in (C, D):
            self.grid, self.offset = places[index]
            self.stroke(*cells_of(SHEET.panels[index].highlights[0].cells)[:1] * 2)
        self.open("^Dice", Place(None, True))
        self.draw_die(SHEET.die)
        for panel in (panel for panel in SHEET.panels if panel.dice[0] != SHEET.die):
            self.counts["clicks"] += 2
            box = next(each for each in self.app.front() if each.role == "combo box")
            self.app.click(self.app.open_list(box)[panel.index + 1])
            self.draw_die(panel.dice[0], SHEET.die)
        self.click("^Save")

    def draw_die(self, die, before=(0,) * 6):
        """A drag only adds and a click takes away, so a face is changed into the next."""
        for face, (figure, old) in enumerate(zip(die, before, strict=True)):
            self.offset = face_corner(face)
            for cell in cells_of(old & ~figure):
                self.stroke(cell, cell)
            self.paint(figure & ~old)


def main():
    folder = Path(sys.argv[1]).absolute()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _ = QApplication([])
    (path := folder / "home" / "Documents" / "IMG_0412.jpg").parent.mkdir(parents=True)
    to_photos = photograph(folder, path)
    with desktop_session(folder) as desktop, started(desktop, folder / "home", folder / "data") as app:
        began, copier = time.monotonic(), Copier(app, folder)
        try:
            copier.copy(read_photo(path).image(), to_photos)
            [saved] = app.wait_for("the saved sheet", lambda: list(app.data.glob("sheets/*.json")))
        finally:
            app.screenshot(folder / "last.png")
    assert read_own_sheet(saved).sheet.panels == SHEET.panels
    minutes = sum(SECONDS[kind] * count for kind, count in copier.counts.items()) / 60
    print(
        dict(copier.counts), f"estimate: {minutes:.1f} min; the script took {time.monotonic() - began:.0f} s"
    )


if __name__ == "__main__":
    main()
