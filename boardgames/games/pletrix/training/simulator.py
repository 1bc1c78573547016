"""Whole games at speed, for training and for play-outs. native/games.c plays them."""

import ctypes
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from boardgames.games.pletrix.ai import horizon
from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import SheetRules, compact
from boardgames.games.pletrix.ai.features import PanelReader
from boardgames.games.pletrix.ai.forecast_inputs import PANEL_INPUTS, ROW_SIZE, unit_of
from boardgames.games.pletrix.ai.goals import BONUS_WORTH, most_points
from boardgames.games.pletrix.ai.network import FORECAST, PANEL_NETWORKS, Weights, first_forecast, layers_of
from boardgames.games.pletrix.ai.valuation import error_prices
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS, Sheet
from boardgames.games.pletrix.training import programs
from boardgames.games.pletrix.training.programs import SAVED, numbers

MOST_ROUNDS = 1000  # Every round fills a cell or marks an error.
PANELS_SIZE = len(LETTERS) * PANEL_INPUTS  # A seat's record has its panels' inputs, and then its row.
_RECORD_SIZE = PANELS_SIZE + ROW_SIZE


class Care(IntEnum):
    """How a seat plays one round. Only the first two heed the forecast, or roll again."""

    USUAL = 0
    THOROUGH = 1  # It looks at three times the usual places, and so chooses more as the judge does.
    HASTY = 2  # The panels' values choose between three tidy places for a figure.
    TIDY = 3  # It takes the tidiest place and likes large groups, as Beginner does.
    HOARDING = 4  # The same, but it hardly ever uses a saved bonus.
    RANDOM = 5  # Nearly so, and it spends bonuses at once.


class Style(NamedTuple):
    width: int = 1
    places_tried: int = 6  # For a figure.
    trust: float = 0.6  # The forecast's share in a choice. The rest is the panels' values'.


class Simulator:
    """The program holds one sheet and one set of weights, so only the newest simulator may be used."""

    def __init__(self, weights: Weights, style: Style | None = None) -> None:
        self._style, self._program, self._weights = style or Style(), programs.program("games"), weights
        for name in set(PANEL_NETWORKS):
            programs.load_network(self._program, name, layers_of(weights, name))
        programs.load_network(self._program, FORECAST, first_forecast(weights))
        self._sheet: Sheet | None = None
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
        if (self._sheet, self._seats) != (game.sheet, game.seats):
            self._load(game.sheet, game.seats)
        found: list[Any] = [error_prices(game.seats), [BONUS_WORTH[kind] for kind in SAVED]]
        found += [horizon.offers_a_group(game.seats), horizon.SINGLES_A_PANEL, self._style]
        found += [game.seats, game.round]
        for filled, doubles, copies, rerolls, figures, errors in map(compact, game.boards):
            found += [programs.rows(*filled), (doubles, copies, rerolls, errors)]
            found.append([len(figures), *map(self._shapes.index, figures)])
        self._program.load_position(numbers(*found))

    def recorded(self, seed: int, care: Any) -> tuple[Floats, Floats | None]:
        """Plays a round for each row of `care`, or to the end if that comes first.

        It gives the forecast's inputs after each round that left the game going, and the results if it ended.
        """
        assert care.shape[1:] == (MAX_SEATS,) and care.dtype == np.intc
        rows = np.empty((len(care), self._seats, _RECORD_SIZE), np.float32)
        results = np.empty((self._seats, 2), np.float32)
        rounds = self._program.play_rounds(
            ctypes.c_uint64(seed), len(care), care.ctypes, results.ctypes, rows.ctypes
        )
        return rows[:rounds].astype(np.float16), results if rounds < len(care) else None

    def keep_position(self) -> None:
        """The next games start from where the last one was stopped."""
        self._program.keep_position()

    def forecast(self, game: Game) -> tuple[Floats, Floats]:
        """The inputs and the totals, which should be those of the app's own forecast."""
        rows, totals = np.empty((game.seats, _RECORD_SIZE), np.float32), np.empty(game.seats, np.float32)
        self.start(game)
        self._program.describe_position(rows.ctypes, totals.ctypes)
        return rows, totals

    def _load(self, sheet: Sheet, seats: int) -> None:
        self._sheet, self._seats, rules = sheet, seats, SheetRules(sheet)
        prices = horizon.prices_for(rules.group_cells, seats)
        earned = [figure for *_, figure in rules.highlights]
        shapes = self._shapes = programs.load_shapes(self._program, sheet.panels, earned, prices)
        for panel, name in zip(sheet.panels, PANEL_NETWORKS, strict=True):
            layers = layers_of(self._weights, name)
            programs.load_panel(self._program, panel, PanelReader(panel, prices), shapes, layers)
        found: list[Any] = [
            rules.group_cells,
            sum(map(most_points, sheet.panels)),
            unit_of(sheet),
            len(earned),
        ]
        for home, mask, key, figure in rules.highlights:
            found += [home, programs.rows(mask, key), shapes.index(figure)]
        self._program.load_sheet(numbers(*found))


def usual_care(rounds: int) -> Any:
    """By round and seat."""
    return np.full((rounds, MAX_SEATS), Care.USUAL, np.intc)
