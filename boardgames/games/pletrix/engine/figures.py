"""Polyominoes. A figure is a mask pushed into the top left corner."""

from functools import lru_cache

from boardgames.games.pletrix.engine.cells import cells_of, mask_of

MAX_CELLS = 6
SINGLE = 1


def cornered(mask: int) -> int:
    return _corner(cells_of(mask))


def turned(figure: int) -> int:
    """A quarter turn clockwise."""
    return _corner([(-row, column) for column, row in cells_of(figure)])


def flipped(figure: int) -> int:
    """Mirrored from left to right."""
    return _corner([(-column, row) for column, row in cells_of(figure)])


@lru_cache(maxsize=4096)
def orientations(figure: int) -> tuple[int, ...]:
    found = []
    for side in (cornered(figure), flipped(figure)):
        for _ in range(4):
            found.append(side)
            side = turned(side)
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=16384)
def shape(mask: int) -> int:
    """The same for a figure wherever it lies, however it is turned or mirrored."""
    return min(orientations(cornered(mask)))


def _corner(cells: list[tuple[int, int]]) -> int:
    left, top = min(column for column, _ in cells), min(row for _, row in cells)
    return mask_of((column - left, row - top) for column, row in cells)
