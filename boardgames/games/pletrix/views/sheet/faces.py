"""All that a panel's dice can show, small."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import Panel, Sheet
from boardgames.games.pletrix.host.faces import different_dice
from boardgames.games.pletrix.views.sheet.figures import paint_figure
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.views.common.boxes import around, columns, grown, rows
from boardgames.views.common.drawing import faded, plate


def face_rows(sheet: Sheet) -> int:
    return max(len(different_dice(panel)) for panel in sheet.panels)


def paint_faces(painter: QPainter, room: QRectF, panel: Panel, style: Style) -> None:
    """A row of six for each different die, on a dark ground."""
    dice, colour = different_dice(panel), style.panels[panel.index].light
    side = min(room.width() / 6, room.height() / len(dice))
    for die, row in zip(
        dice, rows(around(room.center(), 6 * side, len(dice) * side), len(dice)), strict=True
    ):
        for figure, place in zip(die, columns(row, 6), strict=True):
            plate(painter, grown(place, -side * 0.03), side * 0.16, faded(colour, 0.13))
            paint_figure(painter, figure, grown(place, -side * 0.08), colour, side * 0.24)
