"""Compares a roll with all the rolls that might have come instead."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from boardgames.engine.codes import hashed
from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.forecast import Forecaster
from boardgames.games.pletrix.ai.valuation import Valuation
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game

_PAIRS, _REPEATS = 36, 30


class RollOdds:
    """Shares out the groups of the actual roll and of 1,080 others. Saved bonuses are left aside."""

    def __init__(
        self, valuation: Valuation, forecaster: Forecaster, game: Game, boards: Sequence[CompactBoard]
    ) -> None:
        actual = [[6 * (first - 1) + second - 1] for first, second in game.faces]
        rolls = np.hstack([actual, _sample()])
        gains = [_gains(valuation, forecaster, game, boards, seat) for seat in range(game.seats)]
        self._margins = _margins(_shared_out(game, np.take_along_axis(np.array(gains), rolls[None], axis=2)))
        own = boards[game.active]
        self._active, self._can_reroll = game.active, own.rerolls > 0
        spent = own._replace(rerolls=max(own.rerolls - 1, 0))
        self._price = float(-np.diff(forecaster.margins(boards, game.round, game.active, [own, spent]))[0])

    def luck(self) -> tuple[float, ...]:
        """For each seat. A poor roll is less of a misfortune when it can be rolled again."""
        margins, after_reroll = self._margins, self._after_reroll()
        if self._can_reroll:
            margins = np.where(margins[self._active] < after_reroll[self._active], after_reroll, margins)
        return tuple((margins[:, 0] - margins[:, 1:].mean(axis=1)).tolist())

    def reroll_gains(self) -> tuple[float, ...]:
        """For each seat."""
        return tuple((self._after_reroll()[:, 0] - self._margins[:, 0]).tolist())

    def _after_reroll(self) -> Floats:
        margins: Floats = self._margins[:, 1:].mean(axis=1, keepdims=True) + self._price
        margins[self._active] -= 2 * self._price
        return margins


@cache
def _sample() -> NDArray[np.int64]:
    """By panel: pairs of faces, each equally often, in unrelated orders."""
    count = range(_PAIRS * _REPEATS)
    orders = [sorted(count, key=lambda n: hashed("rolls", panel, n)) for panel in range(5)]
    return np.asarray(np.array(orders) % _PAIRS)


def _gains(
    valuation: Valuation, forecaster: Forecaster, game: Game, boards: Sequence[CompactBoard], seat: int
) -> Floats:
    """By panel and pair of faces: the seat's expected lead with that group drawn, above their mean."""
    outcomes = [each for panel in range(5) for each in _outcomes(valuation, boards[seat], panel)]
    distinct = list(dict.fromkeys(board for board, _ in outcomes))
    totals = dict(zip(distinct, forecaster.margins(boards, game.round, seat, distinct), strict=True))
    gains = np.array([totals[board] + singles * valuation.prices.single for board, singles in outcomes])
    return np.asarray(gains - gains.mean()).reshape(5, _PAIRS)


def _outcomes(valuation: Valuation, board: CompactBoard, panel: int) -> list[tuple[CompactBoard, int]]:
    """For each of the 36 pairs of faces: the board with both drawn, and the single cells that they earn."""
    values, filled, sheet = valuation.panels[panel], board.filled[panel], valuation.rules.sheet
    dice = [[shape(face) for face in die] for die in sheet.panels[panel].dice]
    pairs = {(min(pair), max(pair)) for pair in product(*dice)}
    orders = sorted({order for pair in pairs for order in (pair, pair[::-1])})
    values.prepare((filled, first, values.due[second]) for first, second in orders)
    # For each pair with a place: the better start's worth and cells, and the figure that is left.
    starts = {
        pair: max(found)
        for pair in sorted(pairs)
        if (
            found := [
                (*at, b) for a, b in (pair, pair[::-1]) for at in values.places(filled, a, values.due[b])
            ]
        )
    }
    values.prepare((filled | cells, second, 0) for _, cells, second in starts.values())

    def placed(pair: tuple[int, int]) -> tuple[bool, int]:
        """Whether it makes no error, and the cells."""
        if pair not in starts:
            return False, 0
        _, cells, second = starts[pair]
        for _, more in values.places(filled | cells, second):
            return True, cells | more
        return filled | cells == sheet.panels[panel].cells, cells

    @cache
    def drawn(first: int, second: int) -> tuple[CompactBoard, int]:
        whole, cells = placed((first, second))
        after, singles = valuation.rules.drawn(board, panel, cells)
        # Alone, a third error ends the game with this round, and the forecast knows no such position.
        most = max(board.errors, ERROR_BOXES - 1)
        return after._replace(errors=min(after.errors + (not whole), most)), singles

    return [drawn(*sorted(pair)) for pair in product(*dice)]


def _shared_out(game: Game, gains: Floats) -> Floats:
    """From gains by seat, panel and roll: each seat's gain by roll, when the active player chooses best."""
    if game.seats == 1:
        best: Floats = np.sort(gains, axis=1)[:, -2:].sum(axis=1)
        return best
    following = next(step.seat for step in game.steps if step.role == Role.NEXT)
    choices = []
    for first, second, _, left, right in permutations(range(5)):
        if first < second and left < right:
            takes_left = gains[following, left] >= gains[following, right]
            shares = np.where(takes_left, gains[:, right], gains[:, left])
            shares[following] = np.maximum(gains[following, left], gains[following, right])
            shares[game.active] = gains[game.active, first] + gains[game.active, second]
            choices.append(shares)
    chosen = np.argmax([_margins(shares)[game.active] for shares in choices], axis=0)
    return np.asarray(np.take_along_axis(np.array(choices), chosen[None, None], axis=0)[0])


def _margins(gains: Floats) -> Floats:
    """Each seat's gain over the mean of its rivals'."""
    margins: Floats = gains - (gains.sum(axis=0) - gains) / max(len(gains) - 1, 1)
    return margins
