"""Scene items that are painted once and then only copied, so that a frame runs no Python at all."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from boardgames.language import current_language
from boardgames.views.common.art import cached, rendered
from boardgames.views.common.table_view import TableView
from boardgames.views.lost_cities.ink import grown

Paint = Callable[..., None]

BACKDROP, PLATES, CARDS, MARKERS, FLYING, DRAGGED, PANELS, BUBBLES = range(0, 800, 100)


class Sprite(QGraphicsPixmapItem):
    """Its pixels are the screen's own, whatever the table's zoom."""

    shares_pictures = False  # For content that comes up again and again.

    def __init__(self, table: TableView, z: float, bleed: float = 0) -> None:
        """`bleed` is the room around the box for glows and shadows."""
        super().__init__()
        self.box = QRectF()
        self.content: tuple[Hashable, ...] = ()
        self._table = table
        self._bleed = bleed
        self._painted: Hashable = None
        self.setZValue(z)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.hide()
        table.scene().addItem(self)

    def display(self, box: QRectF, paint: Paint, *content: Hashable) -> None:
        """Calls `paint(painter, box at the origin, *content)`, unless that picture is here already."""
        self.repaint(box.size(), paint, *content)
        self.box = box
        self.put_at(box.topLeft())
        self.show()

    def repaint(self, size: QSizeF, paint: Paint, *content: Hashable) -> None:
        ratio = self._table.pixel_ratio
        key = (paint, content, round(size.width(), 2), round(size.height(), 2), ratio)
        if key == self._painted:
            return
        self._painted, self.content = key, content
        box = QRectF(QPointF(), size)

        def draw(painter: QPainter) -> None:
            painter.translate(round(self._bleed * ratio) / ratio, round(self._bleed * ratio) / ratio)
            paint(painter, box, *content)

        render = partial(cached, f"{content} {current_language()}") if self.shares_pictures else rendered
        pixmap = render(grown(box, self._bleed).size(), ratio, draw)
        pixmap.setDevicePixelRatio(self._table.devicePixelRatioF())
        self.setPixmap(pixmap)
        margin = -round(self._bleed * ratio) / self._table.devicePixelRatioF()
        self.setOffset(margin, margin)

    def make_opaque(self) -> None:
        """A picture without transparency is copied, which is much quicker than blending."""
        self.setPixmap(QPixmap.fromImage(self.pixmap().toImage().convertToFormat(QImage.Format.Format_RGB32)))

    def put_at(self, corner: QPointF) -> None:
        ratio = self._table.pixel_ratio
        self.setPos(round(corner.x() * ratio) / ratio, round(corner.y() * ratio) / ratio)
