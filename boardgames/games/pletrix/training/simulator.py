"""Whole games at speed, for training and for play-outs. The program in native/ plays them.

It is compiled on first use, with GCC 12 or later. The app itself never runs it.
"""

import ctypes
import subprocess
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from boardgames.games.pletrix.ai import horizon
from boardgames.games.pletrix.ai.bit_rows import Floats, rows_of
from boardgames.games.pletrix.ai.compact_board import SheetRules, compact
from boardgames.games.pletrix.ai.dice_fit import DiceFit, sorted_faces
from boardgames.games.pletrix.ai.features import PanelReader
from boardgames.games.pletrix.ai.forecast import ROW_SIZE, unit_of
from boardgames.games.pletrix.ai.goals import BONUS_WORTH, figure_worth, goals, most_points
from boardgames.games.pletrix.ai.network import FALLING, FLAT, Weights, first_forecast, layers_of
from boardgames.games.pletrix.ai.valuation import error_prices
from boardgames.games.pletrix.engine.cells import STRIDE, cells_of
from boardgames.games.pletrix.engine.figures import SINGLE, orientations, shape
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import SINGLES_OWED, Bonus, Panel, Sheet

MOST_ROUNDS = 1000  # Every round fills a cell or marks an error.
_MOST_MARKS = 64  # Of goals in a panel, and of shapes and highlighted figures on a sheet.
_SAVED = (Bonus.DOUBLE, Bonus.COPY, Bonus.REROLL)
_COMPILER = ("gcc", "-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math", "-shared", "-fPIC")


class Care(IntEnum):
    """How a seat plays one round. Only the first and the last heed the forecast, or roll again."""

    USUAL = 0
    RANDOM = 1  # Nearly so.
    HASTY = 2  # The panels' values choose between two tidy places for a figure.
    TIDY = 3  # It takes the tidiest place, as Beginner does.
    THOROUGH = 4  # It looks at three times the usual places, and so chooses more as the judge does.


class Style(NamedTuple):
    width: int = 1
    places_tried: int = 6  # For a figure.
    trust: float = 0.9  # The forecast's share in a choice. The rest is the panels' values'.


class Simulator:
    """The program holds one sheet and one set of weights, so only the newest simulator may be used."""

    def __init__(self, weights: Weights, style: Style | None = None) -> None:
        self._style, self._program = style or Style(), _program()
        self._program.load_weights(np.concatenate(list(_weight_numbers(weights)), dtype=np.float32).ctypes)
        self._rules: SheetRules | None = None
        self._shapes: list[int] = []
        self._seats = 0

    def results(self, game: Game, seeds: range) -> Floats:
        """From a position before a roll, by seed and seat: the final total, and the share of the win."""
        self.start(game)
        results, care = np.empty((len(seeds), game.seats, 2), np.float32), usual_care(MOST_ROUNDS)
        for seed, result in zip(seeds, results, strict=True):
            self._program.play_rounds(ctypes.c_uint64(seed), len(care), care.ctypes, result.ctypes, None)
        return results

    def start(self, game: Game) -> None:
        """Sets the position, before a roll, that `recorded` plays from."""
        self._seats = game.seats
        self._program.load_position(self._position(game).ctypes)

    def recorded(self, seed: int, care: Any) -> tuple[Floats, Floats | None]:
        """Plays a round for each row of `care`, or to the end if that comes first.

        It gives the forecast's rows after each round that left the game going, and the results if it ended.
        """
        assert care.shape[1:] == (MAX_SEATS,) and care.dtype == np.intc
        rows = np.empty((len(care), self._seats, ROW_SIZE), np.float32)
        results = np.empty((self._seats, 2), np.float32)
        rounds = self._program.play_rounds(
            ctypes.c_uint64(seed), len(care), care.ctypes, results.ctypes, rows.ctypes
        )
        return rows[:rounds].copy(), results if rounds < len(care) else None

    def keep_position(self) -> None:
        """The next games start from where the last one was stopped."""
        self._program.keep_position()

    def forecast(self, game: Game) -> tuple[Floats, Floats]:
        """The rows and the totals, which should be those of the app's own forecast."""
        rows, totals = np.empty((game.seats, ROW_SIZE), np.float32), np.empty(game.seats, np.float32)
        self.start(game)
        self._program.describe_position(rows.ctypes, totals.ctypes)
        return rows, totals

    def _position(self, game: Game) -> Floats:
        if self._rules is None or self._rules.sheet != game.sheet:
            self._rules, self._shapes = SheetRules(game.sheet), _shapes(game.sheet)
            numbers = np.fromiter(_sheet_numbers(self._rules, self._shapes), np.float32)
            self._program.load_sheet(numbers.ctypes)
        boards = list(map(compact, game.boards))
        found = [*horizon.prices_for(self._rules, boards[0], game.seats, 0), *error_prices(game.seats)]
        found += [*map(BONUS_WORTH.__getitem__, _SAVED), horizon.offers_a_group(game.seats), *self._style]
        found += [game.seats, game.round]
        for filled, doubles, copies, rerolls, figures, errors in boards:
            found += [*_rows(*filled), doubles, copies, rerolls, errors]
            found += [len(figures), *map(self._shapes.index, figures)]
        return np.array(found, np.float32)


