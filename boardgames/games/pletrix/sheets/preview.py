"""A blank sheet's five panels, as large as the widget allows."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.sheet import Die, Sheet
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.layout import fit_panels
from boardgames.games.pletrix.views.sheet.panel import paint_panel
from boardgames.games.pletrix.views.sheet.style import SCREEN, SCREEN_PAPER, Style
from boardgames.language import tr
from boardgames.views.common.boxes import columns, cut_bottom, rows
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.widgets import Painted


class SheetPreview(Painted):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(self._paint_sheet)
        self.setMinimumSize(360, 120)
        self.show_sheet(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.setAccessibleName(tr("Preview of {sheet}", sheet=sheet_title(sheet)))
        self.redraw()

    def _paint_sheet(self, painter: QPainter, area: QRectF) -> None:
        plate(painter, area, 12, SCREEN_PAPER)
        room, dice = area.adjusted(14, 12, -14, -10), _dice(self.sheet)
        lines = (len(dice) + 1) // 2
        face = min(area.height() / max(11, 4 * lines), room.width() / 17)
        strip = cut_bottom(room, face * lines, 6)
        boxes = fit_panels(self.sheet, room, min(area.width(), 1.3 * area.height()) / 28).boxes
        with frame(painter, QPointF(0, (room.bottom() - max(box.extent.bottom() for box in boxes)) / 2)):
            for box in boxes:
                paint_panel(painter, box, Board(self.sheet))
        places = [half for row in rows(strip, lines) for half in columns(row, min(2, len(dice)))]
        for (die, panels), place in zip(dice.items(), places, strict=False):
            _paint_die(painter, place, die, panels if len(dice) > 1 else [], SCREEN.of(self.sheet))


def _dice(sheet: Sheet) -> dict[Die, list[int]]:
    """Each different die, with the panels that roll it."""
    return {
        die: [panel.index for panel in sheet.panels if die in panel.dice]
        for each in sheet.panels
        for die in each.dice
    }


def _paint_die(painter: QPainter, box: QRectF, die: Die, panels: list[int], style: Style) -> None:
    """The faces are plain, since every colour of die shows all six. Badges tell whose die it is."""
    face, badge = box.height(), box.height() * 0.56
    left = box.center().x() - (len(die) * face + len(panels) * badge) / 2
    for place, panel in enumerate(panels):
        centre = QPointF(left + (place + 0.35) * badge, box.center().y())
        paint_badge(painter, panel, centre, badge * 0.92, style)
    for place, figure in enumerate(die):
        corner = QPointF(left + len(panels) * badge + place * face, box.top() + face * 0.05)
        paint_die(painter, figure, QRectF(corner, QSizeF(face, face) * 0.9), None)
