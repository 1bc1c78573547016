"""A blank sheet's five panels, as large as the widget allows."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.engine.pletrix.board import Board
from boardgames.engine.pletrix.sheet import Sheet
from boardgames.host.pletrix.wording import sheet_title
from boardgames.language import tr
from boardgames.views.common.drawing import plate
from boardgames.views.common.widgets import Painted
from boardgames.views.pletrix.sheet.figures import paint_die
from boardgames.views.pletrix.sheet.layout import fit_panels
from boardgames.views.pletrix.sheet.panel import paint_panel
from boardgames.views.pletrix.sheet.style import SCREEN_PAPER


class SheetPreview(Painted):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(self._paint_sheet)
        self.setMinimumSize(420, 300)
        self.show_sheet(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.setAccessibleName(tr("Preview of {sheet}", sheet=sheet_title(sheet)))
        self.redraw()

    def _paint_sheet(self, painter: QPainter, area: QRectF) -> None:
        dice = QSizeF(area.width() / 5, area.width() / 5)
        layout = fit_panels(self.sheet, area.adjusted(14, 14, -14, -12), area.width() / 28, dice)
        plate(painter, area, 12, SCREEN_PAPER)
        lowest = max(layout.spare.top() + dice.height(), *(box.extent.bottom() for box in layout.boxes))
        painter.translate(0, (area.bottom() - 14 - lowest) / 2)
        for box in layout.boxes:
            paint_panel(painter, box, Board(self.sheet))
        room = QRectF(layout.spare)
        room.setBottom(lowest)
        self._paint_dice(painter, room)

    def _paint_dice(self, painter: QPainter, room: QRectF) -> None:
        """One row of six faces for each different die."""
        dice = {die: panel.index for panel in reversed(self.sheet.panels) for die in reversed(panel.dice)}
        columns = 3 if len(dice) == 1 else 6
        rows = 6 * len(dice) // columns
        step = min(room.width() / columns, room.height() / rows, self.width() / 13)
        left, top = room.center().x() - step * columns / 2, room.center().y() - step * rows / 2
        faces = [(figure, panel) for die, panel in reversed(dice.items()) for figure in die]
        for place, (figure, panel) in enumerate(faces):
            square = QRectF(
                left + place % columns * step, top + place // columns * step, step * 0.9, step * 0.9
            )
            paint_die(painter, figure, square, place % 5 if len(dice) == 1 else panel)
