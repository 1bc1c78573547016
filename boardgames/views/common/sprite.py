"""Scene items that are painted once and then only copied, so that a frame runs no Python at all."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from boardgames.language import current_language
from boardgames.views.common.art import cached, rendered
from boardgames.views.common.motion import Curve, Motion
from boardgames.views.common.table_view import TableView

Paint = Callable[..., None]

# From the back to the front. There is room between them for the order within a layer.
BACKDROP, HALOS, PLATES, PIECES, MARKS, GHOST, FLYING, DRAGGED, BUBBLES, RESULTS = range(0, 1000, 100)


class Sprite(QGraphicsPixmapItem):
    """Its pixels are the screen's own, whatever the table's zoom. It is hidden until it has a picture."""

    shares_pictures = False  # For content that comes up again and again.

    def __init__(self, table: TableView[Any], z: float, bleed: float = 0) -> None:
        """`bleed` is the room around the box for glows and shadows."""
        super().__init__()
        self.box = QRectF()
        self.content: tuple[object, ...] = ()
        self._table = table
        self._bleed = bleed
        self._painted: object = None
        self._home = QPointF()
        self.setZValue(z)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.hide()
        table.scene().addItem(self)

    def display(self, box: QRectF, paint: Paint, *content: object) -> None:
        """Calls `paint(painter, box at the origin, *content)`, unless that picture is here already."""
        self.repaint(box.size(), paint, *content)
        self.box = box
        self.put_at(box.topLeft())
        self.show()

    def depict(self, box: QRectF, key: object, paint: Callable[[QPainter], None]) -> None:
        """Like `display`, for a painter in scene coordinates. `key` stands for all that it depends on."""
        ratio = self._table.pixel_ratio
        corner = QPointF(math.floor(box.left() * ratio), math.floor(box.top() * ratio)) / ratio

        def shifted(painter: QPainter) -> None:
            painter.translate(-corner)
            paint(painter)

        self._render(box.size() + QSizeF(2, 2) / ratio, (key, QRectF(box)), shifted)
        self.box = box
        self.put_at(corner)
        self.show()

    def repaint(self, size: QSizeF, paint: Paint, *content: object) -> None:
        self.content = content
        self._render(
            size, (paint, content), lambda painter: paint(painter, QRectF(QPointF(), size), *content)
        )

    def put_at(self, corner: QPointF) -> None:
        """On whole physical pixels, where it is copied to the screen without blurring."""
        ratio, posed = self._table.pixel_ratio, self.pos() - self._home
        self._home = QPointF(round(corner.x() * ratio), round(corner.y() * ratio)) / ratio
        self.setPos(self._home + posed)

    def pose(self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> None:
        """Moves it away from where it was put."""
        self.set_smooth((scale, angle) != (1, 0))
        self.setPos(self._home + QPointF(x, y))
        self.setTransformOriginPoint(self.boundingRect().center())
        self.setScale(scale)
        self.setRotation(angle)

    def set_smooth(self, smooth: bool) -> None:
        modes = Qt.TransformationMode
        self.setTransformationMode(modes.SmoothTransformation if smooth else modes.FastTransformation)

    def make_opaque(self) -> None:
        """A picture without transparency is copied, which is much quicker than blending."""
        self.setPixmap(QPixmap.fromImage(self.pixmap().toImage().convertToFormat(QImage.Format.Format_RGB32)))

    def _render(self, size: QSizeF, key: object, paint: Callable[[QPainter], None]) -> None:
        ratio = self._table.pixel_ratio
        key = (key, round(size.width(), 2), round(size.height(), 2), ratio)
        if key == self._painted:
            return
        self._painted, margin = key, round(self._bleed * ratio)

        def inside_margin(painter: QPainter) -> None:
            painter.translate(margin / ratio, margin / ratio)
            paint(painter)

        render = partial(cached, f"{self.content} {current_language()}") if self.shares_pictures else rendered
        pixmap = render(size + QSizeF(2, 2) * self._bleed, ratio, inside_margin)
        pixmap.setDevicePixelRatio(self._table.devicePixelRatioF())
        self.setPixmap(pixmap)
        self.setOffset(QPointF(-margin, -margin) / self._table.devicePixelRatioF())


class Counter(Sprite):
    """A sprite whose last values are numbers, which count their way to a new value."""

    def __init__(self, table: TableView[Any], z: float) -> None:
        super().__init__(table, z)
        self.numbers: tuple[int, ...] = ()
        self.motion = Motion(table)
        self._shown: tuple[int, ...] = ()
        self._show: Callable[..., None] = self.display

    def count_to(
        self, box: QRectF, paint: Paint, rest: tuple[object, ...], numbers: tuple[int, ...], ms: int
    ) -> None:
        """`ms` is at normal speed. With 0, or from no numbers at all, it jumps."""
        before, self.numbers, start = self.numbers, numbers, self._shown if self.numbers else numbers
        self._show = partial(self.display, box, paint, *rest)

        def step(share: float) -> None:
            self._shown = tuple(
                round(old + (new - old) * share) for old, new in zip(start, numbers, strict=True)
            )
            self._show(*self._shown)

        if ms and before == numbers:
            self._show(*self._shown)
        else:
            self.motion.cancel()
            self.motion.run(self._table.model.pace.ms(ms) if before else 0, step, Curve.InOutQuad)
