"""How much of a game is left, and the prices that follow from that and from the sheet."""

from collections.abc import Sequence
from functools import lru_cache

from boardgames.games.pletrix.ai.compact_board import CompactBoard, SheetRules
from boardgames.games.pletrix.ai.features import Prices
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.rounds import Role, steps

_LEFT_BY_ERRORS = (25.0, 18.0, 9.0)
_WITHIN_REACH = 12  # Points. A player who is further behind will put off the third panel.
_OFFERS_A_GROUP_ALONE, _OFFERS_A_GROUP_IN_COMPANY = 0.5, 0.65
# Horizons and budgets are rounded to these, so that valued fillings serve for several turns.
_OFFERS = (0, 0.5, 1, 1.5, 2, 3, 4, 5, 6.5, 8, 10, 13, 16)
_SINGLES = (0, 0.5, 1, 2, 3, 4.5)
SINGLES_A_PANEL = 0.3  # The share of the single cells to come that a panel can count on, if it needs them.
# Alone, there is no race. So a group costs little, and a bonus that saves a group is worth less.
_ALONE = Prices(group=-1.5, error=5.0, single=1.5, saved=0.75, forced=0.02)
_IN_COMPANY = _ALONE._replace(group=4.5, single=1.7, saved=1.0)
_FORCED = (0.02, 0.06, 0.15, 0.25, 0.31, 0.37)  # By the number of players.


@lru_cache
def groups_until_end(seats: int, seat: int, round_number: int, steps_played: int) -> int:
    """The groups that the seat still draws, if the game ends when all have been active equally often."""
    to_come = [step for active in range((round_number - 1) % seats, seats) for step in steps(seats, active)]
    return sum(step.seat == seat and step.role != Role.ASIDE for step in to_come[steps_played:])


def end_is_called(boards: Sequence[CompactBoard]) -> bool:
    return any(board.errors >= ERROR_BOXES for board in boards)


def groups_expected(rules: SheetRules, boards: Sequence[CompactBoard], scores: Sequence[float]) -> float:
    """A rough guess, for as long as nobody has three errors."""
    errors = min(max(board.errors for board in boards), ERROR_BOXES - 1)
    if len(boards) == 1:
        return sum(rules.room(boards[0])) / rules.group_cells + 1 - errors
    left = _LEFT_BY_ERRORS[errors]
    for board, score in zip(boards, scores, strict=True):
        delay = 1.0 if score >= max(scores) - _WITHIN_REACH else 3.0
        left = min(left, rules.cells_to_end(board) / rules.group_cells + delay)
    return left


def offers_a_group(seats: int) -> float:
    return _OFFERS_A_GROUP_ALONE if seats == 1 else _OFFERS_A_GROUP_IN_COMPANY


def offers_in(groups: float, seats: int) -> float:
    """About how often a panel's dice are on offer while a player draws so many groups."""
    return _nearest(_OFFERS, groups * offers_a_group(seats))


def budget_for(rules: SheetRules, board: CompactBoard) -> float:
    """About how many single cells a panel can still have. A saved small figure does much the same."""
    small = sum(figure.bit_count() < 3 for figure in board.figures)
    unearned = sum(rules.singles_in(*panel) for panel in enumerate(board.filled))
    return _nearest(_SINGLES, SINGLES_A_PANEL * (unearned + small))


def prices_for(group_cells: float, seats: int) -> Prices:
    """Single cells are dearer where the figures are large."""
    prices = _ALONE if seats == 1 else _IN_COMPANY
    dearer = min(max(group_cells - 6, 0), 3) / 2
    return prices._replace(single=prices.single + dearer, forced=_FORCED[seats - 1])


def _nearest(choices: Sequence[float], value: float) -> float:
    return min(choices, key=lambda choice: abs(choice - value))
