"""A large panel on which to mark the cells that are empty on paper."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from boardgames.games.pletrix.engine.board import Board, Piece
from boardgames.games.pletrix.engine.cells import Cell, bit, cell_name, cells_of
from boardgames.games.pletrix.engine.sheet import Panel, Sheet
from boardgames.games.pletrix.views.keys import ARROWS
from boardgames.games.pletrix.views.sheet.layout import PanelBox, largest_box
from boardgames.games.pletrix.views.sheet.panel import paint_cells
from boardgames.games.pletrix.views.sheet.shapes import bounds
from boardgames.games.pletrix.views.sheet.style import INK, SCREEN, SCREEN_PAPER, WHITE
from boardgames.language import tr
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.widgets import Painted, announce


def paint_on_paper(painter: QPainter, room: QRectF, panel: Panel, board: Board, rim: float) -> None:
    box = largest_box(panel, grown(room, -rim))
    plate(painter, room, 10, SCREEN_PAPER)
    with frame(painter, box.origin, box.cell):
        paint_cells(painter, panel, board, SCREEN)


class MarkingPanel(Guarded, Painted):
    """A click turns a cell over, and a drag makes every cell on its way like the first."""

    slip, rim = 6, 18
    changed = Signal()

    def __init__(self, sheet: Sheet, panel: Panel, filled: int) -> None:
        super().__init__(self._paint_panel)
        self._sheet, self.panel, self.filled = sheet, panel, filled
        self._cursor: Cell | None = None  # Only for the keys.
        self._drag: tuple[QPointF, int] | None = None  # Where it has got to, and the cells before it began.
        self._fills = False
        self.setAccessibleName(tr("Panel {panel}", panel=panel.letter))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(320, 220)

    @property
    def box(self) -> PanelBox:
        return largest_box(self.panel, grown(QRectF(self.rect()), -self.rim))

    def set_filled(self, filled: int) -> None:
        if filled != self.filled:
            self.filled = filled
            self.redraw()
            self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._cursor and self.hasFocus():
            box = self.box
            with QPainter(self) as painter, frame(painter, box.origin, box.cell):
                for colour, width in ((WHITE, 0.2), (INK, 0.1)):
                    plate(painter, QRectF(*self._cursor, 1, 1), 0.18, None, colour, width)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            cell = self.box.cell_at(event.position())
            self._cursor, self._drag = None, (event.position(), self.filled)
            self._fills = cell is not None and not bit(*cell) & self.filled
            self._mark([cell])
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            (start, before), end, box = self._drag, event.position(), self.box
            self._drag = end, before
            steps = math.ceil(4 * (end - start).manhattanLength() / box.cell)
            self._mark([box.cell_at(start + (end - start) * (step + 1) / steps) for step in range(steps)])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, (x, y) = event.key(), self._cursor or cells_of(self.panel.cells)[0]
        if key == Qt.Key.Key_Escape and self._drag:
            self.set_filled(self._drag[1])
            self._drag = None
            return
        if key == Qt.Key.Key_Space:
            self._fills = not bit(x, y) & self.filled
            self._mark([(x, y)])
        elif key in ARROWS:
            right, down = ARROWS[key]
            if self._cursor and bounds(self.panel.cells).contains(x + right, y + down):
                x, y = x + right, y + down
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._mark([(x, y)])
        else:
            event.ignore()
            return
        self._cursor = x, y
        self.update()
        state = tr("mark|Filled") if bit(x, y) & self.filled else tr("mark|Empty")
        state = state if bit(x, y) & self.panel.cells else tr("editor|No cell")
        announce(self, f"{cell_name((x, y))}. {state}")

    def _mark(self, cells: list[Cell | None]) -> None:
        marked = sum({bit(*cell) for cell in cells if cell}) & self.panel.cells
        self.set_filled(self.filled | marked if self._fills else self.filled & ~marked)

    def _paint_panel(self, painter: QPainter, room: QRectF) -> None:
        board = Board(self._sheet).with_piece(Piece(self.panel.index, self.filled))
        paint_on_paper(painter, room, self.panel, board, self.rim)
