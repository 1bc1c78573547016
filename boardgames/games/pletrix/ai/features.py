"""Describes many fillings of one panel at once, in terms that mean the same on any sheet and for any dice."""

from typing import NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats, Rows, around, count, down, first_region, rows_of, up
from boardgames.games.pletrix.ai.dice_fit import FACES, DiceFit
from boardgames.games.pletrix.ai.goals import POINTS_A_CELL, goals, most_points
from boardgames.games.pletrix.engine.cells import size_of
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, C_WIDTH, LETTERS, A, Panel

_BLACK = (0x5555, 0xAAAA)
# How quickly a goal stops counting as more of its cells are missing.
_FADING = np.array([0.0, 0.07, 0.25, 0.7], np.float32)[:, None, None]


class Prices(NamedTuple):
    """What a panel's network is told about the rest of the game. Prices are in points."""

    group: float  # For taking this panel's group, and so not another's.
    error: float
    single: float  # The worth of a single cell.
    saved: float  # The share of their usual worth that saved bonuses have.
    supply: float  # The chance that a single cell is to be had in a round.


class Description(NamedTuple):
    features: Floats  # By filling, like the rest.
    score: Floats
    bonus_left: Floats  # The worth of the bonuses that are not yet earned.
    prize: Floats  # All the points and bonus worth that can still be won.
    edges: Floats  # The perimeter of the usable empty area.
    live: Floats  # The cells that some face can still cover.
    fits: Floats  # By face, then filling: whether there is room for it.


class PanelReader:
    def __init__(self, panel: Panel) -> None:
        self._falls, self._dice = panel.falls, DiceFit(panel)
        self.height = height = size_of(panel.cells)[1]
        self._area, self._start = rows_of([panel.cells], height), rows_of([panel.start], height)
        self._stars = rows_of([sum(cell for cell, _ in panel.stars)], height)
        self._black = np.array([[_BLACK[row % 2]] for row in range(height)], np.uint16)
        # A sheet with huge numbers is read as if they were of the usual size.
        self.scale = max(1.0, most_points(panel) / max(80, 2 * panel.cells.bit_count()))
        found = goals(panel)
        self._goals = rows_of([goal.cells for goal in found], height).T[:, :, None]
        pay = [(goal.points / self.scale, goal.saved, goal.singles) for goal in found]
        self._pay = np.array(pay, np.float32).reshape(-1, 3).T
        self.per_cell = POINTS_A_CELL.get(panel.index, 0)
        blank = -panel.cells.bit_count() if panel.index == A else 0
        self.full_score = blank + self.per_cell * panel.cells.bit_count() + float(self._pay[0].sum())
        self.constants = [*self._dice.traits, *(letter == panel.letter for letter in LETTERS)]

    def describe(self, filled: Rows, prices: Prices) -> Description:
        empty = self._area & ~filled
        usable = empty & ~np.bitwise_or.accumulate(filled) if self._falls else empty
        near = usable & (around(filled) | self._start * ~filled.any(axis=0))
        within_two = usable & (near | around(near))
        within_four = within_two | usable & around(within_two | usable & around(within_two))
        fit, *snug = self._dice.fits(usable, self._falls)
        by_faces = _at_least(fit.covered)
        live = by_faces[0]
        planes, cramped, lone, ends = _shape_planes(usable, live)
        regions, awkward = self._regions(live & ~lone)
        starred = usable & self._stars
        halo = usable & (starred | around(starred))
        sets = [usable, empty, near, within_two, halo, *planes]
        counts = count(np.concatenate([sets, usable & ~by_faces, ends & ~by_faces[1:4], live & ~fit.covered]))
        cells, across, upright, squares = counts[0], *counts[5:8]
        edges = 4 * cells - 2 * (across + upright)
        pieces = cells - across - upright + squares  # The number of regions, less the islands within them.

        missing = count(self._goals & empty)
        unmet = np.minimum(missing, 1)
        easy = (
            near,
            within_two,
            within_four,
            ~cramped,
            ~lone,
            ~awkward,
            by_faces[1],
            by_faces[3],
            live,
            usable,
        )
        touched = np.bitwise_or.reduce(self._goals & (empty & ~np.array(easy))[:, None], axis=2) > 0
        alive = unmet * ~touched[-1]
        faded = np.exp(_FADING * (1 - missing))
        by_goal = alive * np.concatenate([faded, faded * ~touched[-2], touched[:-1]])
        pay = np.array([self._pay[0], prices.saved * self._pay[1] + prices.single * self._pay[2]])
        paid = (pay @ by_goal).reshape(-1, len(cells))
        points_left, bonus_left = pay @ unmet
        prize = self.per_cell * cells + (np.maximum(pay[0], 0) + pay[1]) @ alive

        fits = np.minimum(2 * fit.places, 1)
        sizes = np.concatenate(
            [counts, [edges / 2, prize], fit.places / 2, np.abs(paid), [self._pay[2] @ alive]]
        )
        parts = [np.sqrt(sizes) / 3, np.minimum(counts, 2) / 2, fits, np.minimum(fit.places, 4) / 4, regions]
        parts += [np.minimum([cells, edges / 2, prize], 120) / 25, np.clip(pieces, -3, 8)[None] / 2]
        if snug:
            floor = usable & ~up(usable)
            parts += [
                np.sqrt(snug[0].places) / 2,
                np.minimum(snug[0].places, 1),
                count(floor & ~snug[0].covered) / 4,
            ]
            parts += _skyline(usable, missing[-7:], alive[-7:])
        constants = np.array([*self.constants, *prices], np.float32)[:, None]
        parts.append(np.broadcast_to(constants, (len(constants), len(cells))))
        score = self.full_score - points_left - self.per_cell * counts[1]
        return Description(np.concatenate(parts).T, score, bonus_left, prize, edges, count(live), fits)

    def _regions(self, live: Rows) -> tuple[Floats, Rows]:
        """What the sizes of the separate regions say; and the cells of those that no sum of faces fills."""
        first = first_region(live)
        second = first_region(live ^ first)
        regions = np.array([first, second, live ^ first ^ second])
        sizes = count(regions)
        by_size = self._dice.by_size[:, sizes.astype(np.intp)]
        uneven = np.abs(2 * count(regions & self._black) - sizes).sum(axis=0)  # As on a chessboard.
        largest, total = sizes.max(axis=0), sizes.sum(axis=0)
        rest = total - largest
        features = [
            *by_size.sum(axis=1),
            *self._dice.by_size[:, largest.astype(np.intp)],
            *(np.sqrt(largest) / 3, np.minimum(largest, 12) / 6, np.sqrt(rest) / 2, np.minimum(rest, 6) / 3),
            *(np.minimum(sizes, 1).sum(axis=0), np.sqrt(uneven), np.minimum(uneven, 2) / 2),
        ]
        return np.array(features), np.bitwise_or.reduce(regions * (by_size[0] > 0)[:, None])


