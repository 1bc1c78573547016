"""Describes many fillings of one panel at once, in terms that mean the same on any sheet.

Sets of cells are arrays of shape (rows, fillings), each entry one row's 16 bits.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgames.ai.pletrix.goals import POINTS_A_CELL, goals, most_points
from boardgames.engine.pletrix.cells import size_of
from boardgames.engine.pletrix.sheet import C_HEIGHT, C_WIDTH, A, Panel

# NumPy's stubs lose the width of a type in arithmetic, so these can't name it.
Rows = NDArray[Any]  # uint16
Floats = NDArray[Any]  # float32

_MARGIN = 1  # Blank rows above and below, so that a shift needs no bounds.
_BLACK = (0x5555, 0xAAAA)
# How quickly a goal stops counting as more of its cells are missing.
_FADING = np.array([0.0, 0.07, 0.25, 0.7], np.float32)[:, None, None]


class Description(NamedTuple):
    features: Floats  # By filling.
    score: Floats
    bonus_left: Floats  # The worth of the bonuses that are not yet earned.
    prize: Floats  # All the points and bonus worth that can still be won.
    edges: Floats  # The perimeter of the usable empty area.


class PanelReader:
    def __init__(self, panel: Panel) -> None:
        self._falls = panel.falls
        self._height = size_of(panel.cells)[1]
        self._area, self._start = self._rows([panel.cells]), self._rows([panel.start])
        self._stars = self._rows([sum(cell for cell, _ in panel.stars)])
        self._black = np.array([[_BLACK[row % 2]] for row in range(len(self._area))], np.uint16)
        # A sheet with huge numbers is read as if they were of the usual size.
        self.scale = max(1.0, most_points(panel) / max(80, 2 * panel.cells.bit_count()))
        found = goals(panel)
        self._goals = self._rows([goal.cells for goal in found])[_MARGIN:-_MARGIN, :, None]
        pay = [(goal.points / self.scale, goal.bonus, goal.singles) for goal in found]
        self._pay = np.array(pay, np.float32).reshape(-1, 3).T
        self._per_cell = POINTS_A_CELL.get(panel.index, 0)
        blank = -panel.cells.bit_count() if panel.index == A else 0
        self._full_score = blank + self._per_cell * panel.cells.bit_count() + float(self._pay[0].sum())

    def describe(self, fillings: Sequence[int]) -> Description:
        filled = self._rows(fillings)
        empty = self._area & ~filled
        usable = empty & ~np.bitwise_or.accumulate(filled) if self._falls else empty
        near = usable & (_around(filled) | self._start * ~filled.any(axis=0))
        within_two = usable & (near | _around(near))
        within_four = within_two | usable & _around(within_two | usable & _around(within_two))
        planes, cramped, lone = _shape_planes(usable)
        starred = usable & self._stars
        halo = usable & (starred | _around(starred))
        counts = _count(np.array([usable, empty, near, within_two, halo, usable & self._black, *planes]))
        cells, across, down, squares = counts[0], counts[6], counts[7], counts[8]
        counts[5] = np.abs(2 * counts[5] - cells)  # How far from a balanced chessboard.
        edges = 4 * cells - 2 * (across + down)
        regions = cells - across - down + squares  # Less the islands within them.

        inner = slice(_MARGIN, -_MARGIN)
        missing = np.bitwise_count(self._goals & empty[inner, None]).sum(0, np.uint8).astype(np.float32)
        unmet = (missing > 0).astype(np.float32)
        hard = (empty & ~near, empty & ~within_two, empty & ~within_four, cramped, lone, empty & ~usable)
        touched = np.bitwise_or.reduce(self._goals & np.array(hard)[:, inner, None], axis=1) > 0
        alive = unmet * ~touched[-1]
        by_goal = alive * np.concatenate([np.exp(_FADING * (1 - missing)), touched[:-1]])
        paid = (self._pay @ by_goal).reshape(-1, len(fillings))
        points_left, bonus_left, _ = self._pay @ unmet
        prize = self._per_cell * cells + (np.maximum(self._pay[0], 0) + self._pay[1]) @ alive

        sizes = np.concatenate([counts, edges[None] / 2, np.abs(paid), prize[None]])
        parts = [np.sqrt(sizes) / 3, np.minimum(counts, 2) / 2, np.minimum(counts[:1], 12) / 6]
        parts += [
            np.minimum(sizes[[0, len(counts), -1]], 120) / 25,
            np.minimum(np.maximum(regions, -3), 8)[None] / 2,
        ]
        if self._falls:
            parts += _skyline(usable[inner], missing[-7:], alive[-7:])
        score = self._full_score - points_left - self._per_cell * counts[1]
        return Description(np.concatenate(parts).T, score, bonus_left, prize, edges)

    def _rows(self, masks: Sequence[int]) -> Rows:
        packed = b"".join([mask.to_bytes(2 * self._height, "little") for mask in masks])
        rows = np.zeros((self._height + 2 * _MARGIN, len(masks)), np.uint16)
        rows[_MARGIN:-_MARGIN] = np.frombuffer(packed, "<u2").reshape(len(masks), self._height).T
        return rows


def _shape_planes(e: Rows) -> tuple[list[Rows], Rows, Rows]:
    """Sets whose sizes tell how well the empty area `e` takes figures; then its cramped and lone cells."""
    left, right, above, below = e & e << 1, e & e >> 1, e & _down(e), e & _up(e)  # With that neighbour.
    sideways, upright = left | right, above | below
    wide, tall = left & right, above & below
    lone = e & ~(sideways | upright)
    bend = sideways & upright
    fork = wide & upright | tall & sideways
    end = e & ~(lone | bend | wide | tall)
    square = right & _up(right)
    in_square = square | square << 1
    in_square |= _down(in_square)
    cramped = e & ~in_square
    remote = cramped & ~_around(in_square)
    end_left, end_right, end_above, end_below = end << 1, end >> 1, _down(end), _up(end)
    two_ends = (end_left | end_right) & (end_above | end_below) | end_left & end_right | end_above & end_below
    # The corners of the places where an L of four cells fits.
    hook = upright & (wide << 1 | wide >> 1) | sideways & (_down(tall) | _up(tall))
    planes = [
        *(right, below, square),
        *(lone, end, cramped, remote, remote & ~_around(cramped & ~remote)),
        *((wide | tall) & ~bend, bend & ~fork, fork & ~(wide & tall), fork & cramped, hook),
        *(end & _around(end), e & two_ends & ~fork, fork & two_ends),
        *(e & ~(bend | _around(bend)), e & ~(fork | _around(fork))),
    ]
    return planes, cramped, lone


def _skyline(usable: Rows, missing: Floats, alive: Floats) -> list[Floats]:
    """For C: the room in each column, the steps between columns, and each circle's state."""
    columns = np.arange(C_WIDTH, dtype=np.uint16)[:, None, None]
    room = (usable >> columns & 1).sum(axis=1, dtype=np.float32)
    steps = np.diff(room, axis=0)
    sizes: list[Floats] = [np.sqrt(missing) * alive / 2, alive]
    return [room / C_HEIGHT, np.minimum(np.abs(steps), 3) / 2, (steps == 0).astype(np.float32), *sizes]


def _count(planes: Rows) -> Floats:
    counts: Floats = np.bitwise_count(planes).sum(axis=1, dtype=np.uint8).astype(np.float32)
    return counts


def _down(rows: Rows) -> Rows:
    return np.concatenate((rows[-1:], rows[:-1]))


def _up(rows: Rows) -> Rows:
    return np.concatenate((rows[1:], rows[:1]))


def _around(rows: Rows) -> Rows:
    return np.asarray(rows << 1 | rows >> 1 | _down(rows) | _up(rows))
