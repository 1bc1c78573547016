"""Compiles the programs in native/, and hands them networks and panels. The app itself never runs them.

They need GCC 12 or later. A program holds one set of panels and networks at a time.
"""

import ctypes
import subprocess
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats, rows_of
from boardgames.games.pletrix.ai.dice_fit import sorted_faces
from boardgames.games.pletrix.ai.features import RATES, PanelReader, Prices
from boardgames.games.pletrix.ai.goals import figure_worth, goals, most_points
from boardgames.games.pletrix.ai.network import (
    BONUS_SHARES,
    BUDGETS,
    FORECAST,
    HORIZONS,
    PANEL_NETWORKS,
    Layers,
    with_constants,
)
from boardgames.games.pletrix.engine.cells import STRIDE, cells_of
from boardgames.games.pletrix.engine.figures import SINGLE, orientations, shape
from boardgames.games.pletrix.engine.sheet import SINGLES_OWED, Bonus, Panel

SAVED = (Bonus.DOUBLE, Bonus.COPY, Bonus.REROLL)
_NETWORKS = list(dict.fromkeys([*PANEL_NETWORKS, FORECAST]))
_MOST_MARKS = 64  # Of goals in a panel, and of shapes and highlighted figures on a sheet.
_CONSTANTS = 28  # The last inputs of a panel's network.
_COMPILER = ("gcc", "-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math", "-shared", "-fPIC")


@cache
def program(name: str) -> Any:
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).parent / "native" / f"{name}.c", Path(folder) / f"{name}.so"
        subprocess.run([*_COMPILER, source, "-o", library, "-lm"], check=True)
        return ctypes.CDLL(str(library))


def numbers(*parts: Any) -> Any:
    """As a program's argument."""
    return np.concatenate([np.ravel(part) for part in parts], dtype=np.float32).ctypes


def rows(*masks: int) -> Floats:
    return rows_of(masks, 16).T


def load_network(into: Any, name: str, layers: Layers) -> None:
    if name != FORECAST:
        layers = with_constants(layers, np.zeros(_CONSTANTS))
    parts: list[Any] = [len(layers)]
    for matrix, bias in layers:
        padded = np.pad(np.vstack([matrix, bias]), ((0, 0), (0, -len(bias) % 16)))
        parts += [len(matrix), padded.shape[1], padded]
    into.load_network(_NETWORKS.index(name), numbers(*parts))


def load_shapes(into: Any, panels: Iterable[Panel], earned: Sequence[int], prices: Prices) -> list[int]:
    """Comes before the panels. It gives the shapes in the order of their numbers."""
    faces = [face for panel in panels for die in panel.dice for face in die]
    shapes = list(dict.fromkeys(map(shape, [SINGLE, *faces, *earned])))
    _check(max(len(shapes), len(earned)))
    outlines = [number for figure in shapes for number in _shape_numbers(figure)]
    into.load_common(numbers(HORIZONS, BONUS_SHARES, BUDGETS, RATES, prices, len(shapes), outlines))
    return shapes


def load_panel(into: Any, panel: Panel, reader: PanelReader, shapes: list[int], layers: Layers) -> None:
    found = goals(panel)
    _check(len(found))
    bonuses = [
        (*rows(cell)[0], *(kind == each for each in SAVED), SINGLES_OWED.get(kind, 0))
        for cell, kind in panel.bonuses
    ]
    parts = (
        _NETWORKS.index(PANEL_NETWORKS[panel.index]),
        with_constants(layers, reader.constants)[0][1],
        reader.dice.by_size,
        rows(panel.cells, panel.start, sum(cell for cell, _ in panel.stars)),
        (reader.scale, reader.per_cell, reader.full_score, most_points(panel)),
        [shapes.index(shape(face)) for face in (*panel.dice[0], *panel.dice[1], *sorted_faces(panel))],
        *(len(found), np.hstack([rows(*(goal.cells for goal in found)), reader.pay.T])),
        *(len(bonuses), bonuses),
    )
    into.load_panel(panel.index, numbers(*parts))


def _check(marks: int) -> None:
    if marks > _MOST_MARKS:
        raise ValueError(f"The programs take at most {_MOST_MARKS} goals a panel and shapes a sheet.")


@cache
def _shape_numbers(figure: int) -> list[float]:
    found = [figure.bit_count(), figure_worth(figure), len(orientations(figure))]
    for side in orientations(figure):
        for cells in (cells_of(side), cells_of(side << STRIDE & ~side)):
            found += [len(cells), *(part for cell in cells for part in cell)]
    return found
