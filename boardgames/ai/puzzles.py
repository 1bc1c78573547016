"""Whether a position is hard enough to guess for a puzzle."""

from itertools import islice

from boardgames.ai.contract import ComputerPlayer
from boardgames.engine.game import State
from boardgames.engine.review import Grade

MOST_PASSING = 0.25  # Of the legal moves.


def is_fair(player: ComputerPlayer, state: State) -> bool:
    """No thoughtless move passes, and few of all the legal moves do."""
    view = state.view(state.to_move)
    if any(player.judge(view, move).grade == Grade.GOOD for move in player.thoughtless_moves(view)):
        return False
    return few_passing(player, state) is not None


def few_passing(player: ComputerPlayer, state: State) -> list[str] | None:
    """The moves that pass, or None as soon as they prove too many."""
    most = int(MOST_PASSING * len(state.legal_moves()))
    passing = list(islice(player.good_moves(state.view(state.to_move)), most + 1))
    return passing if len(passing) <= most else None
