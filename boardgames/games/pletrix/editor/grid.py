"""Where the cells of an open panel or die lie on the canvas."""

import math

from PySide6.QtCore import QPointF, QRectF

from boardgames.games.pletrix.editor.edits import FACE_SIDE
from boardgames.games.pletrix.editor.tools import Place
from boardgames.games.pletrix.engine.cells import Cell
from boardgames.games.pletrix.engine.sheet import C, E
from boardgames.views.common.boxes import grown

RULER = 0.7  # This and the next two are in cells.
_FACE_GAP = 0.9
_PIPS = 1.7  # Above each face.
_LARGEST_CELL = 64


class Grid:
    def __init__(self, place: Place, room: QRectF) -> None:
        self.place = place
        columns, rows = place.size
        if place.dice:
            far = self.corner((columns - 1, rows - 1)) + QPointF(1, 1)
            span = grown(QRectF(QPointF(0, -_PIPS), far), 0.3)
        else:  # C has circles on its right, and C and E have them below.
            far = QPointF(
                columns + (1.1 if place.panel == C else RULER), rows + 1.1 * (place.panel in (C, E))
            )
            span = QRectF(QPointF(-RULER, -RULER), far)
        self.cell = max(1, min(room.width() / span.width(), room.height() / span.height(), _LARGEST_CELL))
        self.origin = room.center() - span.center() * self.cell

    def corner(self, cell: Cell) -> QPointF:
        """In cells from the origin."""
        x, y = cell
        if not self.place.dice:
            return QPointF(x, y)
        return QPointF(x + x // FACE_SIDE * _FACE_GAP, y + y // FACE_SIDE * (_FACE_GAP / 2 + _PIPS))

    def centre(self, cell: Cell) -> QPointF:
        """In pixels."""
        return self.origin + (self.corner(cell) + QPointF(0.5, 0.5)) * self.cell

    def nearest(self, point: QPointF) -> Cell:
        columns, rows = self.place.size
        return (
            min(range(columns), key=lambda x: abs(self.centre((x, 0)).x() - point.x())),
            min(range(rows), key=lambda y: abs(self.centre((0, y)).y() - point.y())),
        )

    def cell_at(self, point: QPointF) -> Cell | None:
        cell = self.nearest(point)
        away = (point - self.centre(cell)) / self.cell
        return cell if max(abs(away.x()), abs(away.y())) <= 0.51 else None

    def is_on_sections(self, point: QPointF) -> bool:
        """Whether it is in the row of E's circles."""
        x, y = (point - self.origin).x() / self.cell, (point - self.origin).y() / self.cell
        columns, rows = self.place.size
        return self.place == Place(E) and 0 <= x < columns and math.floor(y) == rows
