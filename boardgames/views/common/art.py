"""SVG art, rendered once for each physical size."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from boardgames.assets import resource_path

if TYPE_CHECKING:
    from collections.abc import Callable

_CACHE_KB = 28 * 1024


@cache
def svg(name: str) -> QSvgRenderer:
    """`name` is a path under resources/art."""
    return QSvgRenderer(str(resource_path("art", name)))


def paint_cropped(painter: QPainter, name: str, box: QRectF) -> None:
    """Fills the box with the middle of a picture, keeping its proportions."""
    target = QRectF(box)
    target.setSize(
        svg(name).viewBoxF().size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    )
    target.moveCenter(box.center())
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    svg(name).render(painter, target)
    painter.restore()


def rendered(size: QSizeF, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    """What `paint` draws in a box of this size, at `ratio` physical pixels to the unit."""
    pixmap = QPixmap(max(1, round(size.width() * ratio)), max(1, round(size.height() * ratio)))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(ratio, ratio)
        paint(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def cached(key: str, size: QSizeF, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    """`rendered`, but only once for each key and physical size."""
    full_key = f"{key}@{size.width():.2f}x{size.height():.2f}*{ratio:.4f}"
    pixmap = QPixmap()
    if not QPixmapCache.find(full_key, pixmap):
        pixmap = rendered(size, ratio, paint)
        QPixmapCache.setCacheLimit(_CACHE_KB)
        QPixmapCache.insert(full_key, pixmap)
    return pixmap
