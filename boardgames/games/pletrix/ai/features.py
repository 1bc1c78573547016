"""Describes many fillings of one panel at once, in terms that mean the same on any sheet and for any dice."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats, Rows, around, count, down, first_region, rows_of, up
from boardgames.games.pletrix.ai.dice_fit import FACES, DiceFit
from boardgames.games.pletrix.ai.goals import POINTS_A_CELL, goals, most_points
from boardgames.games.pletrix.engine.cells import size_of
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, C_WIDTH, LETTERS, A, Panel

_BLACK = (0x5555, 0xAAAA)

# The kinds of cell that a goal may still lack, in the order that `describe` counts them.
_HINDRANCES = (
    *("any", "not near", "beyond two", "beyond four", "cramped", "lone", "awkward"),
    *("one face", "three faces", "dead", "end", "two ends"),
)
_Rates = Mapping[str, float]
_CLEAN, _NEAR = {"dead": 9, "awkward": 9}, {"beyond two": 9}
# The network sees the goals' worth in each of these ways. A lacking cell of a kind cuts it at that rate.
_DISCOUNTS: list[_Rates] = [{}, _NEAR, {"not near": 9}, {"beyond four": 9}, _CLEAN]
_DISCOUNTS += [{"any": rate, **others} for rate in (0.07, 0.25, 0.7) for others in ({}, _CLEAN)]
_DISCOUNTS += [{"dead": 9}, {"dead": 1}, {"dead": 0.35}, {"dead": 1, "any": 0.15}, {"lone": 9}, {"lone": 0.7}]
_DISCOUNTS += [{"dead": 1, "cramped": 0.2}, {"dead": 1, "end": 0.7}, {"dead": 1, "two ends": 1}]
_DISCOUNTS += [{"one face": 9}, {"one face": 0.4}, {"three faces": 9}, {"three faces": 0.25}]
RATES = np.array([[-rates.get(kind, 0) for kind in _HINDRANCES] for rates in _DISCOUNTS], np.float32)
_POINTS, _BONUS_WORTH, _SINGLES, _DOMINOES, _FIGURES = range(5)  # What a goal pays.
_TO_EARN: list[tuple[int, _Rates]] = [(_SINGLES, {}), (_SINGLES, _NEAR), (_SINGLES, _CLEAN)]
_TO_EARN += [(_DOMINOES, {}), (_DOMINOES, _CLEAN), (_FIGURES, _CLEAN)]
_TO_EARN += [(_POINTS, {}), (_POINTS, _NEAR), (_POINTS, {"lone": 9}), (_POINTS, {"dead": 9})]
_TO_EARN_AT = np.array([(_DISCOUNTS.index(rates), kind) for kind, rates in _TO_EARN]).T


class Prices(NamedTuple):
    """What a panel's network is told about the rest of the game. Prices are in points."""

    group: float  # For taking this panel's group, and so not another's.
    error: float
    single: float  # The worth of a single cell.
    saved: float  # The share of their usual worth that saved bonuses have.
    forced: float  # The share of the groups on offer that the player has to take.


class Facts(NamedTuple):
    """Each is by filling."""

    score: Floats
    bonus_left: Floats  # The worth of the bonuses that are not yet earned.
    stake: Floats  # A little more than all the points and bonus worth that can still be won.
    empty: Floats
    room: Floats  # The empty cells, less those under a roof in C.
    live: Floats  # The cells that some face can still cover.
    lone: Floats
    edges: Floats  # The perimeter of the room.
    # What can still be earned, as `_TO_EARN` has it.
    singles: Floats
    near_singles: Floats
    clean_singles: Floats
    dominoes: Floats
    clean_dominoes: Floats
    clean_figures: Floats  # The larger ones.
    points: Floats
    near_points: Floats
    points_without_lone: Floats
    points_without_dead: Floats