def _at_least(covered: Rows) -> Rows:
    """The cells that at least one face can cover, at least two, and so on."""
    tally = np.zeros((FACES, *covered.shape[1:]), np.uint16)
    for cells in covered:
        tally[1:] |= tally[:-1] & cells
        tally[0] |= cells
    return tally


def _shape_planes(usable: Rows, live: Rows) -> tuple[list[Rows], Rows, Rows, Rows]:
    """Sets whose sizes tell how well the area takes figures; then its cramped, lone and dead-end cells."""
    # Each has a neighbour on that side.
    left, right, above, below = live & live << 1, live & live >> 1, live & down(live), live & up(live)
    sideways, upright = left | right, above | below
    wide, tall = left & right, above & below
    lone = usable & ~around(usable)
    bend = sideways & upright
    fork = wide & upright | tall & sideways
    end = live & ~(lone | bend | wide | tall)
    square = right & up(right)
    in_square = square | square << 1
    in_square |= down(in_square)
    cramped = live & ~in_square
    remote = cramped & ~around(in_square)
    end_left, end_right, end_above, end_below = end << 1, end >> 1, down(end), up(end)
    two_ends = (end_left | end_right) & (end_above | end_below) | end_left & end_right | end_above & end_below
    planes = [
        *(usable & usable >> 1, usable & up(usable), square),
        *(lone, end, cramped, remote, (wide | tall) & ~bend, bend & ~fork, fork & ~(wide & tall)),
        *(fork & cramped, end & around(end), live & two_ends & ~fork, fork & two_ends),
    ]
    return planes, cramped, lone, end


def _skyline(usable: Rows, missing: Floats, alive: Floats) -> list[Floats]:
    """For C: the room in each column, the steps between columns, and each circle's state."""
    columns = np.arange(C_WIDTH, dtype=np.uint16)[:, None, None]
    room = (usable >> columns & 1).sum(axis=1, dtype=np.float32)
    steps = np.diff(room, axis=0)
    sizes: list[Floats] = [np.sqrt(missing) * alive / 2, missing % 2 * alive, alive]
    return [room / C_HEIGHT, np.minimum(np.abs(steps), 3) / 2, (steps == 0).astype(np.float32), *sizes]
