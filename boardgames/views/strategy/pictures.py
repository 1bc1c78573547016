"""What the pictures of every game's rules of thumb have in common."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from boardgames.catalogue import GAMES
from boardgames.views.common.boxes import around
from boardgames.views.common.drawing import circle, draw, frame, plate, strokes
from boardgames.views.paper.ink import COLOURED, Ink

SIZE = QSizeF(240, 130)
CAPTION = 13.5  # The size of a picture's words.
MARK = 21.0  # The width of a tick or a cross.
GROUND = "#f4efe0"

# Paints the picture of the rule with this key, within SIZE and on a light ground.
RulePainter = Callable[[QPainter, str, Ink], None]

_WHITE, _RIGHT, _WRONG = "#ffffff", "#13723f", "#b3261e"


def paint_picture(game: str, rule: str, painter: QPainter, box: QRectF, ink: Ink = COLOURED) -> None:
    """As large as fits, in the middle of the box."""
    pictures = GAMES[game].help
    assert pictures and pictures.rule_painter
    fitted = SIZE.scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    corner = around(box.center(), fitted.width(), fitted.height()).topLeft()
    with frame(painter, corner, fitted.width() / SIZE.width()):
        if ink.solid:
            plate(painter, QRectF(QPointF(), SIZE), 10, GROUND)
        pictures.rule_painter()(painter, rule, ink)


def paint_mark(painter: QPainter, centre: QPointF, right: bool, ink: Ink) -> None:
    """A tick is light and a cross is dark, so that they differ in grey too."""
    colour = (_RIGHT if right else _WRONG) if ink.solid else ink.ink
    tick, cross = (
        [(-0.24, 0.02, -0.06, 0.2, 0.25, -0.18)],
        [(-0.19, -0.19, 0.19, 0.19), (-0.19, 0.19, 0.19, -0.19)],
    )
    with frame(painter, centre, MARK):
        draw(painter, circle(0, 0, 0.46), _WHITE if right else colour, colour, 0.08)
        draw(painter, strokes(*(tick if right else cross)), None, colour if right else _WHITE, 0.13)
