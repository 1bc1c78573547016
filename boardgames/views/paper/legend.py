"""What the signs on a sheet mean, in a few words each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.pletrix.sheet import Bonus
from boardgames.language import tr
from boardgames.views.common.boxes import columns, cut_left, rows
from boardgames.views.common.lettering import LINE_SPACING, wrapped, write_wrapped
from boardgames.views.pletrix.sheet import icons
from boardgames.views.pletrix.sheet.style import Style

LEGEND_HEIGHT = 15.0
_SIZE = 2.7

Sign = Callable[[QPointF, float], None]


def paint_legend(painter: QPainter, rect: QRectF, style: Style) -> None:
    def bonus(kind: Bonus) -> Sign:
        return partial(icons.paint_bonus, painter, kind, style=style)

    lock, key = (partial(paint, painter, 0, style=style) for paint in (icons.paint_lock, icons.paint_key))
    entries: list[tuple[list[Sign], str]] = [
        ([partial(icons.paint_start, painter, style=style)], tr("A panel's first figure covers one")),
        ([bonus(Bonus.DOUBLE)], tr("Draw both figures once more")),
        ([bonus(Bonus.COPY)], tr("Draw one figure once more")),
        ([bonus(Bonus.REROLL)], tr("Roll all ten dice again")),
        ([partial(icons.paint_star, painter, 4, style=style)], tr("Scores its number if covered")),
        ([bonus(Bonus.ONE), bonus(Bonus.TWO)], tr("Fill 1 or 2 single cells at once")),
        (
            [partial(icons.paint_hatched, painter, style=style)],
            tr("Fill it to earn the figure, for any panel"),
        ),
        ([lock, key], tr("Earned once its key in D is filled too")),
    ]
    places = [place for row in rows(rect, 2) for place in columns(row, 4, 2)]
    for place, (signs, meaning) in zip(places, entries, strict=True):
        for sign in signs:
            sign(cut_left(place, 5.6).center(), 6.2)
        place.adjust(1.2, 0, 0, 0)
        height = len(wrapped(meaning, place.width(), _SIZE)) * _SIZE * LINE_SPACING
        write_wrapped(painter, meaning, place.translated(0, (place.height() - height) / 2), _SIZE, style.ink)