def usual_care(rounds: int) -> Any:
    """By round and seat."""
    return np.full((rounds, MAX_SEATS), Care.USUAL, np.intc)


@cache
def _program() -> Any:
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).parent / "native" / "games.c", Path(folder) / "games.so"
        subprocess.run([*_COMPILER, source, "-o", library, "-lm"], check=True)
        return ctypes.CDLL(str(library))


def _weight_numbers(weights: Weights) -> Iterator[Any]:
    for layers in (layers_of(weights, FLAT), layers_of(weights, FALLING), first_forecast(weights)):
        yield [len(layers)]
        for matrix, bias in layers:
            padded = np.pad(np.vstack([matrix, bias]), ((0, 0), (0, -len(bias) % 16)))
            yield from ([len(matrix), padded.shape[1]], padded.ravel())


def _shapes(sheet: Sheet) -> list[int]:
    faces = [face for panel in sheet.panels for die in panel.dice for face in die]
    earned = [highlight.cells for panel in sheet.panels for highlight in panel.highlights]
    shapes = list(dict.fromkeys(map(shape, [SINGLE, *faces, *earned])))
    if max(len(shapes), len(earned), *(len(goals(panel)) for panel in sheet.panels)) > _MOST_MARKS:
        raise ValueError(f"The simulator takes at most {_MOST_MARKS} goals a panel and shapes a sheet.")
    return shapes


def _rows(*masks: int) -> list[float]:
    rows: list[float] = rows_of(masks, 16).T.ravel().tolist()
    return rows


def _sheet_numbers(rules: SheetRules, shapes: list[int]) -> Iterator[float]:
    most = sum(map(most_points, rules.sheet.panels))
    yield from (rules.group_cells, most, unit_of(rules.sheet), len(shapes))
    for figure in shapes:
        yield from (figure.bit_count(), figure_worth(figure), len(orientations(figure)))
        for side in orientations(figure):
            for cells in (cells_of(side), cells_of(side << STRIDE & ~side)):
                yield from (len(cells), *(part for cell in cells for part in cell))
    yield len(rules.highlights)
    for home, mask, key, figure in rules.highlights:
        yield from (home, *_rows(mask, key), shapes.index(figure))
    for panel in rules.sheet.panels:
        yield from _panel_numbers(panel, shapes)


def _panel_numbers(panel: Panel, shapes: list[int]) -> Iterator[float]:
    reader = PanelReader(panel)
    yield from _rows(panel.cells, panel.start, sum(cell for cell, _ in panel.stars))
    yield from (reader.scale, reader.per_cell, reader.full_score, most_points(panel), *reader.constants)
    yield from DiceFit(panel).by_size.ravel().tolist()
    yield from (shapes.index(shape(face)) for face in (*panel.dice[0], *panel.dice[1], *sorted_faces(panel)))
    yield len(goals(panel))
    for goal in goals(panel):
        yield from (*_rows(goal.cells), goal.points / reader.scale, goal.saved, goal.singles)
    yield len(panel.bonuses)
    for cell, kind in panel.bonuses:
        yield from (*_rows(cell), *(kind == each for each in _SAVED), SINGLES_OWED.get(kind, 0))
