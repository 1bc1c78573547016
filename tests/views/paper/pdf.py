"""Reads back what a PDF really holds, and makes sheets that stretch a page."""

import io
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainterPath, QTransform

from boardgames.catalogue import GAMES
from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json
from boardgames.views.paper.output import pdf_bytes

EXTRAS = ("rules", "dice_faces")
MM = 25.4 / 72
EXAMPLES = Path(__file__).parents[2] / "examples"

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs pdftoppm, from poppler-utils")


def example(name):
    return Session(read_record(EXAMPLES / f"{name}.boardgame"))


def as_it_stands(timeline):
    return GAMES[timeline.game].paper.as_it_stands(timeline)


def pages_of(job):
    return PdfReader(io.BytesIO(pdf_bytes(job))).pages


def text_of(page):
    """Without spaces, which a PDF doesn't really have."""
    return squeezed(page.extract_text())


def squeezed(text):
    return "".join(text.split())


def size_of(page):
    return round(float(page.mediabox.width) * MM), round(float(page.mediabox.height) * MM)


def paths_of(page):
    """Each painted path in millimetres from the top left, with its stroke and fill colours or None."""
    found, path, stroke, fill = [], QPainterPath(), None, None
    flip = QTransform(MM, 0, 0, -MM, 0, float(page.mediabox.height) * MM)

    def visit(operator, operands, matrix, _):
        nonlocal path, stroke, fill
        if operator in (b"m", b"l", b"c"):
            place = QTransform(*matrix) * flip
            at = [place.map(QPointF(x, y)) for x, y in zip(operands[::2], operands[1::2], strict=True)]
            {b"m": path.moveTo, b"l": path.lineTo, b"c": path.cubicTo}[operator](*at)
        elif operator == b"SCN":
            stroke = QColor.fromRgbF(*operands).name()
        elif operator == b"scn":
            fill = QColor.fromRgbF(*operands).name()
        elif operator in (b"S", b"B", b"B*", b"f", b"f*", b"n"):
            found.append(
                (path, stroke if operator[0] in b"SB" else None, fill if operator[0] in b"Bf" else None)
            )
            path = QPainterPath()

    page.extract_text(visitor_operand_before=visit)
    return found


def rendered(job, dpi):
    """Each page as rows of red, green and blue, drawn by a program other than Qt."""
    data = pdf_bytes(job)
    for number in range(1, len(job.pages()) + 1):
        command = ["pdftoppm", "-r", str(dpi), "-f", str(number), "-l", str(number)]
        output = subprocess.run(command, input=data, capture_output=True, check=True).stdout
        image = QImage.fromData(output).convertToFormat(QImage.Format.Format_RGBX8888)
        yield np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].copy()


def largest_sheet(crowded=False):
    """Four panels of 14 by 14 and ten different dice. If crowded, every cell has every sign."""
    faces = [["######"], ["#"] * 6, ["###", "###"], ["#...", "####", "...#"], ["#"], ["##", ".#"]]
    panels = {}
    for index, letter in enumerate("ABCDE"):
        columns, rows = ("abcdefghij", 5) if letter == "C" else ("abcdefghijklmn", 14)
        names = [f"{column}{row + 1}" for column in columns for row in range(rows)]
        marked = names if crowded else names[::17]
        die = faces[index:] + faces[:index]
        panels[letter] = {
            "cells": ["#" * len(columns)] * rows,
            "start": marked,
            "dice": [die, die[::-1]],
            "bonus": {name: ["double", "copy", "reroll", "1", "2"][n % 5] for n, name in enumerate(marked)},
            "figures": [
                {"cells": [name], "key": n if letter == "C" else None} for n, name in enumerate(marked)
            ],
            "stars": dict.fromkeys(marked, 9999) if letter == "D" else None,
            "sections": [{"columns": c, "points": 9999} for c in columns] if letter == "E" else None,
        }
    top = {"format": "boardgames-pletrix-sheet", "version": 1, "name": "Large " * 20, "die": faces}
    return sheet_from_json({**top, "panels": panels})
