"""How the figures on a panel's dice fit into its empty area, for many fillings at once."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats, Rows, count
from boardgames.games.pletrix.engine.cells import MAX_SIDE, STRIDE, Cell, cells_of, neighbours, size_of
from boardgames.games.pletrix.engine.figures import MAX_CELLS, orientations, shape
from boardgames.games.pletrix.engine.sheet import Panel

FACES = 6


class Fit(NamedTuple):
    places: Floats  # By face: in how many ways it lies in the area.
    covered: Rows  # By face: the cells that it can cover.


def sorted_faces(panel: Panel) -> list[int]:
    """The twelve faces of both dice, from the easiest to place to the hardest."""
    faces = (shape(face) for die in panel.dice for face in die)
    return sorted(faces, key=lambda face: (face.bit_count(), -len(orientations(face)), _outline(face), face))


class DiceFit:
    """Where the two dice differ, each two neighbours in `sorted_faces` are read as one face."""

    def __init__(self, panel: Panel) -> None:
        faces, height = sorted_faces(panel), size_of(panel.cells)[1]
        shapes = list(dict.fromkeys(faces))
        self._first, self._second = (np.array([shapes.index(face) for face in faces[n::2]]) for n in (0, 1))
        self._span = span = max(max(size_of(face)) for face in shapes)
        sides = [side for face in shapes for side in orientations(face)]
        owners = np.array([n for n, face in enumerate(shapes) for _ in orientations(face)])
        self._share = ((owners == self._first[:, None]) / 2 + (owners == self._second[:, None]) / 2).astype(
            "f4"
        )

        # Indices into a stack of shifted copies of the area, and into a stack of each orientation's places.
        def shifted(sets: list[list[Cell]]) -> Rows:
            most = max(map(len, sets))
            rows = [[x * (height + span) + y for x, y in (cells * most)[:most]] for cells in sets]
            return np.asarray(np.array(rows).T[:, :, None] + np.arange(height))

        self._body = shifted([cells_of(side) for side in sides])
        self._beneath = shifted([cells_of(side << STRIDE & ~side) for side in sides])
        cells = [
            (n * (height + span) + span - y, x) for n, side in enumerate(sides) for x, y in cells_of(side)
        ]
        self._cell_rows = np.array([row for row, _ in cells])[:, None] + np.arange(height)
        self._cell_columns = np.array([column for _, column in cells], np.uint16)[:, None, None]
        ends = accumulate((face.bit_count() * len(orientations(face)) for face in shapes), initial=0)
        self._by_shape = [slice(*pair) for pair in pairwise(ends)]

        traits = [(f.bit_count() / 3, len(orientations(f)) / 6, _outline(f) / 8) for f in faces]
        self.traits: Floats = np.array(traits, np.float32).reshape(FACES, 2, -1).mean(axis=1).ravel()
        self.by_size = _by_size(tuple(face.bit_count() for face in faces))
        self.face_of = {figure: faces.index(figure) // 2 for figure in shapes}

    def fits(self, area: Rows, falling: bool) -> list[Fit]:
        """Anywhere in the area and, if figures fall, also where they leave no gap beneath them."""
        height, fillings = area.shape
        stack = np.zeros((self._span, height + self._span, fillings), np.uint16)
        stack[:, :height] = area >> np.arange(self._span, dtype=np.uint16)[:, None, None]
        rows = stack.reshape(-1, fillings)
        corners = [np.bitwise_and.reduce(rows.take(self._body, axis=0))]
        if falling:
            corners.append(corners[0] & ~np.bitwise_or.reduce(rows.take(self._beneath, axis=0)))
        return [Fit(self._share @ count(some), self._covered(some)) for some in corners]

    def _covered(self, corners: Rows) -> Rows:
        sides, height, fillings = corners.shape
        stack = np.zeros((sides, self._span + height, fillings), np.uint16)
        stack[:, self._span :] = corners
        cells = stack.reshape(-1, fillings).take(self._cell_rows, axis=0)
        cells <<= self._cell_columns
        covered = np.array([np.bitwise_or.reduce(cells[some]) for some in self._by_shape])
        return np.asarray(covered[self._first] | covered[self._second])


def _outline(figure: int) -> int:
    padded = figure << STRIDE + 1
    return (neighbours(padded) & ~padded).bit_count()


@lru_cache
def _by_size(sizes: tuple[int, ...]) -> Floats:
    """By the size of a region: the cells that no sum of faces fills, how seldom rolls add up to it, and
    whether it is odd.
    """
    hit, left = [1.0], [0]
    for cells in range(1, MAX_SIDE**2 + 1):
        hit.append(sum(hit[cells - size] for size in sizes if size <= cells) / len(sizes))
        left.append(0 if hit[-1] else left[-1] + 1)
    seldom = -np.log(np.maximum(hit, 0.02))
    return np.array([np.minimum(left, MAX_CELLS), seldom / 2, np.arange(len(hit)) % 2], np.float32)
