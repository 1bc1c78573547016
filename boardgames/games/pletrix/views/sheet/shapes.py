"""Outlines of sets of cells, in units of one cell."""

import math
from collections import defaultdict
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QPainterPath

from boardgames.games.pletrix.engine.cells import Cell, cells_of, mask_of


@lru_cache(maxsize=1024)
def bounds(mask: int) -> QRect:
    columns, rows = zip(*cells_of(mask), strict=True)
    return QRect(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)


@lru_cache(maxsize=256)
def holes(mask: int) -> int:
    """The gaps that the cells close in on every side."""
    box = bounds(mask).adjusted(-1, -1, 1, 1)
    gaps = {(x, y) for x in range(box.left(), box.right() + 1) for y in range(box.top(), box.bottom() + 1)}
    gaps -= set(cells_of(mask))
    outside = [(box.left(), box.top())]
    while outside:
        x, y = outside.pop()
        if (x, y) in gaps:
            gaps.remove((x, y))
            outside += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return mask_of(gaps)


@lru_cache(maxsize=2048)
def outline(mask: int, inset: float = 0.0, radius: float = 0.0) -> QPainterPath:
    """The edge of the cells, moved inwards by `inset`, with rounded corners. Shared: don't change it."""
    path = QPainterPath()
    for corners in _loops(mask):
        for index, (x, y) in enumerate(corners):
            before = _direction(corners[index - 1], (x, y))
            after = _direction((x, y), corners[(index + 1) % len(corners)])
            corner = QPointF(x - inset * (before.y() + after.y()), y + inset * (before.x() + after.x()))
            (path.lineTo if index else path.moveTo)(corner - before * radius)
            path.quadTo(corner, corner + after * radius)
        path.closeSubpath()
    return path


@lru_cache(maxsize=256)
def inner_edges(mask: int) -> QPainterPath:
    """The lines between neighbouring cells."""
    path, cells = QPainterPath(), set(cells_of(mask))
    for x, y in sorted(cells):
        for dx, dy in ((1, 0), (0, 1)):
            if (x + dx, y + dy) in cells:
                path.moveTo(x + dx, y + dy)
                path.lineTo(x + 1, y + 1)
    return path


@lru_cache(maxsize=256)
def hatching(mask: int) -> QPainterPath:
    path = QPainterPath()
    for x, y in cells_of(mask):
        for step in (0.125, 0.375, 0.625, 0.875):
            path.moveTo(x, y + step)
            path.lineTo(x + step, y)
            path.moveTo(x + step, y + 1)
            path.lineTo(x + 1, y + step)
    return path


def star(outer: float, inner: float) -> QPainterPath:
    """Five points around the origin."""
    path = QPainterPath()
    for point in range(10):
        reach, angle = inner if point % 2 else outer, math.pi * point / 5
        (path.lineTo if point else path.moveTo)(reach * math.sin(angle), -reach * math.cos(angle))
    path.closeSubpath()
    return path


def _direction(start: Cell, end: Cell) -> QPointF:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return QPointF(dx, dy) / (abs(dx) + abs(dy))


def _loops(mask: int) -> list[list[Cell]]:
    """The corners of each closed edge, walked with the cells on the right."""
    cells = set(cells_of(mask))
    exits: dict[Cell, list[Cell]] = defaultdict(list)
    for x, y in sorted(cells):
        sides = (((x, y), (1, 0)), ((x + 1, y), (0, 1)), ((x + 1, y + 1), (-1, 0)), ((x, y + 1), (0, -1)))
        for start, (dx, dy) in sides:
            if (x + dy, y - dx) not in cells:
                exits[start].append((dx, dy))
    loops = []
    for first in sorted(exits):
        while exits[first]:
            heading, corners = exits[first].pop(), [first]
            point = (first[0] + heading[0], first[1] + heading[1])
            while point != first:
                right = (-heading[1], heading[0])  # Where two cells touch at a corner, keep them apart.
                onward = right if right in exits[point] else exits[point][0]
                exits[point].remove(onward)
                if onward != heading:
                    corners.append(point)
                heading, point = onward, (point[0] + onward[0], point[1] + onward[1])
            loops.append(corners)
    return loops
