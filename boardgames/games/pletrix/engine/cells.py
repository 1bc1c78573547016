"""Sets of cells as bit masks: the cell at (column, row) is bit `row * STRIDE + column`."""

import re
from collections.abc import Iterable, Iterator

MAX_SIDE = 14
# Two spare columns keep a shifted mask from wrapping into the next row.
STRIDE = 16
ROW = (1 << STRIDE) - 1

Cell = tuple[int, int]  # Column and row, from the top left.

_NAME = re.compile(r"([a-z])([1-9][0-9]?)")


def bit(column: int, row: int) -> int:
    return 1 << (row * STRIDE + column)


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(bit(*cell) for cell in set(cells))


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def cells_of(mask: int) -> list[Cell]:
    """In reading order."""
    return [((b.bit_length() - 1) % STRIDE, (b.bit_length() - 1) // STRIDE) for b in bits(mask)]


def size_of(mask: int) -> tuple[int, int]:
    """The columns and rows needed to show the mask, counted from a1."""
    cells = cells_of(mask)
    return max(column for column, _ in cells) + 1, cells[-1][1] + 1


def neighbours(mask: int) -> int:
    return mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE


def reach(seed: int, within: int) -> int:
    """The cells of `within` that are joined to `seed` by edges."""
    while (grown := seed | (neighbours(seed) & within)) != seed:
        seed = grown
    return seed


def connected(mask: int) -> bool:
    return reach(mask & -mask, mask) == mask


def column_mask(column: int) -> int:
    return mask_of((column, row) for row in range(MAX_SIDE))


def cell_name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def cell_names(mask: int) -> list[str]:
    return [cell_name(cell) for cell in cells_of(mask)]


def parse_cell(name: str) -> int | None:
    """The bit for a name such as "c4", or None if no panel could have such a cell."""
    match = _NAME.fullmatch(name.strip().lower())
    if not match:
        return None
    column, row = ord(match[1]) - ord("a"), int(match[2]) - 1
    return bit(column, row) if column < MAX_SIDE and row < MAX_SIDE else None


def picture(mask: int) -> list[str]:
    """Rows of `#` and `.`, as in a sheet file."""
    width, height = size_of(mask) if mask else (1, 1)
    return ["".join("#" if mask & bit(x, y) else "." for x in range(width)) for y in range(height)]
