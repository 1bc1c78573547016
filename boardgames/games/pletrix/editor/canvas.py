"""The open panel or die, which takes the pointer and the keys."""

import math

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent

from boardgames.games.pletrix.editor.grid import Grid
from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.painting import HEADER, paint_canvas, paint_cursor
from boardgames.games.pletrix.editor.tools import Tool
from boardgames.games.pletrix.editor.wording import at_cursor, place_name
from boardgames.games.pletrix.engine.cells import Cell
from boardgames.games.pletrix.views.keys import ARROWS
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.keys import CONFIRM, edits_text, is_shortcut, latin_key
from boardgames.views.common.widgets import Painted, announce

Key = Qt.Key
_COMPRESSING = Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents
_BUTTON_TOOLS = {Qt.MouseButton.LeftButton: None, Qt.MouseButton.RightButton: Tool.ERASER}


class Canvas(Guarded, Painted):
    slip = 6
    keys_in_use = Signal(bool)  # Or the pointer.

    def __init__(self, model: EditorModel) -> None:
        super().__init__(lambda painter, box: paint_canvas(painter, grown(box, -2), self.grid, model))
        self.model = model
        self.by_keys = False
        self._pointer: QPointF | None = None  # Where a drag has got to.
        self._hovering = self._was_compressing = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMouseTracking(True)
        self.setMinimumSize(320, 240)
        model.changed.connect(self._follow_model)
        model.cursor_moved.connect(self.update)
        self._follow_model()

    @property
    def grid(self) -> Grid:
        return Grid(self.model.place, QRectF(self.rect()).adjusted(12, HEADER + 6, -12, -8))

    def use_keys(self, by_keys: bool = True) -> None:
        if by_keys != self.by_keys:
            self.by_keys = by_keys
            self.keys_in_use.emit(by_keys)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        keyed = self.by_keys and self.hasFocus()
        with QPainter(self) as painter, frame(painter, QPointF()):
            if keyed:
                plate(painter, grown(QRectF(self.rect()), -1), 13, None, theme.FOCUS, 2)
            if keyed or (self._hovering and not self.model.takes_points):
                paint_cursor(painter, self.grid, self.model, with_stamp=not keyed)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        grid, point = self.grid, event.position()
        self.use_keys(False)
        if event.button() not in _BUTTON_TOOLS or self._pointer is not None:
            return
        tool = _BUTTON_TOOLS[event.button()]
        if tool is None and grid.is_on_sections(point):
            self.model.choose(Tool.SECTIONS)
        elif grid.cell_at(point) is None:
            return
        self._pointer = point
        self.model.end()
        self.model.move_cursor(grid.nearest(point))
        self.model.begin(tool)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        grid, point = self.grid, event.position()
        if self._pointer is not None:
            self._drag(self._pointer, point)
            self._pointer = point
            return
        cell = grid.cell_at(point)
        before, self._hovering = self._hovering, cell is not None
        can_click = self._hovering or grid.is_on_sections(point)
        self.setCursor(Qt.CursorShape.PointingHandCursor if can_click else Qt.CursorShape.ArrowCursor)
        # The number that was clicked stays chosen while the hand goes to the keys.
        if cell and not (self.model.takes_points or self.model.is_drawing):
            self.use_keys(False)
            self.model.move_cursor(cell)
        if self._hovering != before:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._pointer = None
            self.model.end()

    def showEvent(self, event: QShowEvent) -> None:
        """On a busy computer Qt drops pointer moves, which would cut the corners of a drag."""
        self._was_compressing = QCoreApplication.testAttribute(_COMPRESSING)
        QCoreApplication.setAttribute(_COMPRESSING, False)

    def hideEvent(self, event: QHideEvent) -> None:
        QCoreApplication.setAttribute(_COMPRESSING, self._was_compressing)

    def leaveEvent(self, event: QEvent) -> None:
        self._hovering = False
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.use_keys()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pointer = None
        self.model.end()
        super().focusOutEvent(event)

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        """Points are typed."""
        return isinstance(event, QKeyEvent) and self.model.takes_points and edits_text(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model, key = self.model, latin_key(event)
        is_digit = Key.Key_0 <= key <= Key.Key_9
        if key == Key.Key_Escape:
            model.cancel()
        elif self._pointer is not None:
            pass
        elif key in ARROWS:
            self._arrow(ARROWS[key], event)
        elif is_shortcut(event):
            event.ignore()
        elif model.takes_points and (is_digit or key == Key.Key_Backspace):
            model.type_points(chr(key) if is_digit else "")
        elif key in CONFIRM and key != Key.Key_Space and model.is_typing:
            model.end_typing()
        elif key in (*CONFIRM, Key.Key_Delete, Key.Key_Backspace):
            self.use_keys()
            model.end()
            model.begin(None if key in CONFIRM else Tool.ERASER)
            model.end()
            announce(self, at_cursor(model))
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Shift and self._pointer is None:
            self.model.end()

    def _drag(self, start: QPointF, end: QPointF) -> None:
        """Through every cell on the way, from edge to edge, however quick the hand."""
        grid, model = self.grid, self.model
        steps = math.ceil(4 * (end - start).manhattanLength() / grid.cell) if model.is_drawing else 0
        for step in range(1, steps + 1):
            column, row = grid.nearest(start + (end - start) * step / steps)
            model.move_cursor((column, model.cursor[1]))
            model.move_cursor((column, row))

    def _arrow(self, step: Cell, event: QKeyEvent) -> None:
        """With Shift it drags, and with Ctrl it moves the whole panel."""
        model = self.model
        self.use_keys()
        if is_shortcut(event):
            model.move_panel(*step)
            return
        if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            model.end()
        elif not model.is_drawing:
            model.begin()
        model.move_cursor((model.cursor[0] + step[0], model.cursor[1] + step[1]))
        announce(self, at_cursor(model))

    def _follow_model(self) -> None:
        self.setAccessibleName(place_name(self.model.place))
        self.redraw()
