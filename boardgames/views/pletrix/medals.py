"""The medals of a solo game. Each bears its place, so that colour isn't the only sign."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames.engine.pletrix.difficulty import Medal, Targets
from boardgames.views.common import theme
from boardgames.views.common.boxes import columns
from boardgames.views.common.drawing import circle, downwards, draw, frame, strokes
from boardgames.views.common.lettering import text_width, write, write_centred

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


def paint_targets(painter: QPainter, box: QRectF, targets: Targets, total: int | None) -> None:
    """The three medals in a row, each with its points. Those that `total` reaches are won."""
    for medal, place in zip(Medal, columns(box, len(Medal)), strict=True):
        won, size = total is not None and total >= targets[medal], box.height() * 0.56
        left = place.center().x() - (box.height() + text_width(str(targets[medal]), size, True)) / 2
        paint_medal(painter, medal, QPointF(left + box.height() * 0.42, box.center().y()), box.height(), won)
        place.setLeft(left + box.height())
        write(painter, str(targets[medal]), place, size, theme.TEXT if won else theme.MUTED, bold=True)
