"""All that a panel's dice can show, small."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import Die, Panel, Sheet
from boardgames.games.pletrix.host.wording import figure_name
from boardgames.games.pletrix.views.sheet.figures import paint_figure
from boardgames.games.pletrix.views.sheet.style import PANEL_COLOURS
from boardgames.host.names import listed
from boardgames.language import tr
from boardgames.views.common.boxes import around, columns, grown, rows
from boardgames.views.common.drawing import faded, plate


def _different_dice(panel: Panel) -> list[Die]:
    return list(dict.fromkeys(panel.dice))


def face_rows(sheet: Sheet) -> int:
    return max(len(_different_dice(panel)) for panel in sheet.panels)


def faces_in_words(panel: Panel) -> str:
    dice = _different_dice(panel)
    return " ".join(tr("A die's faces: {figures}.", figures=listed(map(figure_name, die))) for die in dice)


def paint_faces(painter: QPainter, room: QRectF, panel: Panel) -> None:
    """A row of six for each different die, on a dark ground."""
    dice, colour = _different_dice(panel), PANEL_COLOURS[panel.index].bright
    side = min(room.width() / 6, room.height() / len(dice))
    for die, row in zip(
        dice, rows(around(room.center(), 6 * side, len(dice) * side), len(dice)), strict=True
    ):
        for figure, place in zip(die, columns(row, 6), strict=True):
            plate(painter, grown(place, -side * 0.03), side * 0.16, faded(colour, 0.13))
            paint_figure(painter, figure, grown(place, -side * 0.08), colour, side * 0.24)
