"""A photo, and where a panel's grid lies on it. None of this is ever stored."""

from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

from boardgames.games.pletrix.editor.tools import Place
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, C_WIDTH, C
from boardgames.views.common.boxes import around

_CELL_PIXELS = 64  # Of the straightened picture.
_USUAL_SPAN = QSize(6, 6)
_LEAST_CORNER = 40  # The area that a corner's two sides span, in square pixels.


@dataclass(frozen=True, eq=False)
class Tracing:
    photo: QImage
    panel: int
    span: QSize  # The columns and rows between the corners.
    corners: tuple[QPointF, ...]  # On the photo, clockwise from the top left.

    @property
    def grid(self) -> QRect:
        """The editor's, in cells."""
        return QRect(0, 0, *Place(self.panel).size)

    @property
    def framed(self) -> QRectF:
        """The cells between the corners. They lie in the middle of the grid."""
        left, top = (
            (self.grid.width() - self.span.width()) // 2,
            (self.grid.height() - self.span.height()) // 2,
        )
        return QRectF(left, top, self.span.width(), self.span.height())

    @cached_property
    def to_photo(self) -> QTransform:
        """From cells."""
        transform = QTransform()
        QTransform.quadToQuad(QPolygonF(_corners_of(self.framed)), QPolygonF(self.corners), transform)
        return transform

    @cached_property
    def straightened(self) -> QImage:
        """All that lies under the grid."""
        image = QImage(self.grid.size() * _CELL_PIXELS, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.scale(_CELL_PIXELS, _CELL_PIXELS)
            self.paint_straightened(painter)
        return image

    def paint_straightened(self, painter: QPainter) -> None:
        """In cells."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipRect(self.grid, Qt.ClipOperation.IntersectClip)
        painter.setTransform(self.to_photo.inverted()[0], combine=True)
        painter.drawImage(0, 0, self.photo)
        painter.restore()

    def with_corner(self, index: int, point: QPointF) -> "Tracing":
        """It stays on the photo. A move that would fold the grid is not made."""
        point = QPointF(
            min(max(point.x(), 0), self.photo.width()), min(max(point.y(), 0), self.photo.height())
        )
        return self._if_sound((*self.corners[:index], point, *self.corners[index + 1 :]))

    def slid(self, start: QPointF, end: QPointF) -> "Tracing":
        """Along the paper, so that cells keep their size in its perspective."""
        to_cells = self.to_photo.inverted()[0]
        return self._over(self.framed.translated(to_cells.map(end) - to_cells.map(start)))

    def for_panel(self, panel: int) -> "Tracing":
        """Panels share their paper and the size of their cells, so this one's grid only needs sliding."""
        if panel != C:
            return replace(self, panel=panel)
        in_c = replace(self, panel=C, span=QSize(C_WIDTH, C_HEIGHT))
        wider = self._over(QRectF(self.framed.topLeft(), in_c.framed.size()))
        return replace(in_c, corners=wider.corners)

    def _over(self, cells: QRectF) -> "Tracing":
        return self._if_sound(tuple(map(self.to_photo.map, _corners_of(cells))))

    def _if_sound(self, corners: tuple[QPointF, ...]) -> "Tracing":
        sides = [corners[(index + 1) % 4] - corner for index, corner in enumerate(corners)]
        turns = (a.x() * b.y() - a.y() * b.x() for a, b in zip(sides, sides[1:] + sides[:1], strict=True))
        within_reach = QRectF(self.photo.rect()).contains(sum(corners, QPointF()) / 4)
        return replace(self, corners=corners) if within_reach and min(turns) > _LEAST_CORNER else self


def first_tracing(photo: QImage, panel: int) -> Tracing:
    span = QSize(C_WIDTH, C_HEIGHT) if panel == C else _USUAL_SPAN
    cell = min(photo.width(), photo.height()) / 18
    middle = around(QRectF(photo.rect()).center(), span.width() * cell, span.height() * cell)
    return Tracing(photo, panel, span, _corners_of(middle))


def _corners_of(rect: QRectF) -> tuple[QPointF, ...]:
    return rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()
