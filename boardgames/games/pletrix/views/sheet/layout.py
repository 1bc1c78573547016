"""Where a panel's parts lie, and how five panels share a rectangle."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.games.pletrix.engine.cells import Cell, bit
from boardgames.games.pletrix.engine.sheet import C_WIDTH, C, E, Panel, Sheet
from boardgames.games.pletrix.views.sheet.shapes import bounds

_HEADING_WIDTH = 6.5  # The least room for a heading, in its own heights.
_GAP = 0.6  # Between panels, in cells.
_NO_HEADING = 0.001  # With none at all, a panel would be measured without its circles.


@dataclass(frozen=True)
class PanelBox:
    """A panel at a place and size. With no heading it is a miniature: shapes and colours only."""

    panel: Panel
    top_left: QPointF
    cell: float
    heading: float  # The height of the line above the grid.

    @property
    def miniature(self) -> bool:
        return not self.heading

    @property
    def extent(self) -> QRectF:
        """All that is painted: heading, grid and circles."""
        return QRectF(self.top_left, QSizeF(*_size(self.panel, self.cell, self.heading)))

    @property
    def origin(self) -> QPointF:
        """The top left corner of a1, whether or not the panel has that cell."""
        spare = self.extent.width() - _span(self.panel, self.miniature)[0] * self.cell
        corner = QPointF(bounds(self.panel.cells).topLeft())
        return self.top_left + QPointF(spare / 2, self.heading) - corner * self.cell

    @property
    def grid(self) -> QRectF:
        box = QRectF(bounds(self.panel.cells))
        return QRectF(self.origin + box.topLeft() * self.cell, box.size() * self.cell)

    def cell_rect(self, cell: Cell) -> QRectF:
        return QRectF(self.origin + QPointF(*cell) * self.cell, QSizeF(self.cell, self.cell))

    def cell_at(self, point: QPointF) -> Cell | None:
        place = (point - self.origin) / self.cell
        cell = math.floor(place.x()), math.floor(place.y())
        return cell if bounds(self.panel.cells).contains(*cell) and bit(*cell) & self.panel.cells else None


@dataclass(frozen=True)
class SheetLayout:
    boxes: tuple[PanelBox, ...]
    spare: QRectF  # At least the size asked for, or empty.

    @property
    def cell(self) -> float:
        return self.boxes[0].cell


def largest_box(panel: Panel, rect: QRectF) -> PanelBox:
    """One panel with its circles and no heading, in the middle of `rect`."""
    span = PanelBox(panel, QPointF(), 1, _NO_HEADING).extent.size()
    cell = min(rect.width() / span.width(), rect.height() / span.height())
    corner = rect.center() - QPointF(span.width(), span.height()) * cell / 2
    return PanelBox(panel, corner, cell, _NO_HEADING)


def fit_panels(
    sheet: Sheet, rect: QRectF, heading: float, spare: QSizeF | None = None, largest_cell: float = math.inf
) -> SheetLayout:
    """Arranges the panels in `rect` with the largest cells, leaving a sixth place of size `spare`."""

    def sizes(cell: float) -> list[tuple[float, float]]:
        panels = [_size(panel, cell, heading) for panel in sheet.panels]
        return panels if spare is None else [*panels, (spare.width(), spare.height())]

    def largest(plan: _Plan) -> float:
        low, high = 0.0, min(largest_cell, rect.width() / 10)
        for _ in range(12):
            cell = (low + high) / 2
            width, height = plan.size(sizes(cell), cell * _GAP)
            low, high = (cell, high) if width <= rect.width() and height <= rect.height() else (low, cell)
        return low

    # A tidy grid is worth slightly smaller cells.
    fits = [(largest(plan), plan) for plan in _plans(len(sizes(0)))]
    cell, plan = max(fits, key=lambda fit: fit[0] * (1.04 if fit[1].aligned else 1))
    cell = max(cell, 0.01)
    slots = plan.slots(sizes(cell), cell * _GAP, rect)
    boxes = []
    for panel, slot, (width, _) in zip(sheet.panels, slots, sizes(cell), strict=False):
        # Above and below C, grids of its width line up with it, not with its circles.
        if heading and slot.left() == slots[C].left() and bounds(panel.cells).width() == C_WIDTH:
            width = max(width, min(sizes(cell)[C][0], slot.width()))
        boxes.append(PanelBox(panel, QPointF(slot.center().x() - width / 2, slot.top()), cell, heading))
    return SheetLayout(tuple(boxes), QRectF() if spare is None else slots[-1])


def _span(panel: Panel, miniature: bool) -> tuple[int, int]:
    """Columns and rows, with the circles of C and E."""
    box, circles = bounds(panel.cells), not miniature
    return box.width() + (circles and panel.index == C), box.height() + (circles and panel.index in (C, E))


def _size(panel: Panel, cell: float, heading: float) -> tuple[float, float]:
    columns, rows = _span(panel, not heading)
    return max(columns * cell, heading * _HEADING_WIDTH), rows * cell + heading


_Sizes = list[tuple[float, float]]


@dataclass(frozen=True)
class _Plan:
    """Places in rows, or in columns if `upright`. Aligned rows share their columns."""

    lines: tuple[range, ...]
    aligned: bool = False
    upright: bool = False

    def size(self, sizes: _Sizes, gap: float) -> tuple[float, float]:
        lengths, depths = self._measure(sizes)
        along = max(sum(line) + gap * (len(line) - 1) for line in lengths)
        across = sum(depths) + gap * (len(depths) - 1)
        return (across, along) if self.upright else (along, across)

    def slots(self, sizes: _Sizes, gap: float, rect: QRectF) -> list[QRectF]:
        lengths, depths = self._measure(sizes)
        room = rect.size().transposed() if self.upright else rect.size()
        slots = {}
        for line, spans, (top, depth) in zip(
            self.lines, lengths, _spread(depths, gap, room.height()), strict=True
        ):
            for place, (left, length) in zip(line, _spread(spans, gap, room.width()), strict=False):
                slot = QRectF(top, left, depth, length) if self.upright else QRectF(left, top, length, depth)
                slots[place] = slot.translated(rect.topLeft())
        return [slots[place] for place in sorted(slots)]

    def _measure(self, sizes: _Sizes) -> tuple[list[list[float]], list[float]]:
        lengths = [[sizes[place][self.upright] for place in line] for line in self.lines]
        if self.aligned:
            columns = range(len(lengths[0]))
            lengths = [[max(line[n] for line in lengths if n < len(line)) for n in columns]] * len(lengths)
        return lengths, [max(sizes[place][not self.upright] for place in line) for line in self.lines]


def _spread(lengths: list[float], gap: float, room: float) -> Iterator[tuple[float, float]]:
    """Starts and lengths, with the slack shared equally."""
    extra = max(0.0, room - sum(lengths) - gap * (len(lengths) - 1)) / len(lengths)
    start = 0.0
    for length in lengths:
        yield start, length + extra
        start += length + extra + gap


def _plans(count: int) -> Iterator[_Plan]:
    for width in range(1, count + 1):
        yield _Plan(tuple(range(n, min(n + width, count)) for n in range(0, count, width)), aligned=True)
    for width in (2, 3):
        yield _Plan(tuple(range(n, count, width) for n in range(width)), upright=True)
    for breaks in (1, 2):
        for cuts in combinations(range(1, count), breaks):
            yield _Plan(tuple(range(*ends) for ends in pairwise((0, *cuts, count))))
