"""A miniature of the table. It shows only cards that lie face up."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames.games.lost_cities.engine.table import Table
from boardgames.games.lost_cities.views.art import STYLES, paint_symbol
from boardgames.games.lost_cities.views.backdrop import paint_lane
from boardgames.games.lost_cities.views.plates import paint_chip
from boardgames.views.common import theme
from boardgames.views.common.art import cached
from boardgames.views.common.boxes import around


def paint_thumbnail(painter: QPainter, table: Table, right_side: int, box: QRectF) -> None:
    pitch = box.height() / len(table.suits)

    def lane(number: int) -> QRectF:
        return QRectF(1, number * pitch + 0.5, box.width() - 2, pitch - 1)

    def paint_lanes(painter: QPainter) -> None:
        painter.fillRect(QRectF(QPointF(), box.size()), QColor(theme.NIGHT))
        for number, suit in enumerate(table.suits):
            paint_lane(painter, lane(number), suit, 4)
            paint_symbol(
                painter, around(lane(number).center(), pitch * 0.55, pitch * 0.55), suit, STYLES[suit].bright
            )

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    ratio = painter.deviceTransform().m11()
    painter.drawPixmap(QPointF(), cached(f"lanes {table.suits}", box.size(), ratio, paint_lanes))
    width = pitch * 0.6
    for number, suit in enumerate(table.suits):
        for side, piles in enumerate(table.expeditions):
            step = min(width + 1, (box.width() / 2 - 2.2 * width) / max(1, len(piles[suit]) - 1))
            for position, card in enumerate(piles[suit]):
                offset = (1.5 * width + position * step) * (1 if side == right_side else -1)
                paint_chip(
                    painter, around(lane(number).center() + QPointF(offset, 0), width, pitch - 5), card
                )
    painter.restore()
