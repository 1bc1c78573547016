"""Strokes and lettering at any scale, the same on a screen and on paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.36
# Text is shaped at one size and then scaled, since Qt's font sizes are whole pixels.
_EM = 64
_CAP_HEIGHT = 0.71


@contextmanager
def frame(painter: QPainter, origin: QPointF, unit: float = 1.0) -> Iterator[None]:
    """Paints with (0, 0) at `origin` and lengths in `unit`, and leaves the painter as it was."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    painter.translate(origin)
    painter.scale(unit, unit)
    try:
        yield
    finally:
        painter.restore()


def draw(
    painter: QPainter,
    path: QPainterPath,
    fill: str | QColor | QBrush | None = None,
    line: str | QColor | None = None,
    width: float = 0.05,
) -> None:
    pen = QPen(Qt.PenStyle.NoPen)
    if line is not None:
        pen = QPen(QColor(line), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QBrush() if fill is None else QBrush(QColor(fill) if isinstance(fill, str) else fill))
    painter.drawPath(path)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def strokes(*lines: tuple[float, ...]) -> QPainterPath:
    """Each line is x, y, x, y and so on."""
    path = QPainterPath()
    for line in lines:
        path.moveTo(line[0], line[1])
        for x, y in zip(line[2::2], line[3::2], strict=True):
            path.lineTo(x, y)
    return path


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(_font(bold)).horizontalAdvance(text) * size / _EM


def write(
    painter: QPainter,
    text: str,
    rect: QRectF,
    size: float,
    colour: str,
    *,
    bold: bool = False,
    align: float = LEFT,
    smallest: float = 0.0,
) -> None:
    """One line of plain text. To fit, it shrinks down to `smallest` and is then cut short."""
    text = " ".join(text.split())
    if not text or rect.width() <= 0:
        return
    size = min(size, rect.width() / max(text_width(text, 1, bold), 1e-6))
    if size < smallest:
        size = smallest
        metrics = QFontMetricsF(_font(bold))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() * _EM / size)
    left = rect.left() + align * (rect.width() - text_width(text, size, bold))
    with frame(painter, QPointF(left, rect.center().y() + size * _CAP_HEIGHT / 2), size / _EM):
        painter.setFont(_font(bold))
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(0, 0), text)


def write_centred(painter: QPainter, text: str, at: QPointF, size: float, room: float, colour: str) -> None:
    """A bold number or letter, no wider than `room`."""
    write(painter, text, QRectF(at.x() - room / 2, at.y(), room, 0), size, colour, bold=True, align=CENTRE)


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines that break at spaces only, which keeps Korean words whole."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write_wrapped(
    painter: QPainter, text: str, rect: QRectF, size: float, colour: str, align: float = LEFT
) -> float:
    """A paragraph from the top of `rect`, however high that is. Returns where it ends."""
    line = QRectF(rect.left(), rect.top(), rect.width(), size * LINE_SPACING)
    for words in wrapped(text, rect.width(), size):
        write(painter, words, line, size, colour, align=align)
        line.translate(0, line.height())
    return line.top()


@cache
def _font(bold: bool) -> QFont:
    font = QFont("Pretendard")
    font.setPixelSize(_EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # Alternate glyphs stand for no character in a PDF, so a copied code would lose its dash.
    for feature in ("calt", "clig"):
        font.setFeature(QFont.Tag(feature), 0)
    return font
