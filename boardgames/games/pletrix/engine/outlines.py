"""The outlines of generated panels. Nothing here may change what an existing code gives."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple, TypeVar

from boardgames.engine.codes import hashed
from boardgames.games.pletrix.engine.cells import (
    STRIDE,
    bit,
    bits,
    cells_of,
    connected,
    mask_of,
    neighbours,
    size_of,
)

T = TypeVar("T")
Run = tuple[int, int]  # In one column: the first row, and the row after the last.


class Size(NamedTuple):
    width: int
    height: int
    cells: int


class Picker:
    """A run of choices that follows from the code and a topic alone."""

    def __init__(self, code: str, topic: str) -> None:
        self._numbers = (hashed(code, "sheet", topic, n) for n in count())

    def one_of(self, options: Sequence[T]) -> T:
        return options[next(self._numbers) % len(options)]


def ship(pick: Picker, size: Size) -> int:
    """Nose up, with wings and a tail."""
    return next(
        mirrored(_columns(runs), size.width)
        for runs in _halves(pick, size)
        if runs[-1][0] == 0 and runs[0][0] >= 2 and runs[-3][0] >= runs[-2][0] >= runs[-1][0]
    )


def station(pick: Picker, size: Size) -> int:
    """Two tall pods and a hull between them."""
    return next(
        mirrored(_columns(runs), size.width)
        for runs in _halves(pick, size)
        if runs[1][1] - runs[1][0] >= 5 and runs[3][1] - runs[3][0] <= 4
    )


def capsule(pick: Picker, size: Size) -> int:
    """Domed, with two or four portholes."""
    while True:
        holes = pick.one_of((1, 1, 2))
        runs = next(_halves(pick, size._replace(cells=size.cells + 2 * holes)))
        if any(outer[0] < inner[0] for outer, inner in pairwise(runs)):
            continue
        area = mirrored(_columns(runs), size.width)
        for _ in range(holes):
            inner = area & area << 1 & area >> 1
            inner &= inner << STRIDE & inner >> STRIDE
            area &= ~mirrored(pick.one_of(list(bits(inner)) or [0]), size.width)
        if area.bit_count() == size.cells and connected(area) and _spikes(area) <= 2:
            return area


def convoy(pick: Picker, size: Size) -> int:
    """Sections of two columns. The right half is the left one mirrored, or turned about the centre."""
    height, (pairs, odd) = size.height, divmod(size.width // 2, 2)
    high, low, short, tall = (0, height - 1), (1, height), (1, height - 1), (0, height)
    level, slanted = ((high, high), (low, low)), ((high, low), (low, high))
    pointed = ((short, tall), (tall, short))
    while True:
        left = [run for _ in range(pairs) for run in pick.one_of(level + slanted + pointed)]
        turned = pick.one_of((False, True))
        right = [(height - end, height - top) if turned else (top, end) for top, end in reversed(left)]
        area = _columns([*left, *(pick.one_of(slanted if turned else level) if odd else ()), *right])
        if size_of(area)[1] == height and any(row == 0 for _, row in cells_of(area)) and _spikes(area) <= 4:
            return area


def _halves(pick: Picker, size: Size) -> Iterator[list[Run]]:
    """Left halves of the full height, column by column, whose outline moves in small steps."""
    width, height, cells = size.width // 2, size.height, size.cells // 2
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
            and _spikes(mirrored(_columns(runs), 2 * width)) <= 2
        ):
            yield runs


def _spikes(area: int) -> int:
    """The cells that stick out, with one neighbour only. They are hard to fill."""
    return sum((neighbours(cell) & area).bit_count() == 1 for cell in bits(area))


def _columns(runs: Sequence[Run]) -> int:
    return sum(bit(column, row) for column, run in enumerate(runs) for row in range(*run))


def mirrored(half: int, width: int) -> int:
    return half | mask_of((width - 1 - column, row) for column, row in cells_of(half))
