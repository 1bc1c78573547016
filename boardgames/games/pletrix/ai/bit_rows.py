"""Sets of cells for many fillings at once: arrays of shape (rows, fillings), each entry one row's 16 bits."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# NumPy's stubs lose the width of a type in arithmetic, so these can't name it.
Rows = NDArray[Any]  # uint16
Floats = NDArray[Any]  # float32


def rows_of(masks: Sequence[int], height: int) -> Rows:
    packed = b"".join([mask.to_bytes(2 * height, "little") for mask in masks])
    return np.frombuffer(packed, "<u2").reshape(len(masks), height).T.copy()


def count(sets: Rows) -> Floats:
    counts: Floats = np.bitwise_count(sets).sum(axis=-2, dtype=np.uint8).astype(np.float32)
    return counts


def down(rows: Rows) -> Rows:
    moved = np.zeros(rows.shape, np.uint16)
    moved[1:] = rows[:-1]
    return moved


def up(rows: Rows) -> Rows:
    moved = np.zeros(rows.shape, np.uint16)
    moved[:-1] = rows[1:]
    return moved


def around(rows: Rows) -> Rows:
    beside: Rows = rows << 1 | rows >> 1
    beside[1:] |= rows[:-1]
    beside[:-1] |= rows[1:]
    return beside


def first_region(cells: Rows) -> Rows:
    """The cells that are joined by edges to the first one in reading order."""
    region: Rows = cells & -cells
    region[1:] *= np.bitwise_or.accumulate(cells[:-1]) == 0
    while True:
        # The carry of the addition runs along a whole row at once.
        grown = (around(region) | region | (cells + region) ^ cells) & cells
        if grown.tobytes() == region.tobytes():
            return region
        region = grown
