"""Words for somebody who is learning to read."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.views.common.boxes import around
from boardgames.views.common.lettering import LINE_SPACING, paragraph, text_width, write_lines

_SMALLEST = 26


def write_large(painter: QPainter, text: str, box: QRectF, size: float, colour: str, align: float) -> None:
    """On one line, or else with a line for each sentence, as long as the type stays large."""
    for lines in ([text], re.split(r"(?<=[.!?]) ", text)):
        widest = max(text_width(line, 1, bold=True) for line in lines)
        fitted = min(size, box.width() / widest, box.height() / len(lines) / LINE_SPACING)
        if fitted >= (_SMALLEST if len(lines) > 1 else size):
            room = around(box.center(), box.width(), len(lines) * fitted * LINE_SPACING)
            write_lines(painter, lines, room, fitted, colour, align, bold=True)
            return
    paragraph(painter, text, box, size, colour, align, bold=True)
