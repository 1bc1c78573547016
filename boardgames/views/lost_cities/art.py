"""The colours, symbols and pictures of the six destinations."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames.views.common.art import paint_cropped, svg


class SuitStyle(NamedTuple):
    picture: str
    banner: str  # Behind a card's number.
    ink: str  # On the banner.
    bright: str  # On the dark table.


STYLES = {
    "Y": SuitStyle("desert", "#ffd24a", "#46230a", "#ffd24a"),
    "B": SuitStyle("sunken-city", "#1558b8", "#ffffff", "#7cc4ff"),
    "W": SuitStyle("himalaya", "#ffffff", "#27324a", "#eef2f8"),
    "G": SuitStyle("rainforest", "#188038", "#ffffff", "#7fdc8c"),
    "R": SuitStyle("volcano", "#a3161e", "#ffffff", "#ff9484"),
    "P": SuitStyle("crystal-cave", "#43198a", "#ffffff", "#d2a8ff"),
}

# Every destination is drawn on this canvas in three layers, with its landmark standing on this spot.
CANVAS = QRectF(0, 0, 300, 400)
_FOOT = QPointF(180, 290)


def paint_picture(painter: QPainter, box: QRectF, name: str) -> None:
    paint_cropped(painter, f"lost_cities/{name}.svg", box)


def paint_destination(painter: QPainter, suit: str, nearness: float | None) -> None:
    """Paints on CANVAS and beyond it, from far away (0) to arrival (1). None leaves only the distance."""
    picture = svg(f"lost_cities/{STYLES[suit].picture}.svg")
    zooms = {"far": 1.0}
    if nearness is not None:
        zooms = {"far": 1 + 0.14 * nearness, "landmark": 0.46 + 0.8 * nearness, "near": 1 + 0.2 * nearness}
    for layer, zoom in zooms.items():
        painter.save()
        painter.translate(_FOOT + QPointF(0, 22 * (nearness or 0)))
        painter.scale(zoom, zoom)
        painter.translate(-_FOOT)
        picture.render(painter, layer, picture.boundsOnElement(layer))
        painter.restore()


def paint_symbol(painter: QPainter, box: QRectF, suit: str, colour: QColor | str) -> None:
    """The suit's symbol, centred in the box."""
    symbols = svg("lost_cities/symbols.svg")
    size = symbols.boundsOnElement(suit).size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(QPointF(), size)
    target.moveCenter(box.center())
    pixels = painter.deviceTransform().mapRect(target).size().toSize().expandedTo(QSize(1, 1)) * 2
    stamp = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as inker:
        symbols.render(inker, suit, QRectF(stamp.rect()))
        inker.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        inker.fillRect(stamp.rect(), QColor(colour))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(target, stamp)
    painter.restore()
