"""The colours, symbols and pictures of the six destinations."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from boardgames.assets import resource_path
from boardgames.views.common.art import paint_cropped, svg
from boardgames.views.common.boxes import around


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
    symbols = _symbols(QColor(colour).name())
    size = symbols.boundsOnElement(suit).size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    painter.save()
    painter.setOpacity(painter.opacity() * QColor(colour).alphaF())
    symbols.render(painter, suit, around(box.center(), size.width(), size.height()))
    painter.restore()


@lru_cache(maxsize=64)
def _symbols(colour: str) -> QSvgRenderer:
    """Coloured in the source, so that they stay outlines on paper."""
    source = resource_path("art", "lost_cities", "symbols.svg").read_bytes()
    return QSvgRenderer(source.replace(b"#000", colour.encode()))
