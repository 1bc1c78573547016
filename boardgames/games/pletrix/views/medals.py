"""The medals to be won on a sheet."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.medals import Medal
from boardgames.games.pletrix.engine.difficulty import Targets
from boardgames.views.common import theme
from boardgames.views.common.boxes import columns
from boardgames.views.common.lettering import text_width, write
from boardgames.views.common.medals import paint_medal


def paint_targets(painter: QPainter, box: QRectF, targets: Targets, total: int | None) -> None:
    """The three medals in a row, each with its points. Those that `total` reaches are won."""
    for medal, place in zip(Medal, columns(box, len(Medal)), strict=True):
        won, size = total is not None and total >= targets[medal], box.height() * 0.56
        left = place.center().x() - (box.height() + text_width(str(targets[medal]), size, True)) / 2
        paint_medal(painter, medal, QPointF(left + box.height() * 0.42, box.center().y()), box.height(), won)
        place.setLeft(left + box.height())
        write(painter, str(targets[medal]), place, size, theme.TEXT if won else theme.MUTED, bold=True)
