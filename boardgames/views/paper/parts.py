"""What several kinds of page have in common."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.views.common.boxes import cut_left
from boardgames.views.common.drawing import circle, draw, plate, strokes
from boardgames.views.common.lettering import text_width, write, write_bold
from boardgames.views.common.widgets import local_time
from boardgames.views.paper.ink import Ink

# Paints one thing, such as a player's sheet, into a rectangle of about 190 by 270.
Leaf = Callable[[QPainter, QRectF, Ink], None]

TITLE_HEIGHT = 10.0
HAIRLINE = 0.2
RULE = "#9a9a9a"

_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # Places in a grid of three by three.


def date_of(started: str | None) -> str:
    return local_time(started or "").toString("yyyy-MM-dd")


def paint_title(painter: QPainter, rect: QRectF, title: str, subtitle: str, style: Ink) -> None:
    room = QRectF(rect)
    write_bold(painter, title, cut_left(room, text_width(title, 8, True), 3.5), 8, style.ink)
    write(painter, subtitle, room.translated(0, 1.4), 3.8, style.soft_ink, smallest=2.6)


def paint_blank(painter: QPainter, rect: QRectF, caption: str, entry: str, style: Ink) -> None:
    """A caption and a line to write on."""
    line = QRectF(rect)
    write(painter, caption, cut_left(line, text_width(caption, 3.2), 1.5), 3.2, style.soft_ink)
    base = line.center().y() + 2.2
    draw(painter, strokes((line.left(), base, line.right(), base)), None, style.soft_ink, HAIRLINE)
    write_bold(painter, entry, line.adjusted(1, -1, 0, 0), 3.9, style.ink, smallest=2.6)


def paint_pips(painter: QPainter, pips: int, face: QRectF, style: Ink) -> None:
    """A face of an ordinary die."""
    side, centre = face.width(), face.center()
    plate(painter, face, side * 0.2, None, style.ink, side * 0.045)
    for place in map(int, _PIPS[pips - 1]):
        x, y = centre.x() + (place % 3 - 1) * side * 0.26, centre.y() + (place // 3 - 1) * side * 0.26
        draw(painter, circle(x, y, side * 0.088), style.ink)
