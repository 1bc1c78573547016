"""A medal. It bears its place, so that colour isn't the only sign."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames.engine.medals import Medal
from boardgames.views.common import theme
from boardgames.views.common.drawing import circle, downwards, draw, frame, strokes
from boardgames.views.common.lettering import write_centred

_METALS = {
    Medal.BRONZE: ("#f3bd8e", "#c07b45"),
    Medal.SILVER: ("#ffffff", "#a9b4c8"),
    Medal.GOLD: ("#ffe9a3", "#e0a62c"),
}
_RIBBONS = ("#62aff8", "#f57fbc")


def paint_medal(painter: QPainter, medal: Medal, centre: QPointF, height: float, won: bool = True) -> None:
    """One that isn't won is a bare ring."""
    light, dark = _METALS[medal]
    place = str(len(Medal) - medal)
    with frame(painter, centre, height):
        if not won:
            draw(painter, circle(0, 0, 0.36), None, dark, 0.06)
            write_centred(painter, place, QPointF(), 0.48, 0.5, light)
            return
        for side, colour in zip((-1, 1), _RIBBONS, strict=True):
            draw(
                painter,
                strokes((0.34 * side, -0.5, 0.1 * side, -0.5, -0.12 * side, 0, 0.12 * side, 0)),
                colour,
            )
        metal = downwards(QRectF(0, -0.22, 1, 0.72), light, dark)
        draw(painter, circle(0, 0.14, 0.36), metal, QColor(dark).darker(150), 0.025)
        draw(painter, circle(0, 0.14, 0.28), None, QColor(dark).darker(115), 0.02)
        write_centred(painter, place, QPointF(0, 0.14), 0.44, 0.5, theme.INK)
