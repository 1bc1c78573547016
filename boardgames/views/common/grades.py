"""How a grade looks. Each has a sign as well as a colour, as in the notes to a game of chess."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from boardgames.engine.review import Grade
from boardgames.views.common import theme
from boardgames.views.common.boxes import around
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import write_title

GRADE_COLOURS = {
    Grade.GOOD: theme.GOOD,
    Grade.INACCURACY: "#eee08a",
    Grade.MISTAKE: theme.WARNING,
    Grade.BLUNDER: "#ff8577",
}
_SIGNS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def paint_grade(painter: QPainter, centre: QPointF, grade: Grade, size: float) -> None:
    box = around(centre, size * 1.2, size)
    plate(painter, box, size / 3, GRADE_COLOURS[grade])
    if grade in _SIGNS:
        write_title(painter, _SIGNS[grade], box, size * 0.72, theme.INK)
    else:
        paint_icon(painter, "check", around(centre, size * 0.85, size * 0.85), theme.INK)