class PanelReader:
    def __init__(self, panel: Panel, prices: Prices) -> None:
        self._falls, self.dice = panel.falls, DiceFit(panel)
        self.height = height = size_of(panel.cells)[1]
        self._area, self._start = rows_of([panel.cells], height), rows_of([panel.start], height)
        self._stars = rows_of([sum(cell for cell, _ in panel.stars)], height)
        self._black = np.array([[_BLACK[row % 2]] for row in range(height)], np.uint16)
        # A sheet with huge numbers is read as if they were of the usual size.
        self.scale = max(1.0, most_points(panel) / max(100, 2 * panel.cells.bit_count()))
        found = goals(panel)
        self._goals = rows_of([goal.cells for goal in found], height).T[:, :, None]
        pay = [
            (
                points / self.scale,
                prices.saved * saved + prices.single * singles,
                singles,
                0 < size < 3,
                size > 2,
            )
            for _, points, saved, singles, size in found
        ]
        self.pay = np.array(pay, np.float32).reshape(-1, _FIGURES + 1).T  # By kind and goal.
        self.per_cell = POINTS_A_CELL.get(panel.index, 0)
        blank = -panel.cells.bit_count() if panel.index == A else 0
        self.full_score = blank + self.per_cell * panel.cells.bit_count() + float(self.pay[_POINTS].sum())
        letters = [letter == panel.letter for letter in LETTERS]
        self.constants = np.array([*self.dice.traits, *letters, *prices], np.float32)  # The last inputs.

    def describe(self, filled: Rows) -> tuple[Floats, Facts]:
        """The network's inputs by filling, without the constants; and the plain facts."""
        empty = self._area & ~filled
        usable = empty & ~np.bitwise_or.accumulate(filled) if self._falls else empty
        near = usable & (around(filled) | self._start * ~filled.any(axis=0))
        within_two = usable & (near | around(near))
        within_four = within_two | usable & around(within_two | usable & around(within_two))
        fit, *snug = self.dice.fits(usable, self._falls)
        by_faces = _at_least(fit.covered)
        live, hard = by_faces[0], usable & ~by_faces
        planes, cramped, lone, ends, two_ends = _shape_planes(usable, live)
        regions, awkward = self._regions(live & ~lone)
        starred = usable & self._stars
        sets = [usable, empty, near, within_two, usable & (starred | around(starred)), *planes]
        counts = count(
            np.concatenate([sets, hard, ends & hard[1:4], live & ~fit.covered, near & fit.covered])
        )
        cells, across, upright, squares, lones = counts[0], *counts[5:9]
        edges = 4 * cells - 2 * (across + upright)
        pieces = cells - across - upright + squares  # The number of regions, less the islands within them.

        hindrances = [
            usable,
            usable ^ near,
            usable ^ within_two,
            usable ^ within_four,
            cramped,
            lone,
            awkward,
        ]
        hindrances += [hard[1], hard[3], hard[0], ends, two_ends]
        lacking = count(self._goals & np.array([empty, *hindrances])[:, None])
        unmet = np.minimum(lacking[0], 1)
        alive = unmet * (lacking[0] == lacking[1])
        discounts = np.exp(RATES @ lacking[1:].reshape(len(hindrances), -1)).reshape(len(RATES), *alive.shape)
        paid = self.pay @ (discounts * alive)
        points_left, bonus_left = self.pay[:_SINGLES] @ unmet
        reachable = cells - counts[len(sets)]
        stake = self.per_cell * cells + np.abs(self.pay[_POINTS]) @ alive + paid[0, _BONUS_WORTH]
        stake += 0.3 * reachable + 4 * np.minimum(counts[1], 1)

        sizes = np.concatenate([counts, [edges / 2, stake, paid[0, _SINGLES]], fit.places / 2])
        parts = [np.sqrt(sizes) / 3, np.minimum(counts, 2) / 2, np.minimum(fit.places, 4) / 4, regions]
        parts += [np.minimum([cells, edges / 2, stake], 120) / 25, np.clip(pieces, -3, 8)[None] / 2]
        parts.append(paid[:, :_SINGLES].reshape(-1, len(cells)) / np.maximum(stake, 1))
        if snug:
            floor = usable & ~up(usable)
            parts += [
                np.sqrt(snug[0].places) / 2,
                np.minimum(snug[0].places, 1),
                count(floor & ~snug[0].covered) / 4,
            ]
            parts += _skyline(usable, lacking[0, -7:], alive[-7:])
        score = (self.full_score - points_left - self.per_cell * counts[1]) * self.scale
        facts = Facts(
            score, bonus_left, stake, counts[1], cells, reachable, lones, edges, *paid[*_TO_EARN_AT]
        )
        return np.concatenate(parts).T, facts

    def _regions(self, live: Rows) -> tuple[Floats, Rows]:
        """What the sizes of the separate regions say; and the cells of those that no sum of faces fills."""
        first = first_region(live)
        second = first_region(live ^ first)
        regions = np.array([first, second, live ^ first ^ second])
        sizes = count(regions)
        by_size = self.dice.by_size[:, sizes.astype(np.intp)]
        uneven = np.abs(2 * count(regions & self._black) - sizes).sum(axis=0)  # As on a chessboard.
        largest, total = sizes.max(axis=0), sizes.sum(axis=0)
        rest = total - largest
        features = [
            *by_size.sum(axis=1),
            *self.dice.by_size[:, largest.astype(np.intp)],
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


def _shape_planes(usable: Rows, live: Rows) -> tuple[list[Rows], Rows, Rows, Rows, Rows]:
    """Sets whose sizes tell how well the area takes figures.

    Then its cramped, lone and dead-end cells, and those that two dead ends lead to.
    """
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
    return planes, cramped, lone, end, live & two_ends


def _skyline(usable: Rows, missing: Floats, alive: Floats) -> list[Floats]:
    """For C: the room in each column, the steps between columns, and each circle's state."""
    columns = np.arange(C_WIDTH, dtype=np.uint16)[:, None, None]
    room = (usable >> columns & 1).sum(axis=1, dtype=np.float32)
    steps = np.diff(room, axis=0)
    sizes: list[Floats] = [np.sqrt(missing) * alive / 2, missing % 2 * alive, alive]
    return [room / C_HEIGHT, np.minimum(np.abs(steps), 3) / 2, (steps == 0).astype(np.float32), *sizes]
