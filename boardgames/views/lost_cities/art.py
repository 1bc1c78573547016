"""The colours, symbols and pictures of the six destinations."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from boardgames.assets import resource_path


class SuitStyle(NamedTuple):
    picture: str
    banner: str  # Behind a card's number.
    ink: str  # On the banner.
    bright: str  # On the dark table.


STYLES = {
    "Y": SuitStyle("desert", "#ffd24a", "#46230a", "#ffd24a"),
    "B": SuitStyle("sunken-city", "#1558b8", "#ffffff", "#7cc4ff"),
    "W": SuitStyle("himalaya", "#ffffff", "#27324a", "#eef2f8"),
    "G": SuitStyle("rainforest", "#157a3a", "#ffffff", "#7fdc8c"),
    "R": SuitStyle("volcano", "#b01c22", "#ffffff", "#ff9484"),
    "P": SuitStyle("crystal-cave", "#4e2196", "#ffffff", "#d2a8ff"),
}

# Every destination is drawn on this canvas in three layers, with its landmark standing on this spot.
CANVAS = QRectF(0, 0, 300, 400)
_FOOT = QPointF(180, 290)


@cache
def _svg(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource_path("art", "lost_cities", f"{name}.svg")))


def paint_picture(painter: QPainter, rect: QRectF, name: str, focus: float = 0.5) -> None:
    """Fills the rectangle and spills over it, so the caller clips. `focus` picks the height that is kept."""
    size = _svg(name).viewBoxF().size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    corner = QPointF(
        rect.center().x() - size.width() / 2, rect.top() - (size.height() - rect.height()) * focus
    )
    _svg(name).render(painter, QRectF(corner, size))


def paint_destination(painter: QPainter, suit: str, nearness: float | None) -> None:
    """Paints on CANVAS, from far away (0) to arrival (1). None leaves only the distance."""
    svg = _svg(STYLES[suit].picture)
    zooms = {"far": 1.0}
    if nearness is not None:
        zooms = {"far": 1 + 0.14 * nearness, "landmark": 0.46 + 0.86 * nearness, "near": 1 + 0.2 * nearness}
    for layer, zoom in zooms.items():
        painter.save()
        painter.translate(_FOOT + QPointF(0, 22 * (nearness or 0)))
        painter.scale(zoom, zoom)
        painter.translate(-_FOOT)
        svg.render(painter, layer, svg.boundsOnElement(layer))
        painter.restore()


def paint_symbol(painter: QPainter, rect: QRectF, suit: str, colour: QColor | str) -> None:
    """The suit's symbol, centred in the rectangle."""
    size = (
        _svg("symbols").boundsOnElement(suit).size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    target = QRectF(QPointF(), size)
    target.moveCenter(rect.center())
    pixels = painter.deviceTransform().mapRect(target).size().toSize().expandedTo(QSize(1, 1)) * 2
    stamp = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as inker:
        _svg("symbols").render(inker, suit, QRectF(stamp.rect()))
        inker.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        inker.fillRect(stamp.rect(), QColor(colour))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(target, stamp)
    painter.restore()
