"""Panes, glows and badges, which every part of the table paints."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.host.names import points
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import circle, cross, downwards, draw, faded, plate, strokes
from boardgames.views.common.head_start_tag import tag_width
from boardgames.views.common.lettering import RIGHT, write_bold, write_centred
from boardgames.views.common.sprite import Counter

RADIUS = 12
GLOW = 10  # How far a glow reaches beyond its box.


def glass(painter: QPainter, box: QRectF, edge: str | None = None, radius: float = RADIUS) -> None:
    """A dark pane through which space still shows."""
    fill = downwards(box, faded("#1f2650", 0.87), faded("#131735", 0.89))
    plate(painter, box, radius, fill, edge or faded("#b9c4ff", 0.2), 2 if edge else 1)


def glow(painter: QPainter, box: QRectF, colour: str, radius: float = RADIUS) -> None:
    for reach in range(1, GLOW):
        alpha = 0.59 * (1 - reach / GLOW) ** 2
        plate(painter, grown(box, reach), radius + reach, None, faded(colour, alpha), 1.2)
    plate(painter, grown(box, 1), radius + 1, None, colour, 3.5 if colour == theme.ADVICE else 2.5)
    if colour == theme.ADVICE:  # An arrow tells this ring from the others without colour.
        x, y = box.center().x(), box.bottom()
        draw(
            painter, strokes((x, y - 5, x + 13, y + 8, x - 13, y + 8, x, y - 5)), theme.ADVICE, theme.INK, 1.5
        )


def error_boxes(painter: QPainter, right: QPointF, side: float, errors: int) -> None:
    """`right` is the middle of the last box's right edge."""
    for index in range(ERROR_BOXES):
        box = QRectF(
            right.x() - side - (ERROR_BOXES - 1 - index) * side * 1.22, right.y() - side / 2, side, side
        )
        marked = index < errors
        fill = theme.BAD if marked else None
        plate(painter, box, side / 4, fill, fill or theme.MUTED, side / 12)
        if marked:
            cross(painter, grown(box, -side * 0.27), theme.INK, side / 7)


def count_badge(painter: QPainter, centre: QPointF, number: int, radius: float = 10) -> None:
    draw(painter, circle(centre.x(), centre.y(), radius), theme.GOLD, theme.INK, 1.5)
    write_centred(painter, str(number), centre, radius * 1.35, radius * 1.6, theme.INK)


def tag_place(pane: QRectF, head_start: int, size: float) -> QPointF:
    """Of a head start's tag: on the pane's upper edge, over the total."""
    return QPointF(pane.right() - 6 - tag_width(head_start, size) / 2, pane.top() - size / 4)


def count(counter: Counter, box: QRectF, score: int, size: float, colour: str, seat: int) -> None:
    """The score counts up to its value, unless it is now another seat's."""
    look = (size, colour, seat)
    counter.count_to(box, _paint_score, look, (score,), 450 if counter.content[:3] == look else 0)


def _paint_score(painter: QPainter, box: QRectF, size: float, colour: str, _seat: int, score: int) -> None:
    write_bold(painter, points(score), box, size, colour, align=RIGHT)
