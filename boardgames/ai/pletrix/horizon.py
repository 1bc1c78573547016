"""How much of a game is left, counted in one player's groups."""

from collections.abc import Sequence

from boardgames.ai.pletrix.compact_board import CompactBoard, Marks
from boardgames.engine.pletrix.board import ERROR_BOXES
from boardgames.engine.pletrix.rounds import Role, steps

_CELLS_A_GROUP = 6.5
_LEFT_BY_ERRORS = (25.0, 18.0, 9.0)
_WITHIN_REACH = 12  # Points. A player who is further behind will put off the third panel.


def groups_until_end(seats: int, seat: int, round_number: int, steps_played: int) -> int:
    """The groups that the seat still draws, if the game ends when all have been active equally often."""
    to_come = [step for active in range((round_number - 1) % seats, seats) for step in steps(seats, active)]
    return sum(step.seat == seat and step.role != Role.ASIDE for step in to_come[steps_played:])


def end_is_called(boards: Sequence[CompactBoard]) -> bool:
    return any(board.errors >= ERROR_BOXES for board in boards)


def groups_expected(marks: Marks, boards: Sequence[CompactBoard], scores: Sequence[float]) -> float:
    """A rough guess, for as long as nobody has three errors."""
    left = _LEFT_BY_ERRORS[min(max(board.errors for board in boards), ERROR_BOXES - 1)]
    if len(boards) == 1:
        return left
    for board, score in zip(boards, scores, strict=True):
        delay = 1.0 if score >= max(scores) - _WITHIN_REACH else 3.0
        left = min(left, marks.cells_to_end(board) / _CELLS_A_GROUP + delay)
    return left
