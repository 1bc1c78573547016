"""Compares a roll with all the rolls that might have come instead."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from boardgames.engine.codes import hashed
from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.goals import BONUS_WORTH
from boardgames.games.pletrix.ai.valuation import Valuation
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import Bonus

_PAIRS, _REPEATS = 36, 30
_REROLL_THRIFT = 0.7  # A player is active too seldom to wait for a very poor roll.


class RollOdds:
    """Shares out the groups of the actual roll and of 1,080 others. Saved bonuses are left aside."""

    def __init__(self, valuation: Valuation, game: Game, boards: Sequence[CompactBoard]) -> None:
        actual = [[6 * (first - 1) + second - 1] for first, second in game.faces]
        rolls = np.hstack([actual, _sample()])
        gains = np.array([[_gains(valuation, s, panel)[rolls[panel]] for panel in range(5)] for s in boards])
        self._margins = _margins(_shared_out(game, gains))
        self._active, self._can_reroll = game.active, boards[game.active].rerolls > 0
        self._price = _REROLL_THRIFT * valuation.saved_share * BONUS_WORTH[Bonus.REROLL]

    def reroll_gain(self) -> float:
        own = self._margins[self._active]
        return float(own[1:].mean() - own[0]) - self._price

    def luck(self) -> tuple[float, ...]:
        """For each seat. A poor roll is less of a misfortune when it can be rolled again."""
        margins, after_reroll = self._margins, self._margins[:, 1:].mean(axis=1, keepdims=True)
        if self._can_reroll:
            after_reroll[self._active] -= self._price
            after_reroll[np.arange(len(margins)) != self._active] += self._price
            margins = np.where(margins[self._active] < after_reroll[self._active], after_reroll, margins)
        return tuple((margins[:, 0] - margins[:, 1:].mean(axis=1)).tolist())


@cache
def _sample() -> NDArray[np.int64]:
    """By panel: pairs of faces, each equally often, in unrelated orders."""
    count = range(_PAIRS * _REPEATS)
    orders = [sorted(count, key=lambda n: hashed("rolls", panel, n)) for panel in range(5)]
    return np.asarray(np.array(orders) % _PAIRS)


def _gains(valuation: Valuation, board: CompactBoard, panel: int) -> Floats:
    """What each of the 36 pairs of faces would add to this panel."""
    values, filled, sheet = valuation.panels[panel], board.filled[panel], valuation.rules.sheet
    dice = [[shape(face) for face in die] for die in sheet.panels[panel].dice]
    faces = sorted({*dice[0], *dice[1]})
    values.prepare((filled, face) for face in faces)
    firsts = {face: values.places(filled, face)[:1] for face in faces}
    values.prepare((filled | cells, face) for some in firsts.values() for _, cells in some for face in faces)
    prices, before = valuation.error_prices, values.worth(filled)
    error = prices[min(board.errors + 1, ERROR_BOXES)] - prices[board.errors]

    def in_order(first: int, second: int) -> float:
        for worth, cells in firsts[first]:
            if places := values.places(filled | cells, second):
                return places[0][0]
            return worth - error * (filled | cells != sheet.panels[panel].cells)
        return before - error

    return np.array([max(in_order(a, b), in_order(b, a)) - before for a, b in product(*dice)], np.float32)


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
