"""Plain text at any scale, the same on a screen and on paper."""

import re
from collections.abc import Sequence
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from boardgames.language import END_ISOLATE, ISOLATE
from boardgames.views.common import theme
from boardgames.views.common.boxes import around
from boardgames.views.common.drawing import Colour, frame, plate

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.34
# Text is shaped at one size and then scaled, since Qt's font sizes are whole pixels.
_EM = 64
_CAP_HEIGHT = 0.71
# An isolated name stays on one line, since its marks work only as a pair.
_WORD = re.compile(rf"(?:{ISOLATE}.{{,30}}?{END_ISOLATE}|\S)+")


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _metrics(bold).horizontalAdvance(text) * size / _EM


def write(
    painter: QPainter,
    text: str,
    rect: QRectF,
    size: float,
    colour: Colour = theme.TEXT,
    *,
    bold: bool = False,
    align: float = LEFT,
    smallest: float = 0.0,
) -> float:
    """One line. To fit, it shrinks down to `smallest` and is then cut short. Returns the width it took."""
    text = " ".join(text.split())
    if not text or rect.width() <= 0:
        return 0
    size = min(size, (rect.width() + 0.01) / max(text_width(text, 1, bold), 1e-6))
    if size < smallest:
        size = smallest
        text = _metrics(bold).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() * _EM / size)
    width = text_width(text, size, bold)
    start = QPointF(rect.left() + align * (rect.width() - width), rect.center().y() + size * _CAP_HEIGHT / 2)
    with frame(painter, start, size / _EM):
        painter.setFont(_font(bold))
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(0, 0), text)
    return width


write_bold = partial(write, bold=True)
write_title = partial(write, bold=True, align=CENTRE)


def write_centred(painter: QPainter, text: str, at: QPointF, size: float, room: float, colour: str) -> None:
    """A bold number or letter, no wider than `room`."""
    write_title(painter, text, QRectF(at.x() - room / 2, at.y(), room, 0), size, colour)


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines that break at spaces only, which keeps Korean words whole."""
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write_lines(
    painter: QPainter,
    lines: Sequence[str],
    box: QRectF,
    size: float,
    colour: str,
    align: float = LEFT,
    bold: bool = False,
) -> None:
    """From the top of the box, however high that is."""
    for index, words in enumerate(lines):
        line = QRectF(box.left(), box.top() + index * size * LINE_SPACING, box.width(), size * LINE_SPACING)
        write(painter, words, line, size, colour, bold=bold, align=align)


def write_wrapped(
    painter: QPainter, text: str, box: QRectF, size: float, colour: str, align: float = LEFT
) -> None:
    write_lines(painter, wrapped(text, box.width(), size), box, size, colour, align)


def paragraph(
    painter: QPainter,
    text: str,
    box: QRectF,
    size: float,
    colour: str,
    align: float = LEFT,
    bold: bool = False,
) -> None:
    """Shrinks until it fits, and stands halfway up the box."""
    while (
        len(lines := wrapped(text, box.width(), size, bold)) * size * LINE_SPACING > box.height() and size > 8
    ):
        size -= 0.5
    room = around(box.center(), box.width(), len(lines) * size * LINE_SPACING)
    write_lines(painter, lines, room, size, colour, align, bold)


def pill(painter: QPainter, centre: QPointF, text: str, size: float, fill: str, ink: str = theme.INK) -> None:
    height = size * 1.5
    box = around(centre, max(height, text_width(text, size, True) + size), height)
    plate(painter, box, height / 2, fill, theme.NIGHT, 1.5)
    write_title(painter, text, box, size, ink)


@cache
def _metrics(bold: bool) -> QFontMetricsF:
    return QFontMetricsF(_font(bold))


@cache
def _font(bold: bool) -> QFont:
    theme.load_fonts()
    font = theme.font(_EM, bold)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # Alternate glyphs stand for no character in a PDF, so a copied code would lose its dash.
    for feature in ("calt", "clig"):
        font.setFeature(QFont.Tag(feature), 0)
    return font
