"""Makes a sheet from a sheet code: new outlines, with Orbit's ingredients scattered over them.

A code means the same sheet for ever, so nothing here may change what an existing code gives.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise
from typing import TypeVar

from boardgames.engine.codes import hashed, normal_code
from boardgames.engine.pletrix.cells import (
    STRIDE,
    bit,
    bits,
    cells_of,
    column_mask,
    connected,
    mask_of,
    neighbours,
    size_of,
)
from boardgames.engine.pletrix.placement import positions
from boardgames.engine.pletrix.sheet import C_HEIGHT, A, B, C, D, E, Panel, Sheet
from boardgames.engine.pletrix.sheet_file import orbit

T = TypeVar("T")
Run = tuple[int, int]  # In one column: the first row, and the row after the last.

CELLS = 50
NAMES = (
    *("Altair", "Antares", "Aurora", "Capella", "Castor", "Comet", "Deneb", "Eclipse", "Halo", "Lyra"),
    *("Meteor", "Mira", "Nebula", "Nova", "Polaris", "Pulsar", "Quasar", "Rigel", "Sirius", "Vega"),
)
_TRIES_TO_SPREAD = 5


class _Picker:
    """A run of choices that follows from the code and a topic alone."""

    def __init__(self, code: str, topic: str) -> None:
        self._numbers = (hashed(code, "sheet", topic, n) for n in count())

    def one_of(self, options: Sequence[T]) -> T:
        return options[next(self._numbers) % len(options)]


def generate_sheet(code: str) -> Sheet:
    """Raises a GameError if the code is mistyped."""
    code = normal_code(code)
    panels = tuple(_panel(_Picker(code, model.letter), model) for model in orbit().panels)
    return Sheet(_Picker(code, "name").one_of(NAMES), orbit().die, panels, code)


def _panel(pick: _Picker, model: Panel) -> Panel:
    outline = {A: _ship, B: _station, D: _capsule, E: _convoy}.get(model.index)
    area = outline(pick) if outline else model.cells
    start = _start(pick, model.index, area)
    taken = start

    def place(options: Sequence[int]) -> int:
        """Of a few free places, the one furthest from everything marked so far."""
        nonlocal taken
        free = sorted(option for option in options if not option & taken)
        chosen = max((pick.one_of(free) for _ in range(_TRIES_TO_SPREAD)), key=lambda m: _gap(m, taken))
        taken |= chosen
        return chosen

    # C's top row is filled last, too late for a figure earned there to be of use.
    low = area & area << STRIDE if model.falls else area
    highlights = tuple(replace(h, cells=place(positions(low, h.cells))) for h in model.highlights)
    stars = sorted((place(list(bits(area))), value) for _, value in model.stars)
    bonuses = sorted((place(list(bits(low))), kind) for _, kind in model.bonuses)
    sections = tuple(replace(s, cells=area & sum(map(column_mask, s.columns))) for s in model.sections)
    return Panel(model.index, area, start, model.dice, tuple(bonuses), highlights, tuple(stars), sections)


def _gap(mask: int, others: int) -> int:
    return min(abs(x - u) + abs(y - v) for x, y in cells_of(mask) for u, v in cells_of(others))


def _start(pick: _Picker, index: int, area: int) -> int:
    width, _ = size_of(area)
    if index == C:
        columns = pick.one_of(((0, 3), (0, 4), (1, 3), (1, 4), (0, 2), (2, 4)))
        return _mirrored(mask_of((column, C_HEIGHT - 1) for column in columns), width)
    if index == E:
        edge = list(bits(area & column_mask(0)))
        return edge[0] | edge[len(edge) // 2] | edge[-1]
    column = pick.one_of((0, 1) if index == A else (2, 3))
    return _mirrored(pick.one_of(list(bits(area & column_mask(column)))), width)


def _ship(pick: _Picker) -> int:
    """Nose up, with wings and a tail."""
    return next(
        _mirrored(_columns(runs), 10)
        for runs in _halves(pick, 5, 7, CELLS // 2)
        if runs[-1][0] == 0 and runs[0][0] >= 2 and runs[2][0] >= runs[3][0] >= runs[4][0]
    )


def _station(pick: _Picker) -> int:
    """Two tall pods and a hull between them."""
    return next(
        _mirrored(_columns(runs), 10)
        for runs in _halves(pick, 5, 6, CELLS // 2)
        if runs[1][1] - runs[1][0] >= 5 and runs[3][1] - runs[3][0] <= 4
    )


def _capsule(pick: _Picker) -> int:
    """Domed, with two or four portholes."""
    while True:
        holes = pick.one_of((1, 1, 2))
        runs = next(_halves(pick, 4, 8, CELLS // 2 + holes))
        if any(outer[0] < inner[0] for outer, inner in pairwise(runs)):
            continue
        area = _mirrored(_columns(runs), 8)
        for _ in range(holes):
            inner = area & area << 1 & area >> 1
            inner &= inner << STRIDE & inner >> STRIDE
            area &= ~_mirrored(pick.one_of(list(bits(inner)) or [0]), 8)
        if area.bit_count() == CELLS and connected(area) and _spikes(area) <= 2:
            return area


def _convoy(pick: _Picker) -> int:
    """Five sections of ten cells. The right half is the left one mirrored, or turned about the centre."""
    level = (((0, 5), (0, 5)), ((1, 6), (1, 6)))
    slanted = (((0, 5), (1, 6)), ((1, 6), (0, 5)))
    pointed = (((1, 5), (0, 6)), ((0, 6), (1, 5)))
    while True:
        left = [run for _ in range(2) for run in pick.one_of(level + slanted + pointed)]
        turned = pick.one_of((False, True))
        right = [(6 - end, 6 - top) if turned else (top, end) for top, end in reversed(left)]
        area = _columns([*left, *pick.one_of(slanted if turned else level), *right])
        if size_of(area)[1] == 6 and any(row == 0 for _, row in cells_of(area)) and _spikes(area) <= 4:
            return area


def _halves(pick: _Picker, width: int, height: int, cells: int) -> Iterator[list[Run]]:
    """Left halves of the full height, column by column, whose outline moves in small steps."""
    every = [(top, end) for top in range(height) for end in range(top + 3, height + 1)]
    while True:
        runs = [pick.one_of(every)]
        while len(runs) < width:
            top, end = runs[-1]
            runs.append(pick.one_of([(t, e) for t, e in every if abs(t - top) <= 2 and abs(e - end) <= 2]))
        tops, ends = zip(*runs, strict=True)
        if (
            sum(ends) - sum(tops) == cells
            and (min(tops), max(ends)) == (0, height)
            and all(min(a[1], b[1]) - max(a[0], b[0]) >= 3 for a, b in pairwise(runs))
            and _spikes(_mirrored(_columns(runs), 2 * width)) <= 2
        ):
            yield runs


def _spikes(area: int) -> int:
    """The cells that stick out, with one neighbour only. They are hard to fill."""
    return sum((neighbours(cell) & area).bit_count() == 1 for cell in bits(area))


def _columns(runs: Sequence[Run]) -> int:
    return sum(bit(column, row) for column, run in enumerate(runs) for row in range(*run))


def _mirrored(half: int, width: int) -> int:
    return half | mask_of((width - 1 - column, row) for column, row in cells_of(half))
