"""A fan of one card from each suit in play, as a picture for New Game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames.engine.lost_cities.cards import Card
from boardgames.views.common.art import cached
from boardgames.views.common.drawing import halo
from boardgames.views.lost_cities.card_painter import ASPECT, CORNER_SHARE, paint_card


class SuitFan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._suits = ""

    def set_suits(self, suits: str) -> None:
        self._suits = suits
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = QRectF(self.rect()).size()
        with QPainter(self) as painter:
            painter.drawPixmap(
                0, 0, cached(f"fan {self._suits}", size, self.devicePixelRatioF(), self._paint)
            )

    def _paint(self, painter: QPainter) -> None:
        height = min(120, self.height() * 0.8)
        box = QRectF(-height * ASPECT / 2, 3, height * ASPECT, height)
        radius = height * 8
        for position, suit in enumerate(self._suits):
            painter.save()
            painter.translate(self.width() / 2, radius)
            painter.rotate((position - (len(self._suits) - 1) / 2) * 4.8)
            painter.translate(0, -radius)
            halo(painter, box, height * CORNER_SHARE, "#000000", 3, 0.6)
            paint_card(painter, box, Card(suit, 5 + position))
            painter.restore()
