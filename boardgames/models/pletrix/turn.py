"""How the engine's moves add up to a turn, as a person at the table sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from boardgames.engine.pletrix.board import Board
from boardgames.engine.pletrix.moves import Move, Verb
from boardgames.engine.pletrix.placement import placements
from boardgames.engine.pletrix.rounds import Role
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.pletrix.sheet import Bonus, Panel

DONE = Move(Verb.DONE)


@dataclass(frozen=True)
class Gain:
    """Something that a piece has just earned."""

    bonus: Bonus | None  # None for a highlighted figure.
    panel: int
    cells: int
    unlocked: bool = False  # Whether the figure had a lock.


def is_last_step(game: Game) -> bool:
    """Whether the player to move has nothing more to do in this round after the present step."""
    role = game.step.role
    return role != Role.FIRST and (role != Role.SECOND or game.seats == 1)


def choosing(game: Game) -> Game | None:
    """The position in which the player picks a group, if nothing but a harmless `done` lies before it."""
    if game.to_move is None:
        return None
    if game.held is None:
        return game
    if is_last_step(game) or game.error_due or game.why_not(DONE):
        return None
    return game.play(DONE)


def forced(game: Game) -> Move | None:
    """The only legal move, unless it is one that a person should make on purpose."""
    moves = list(islice(game.moves(), 2))
    if len(moves) == 1 and (moves[0].verb == Verb.TAKE or (moves[0] == DONE and choosing(game))):
        return moves[0]
    return None


@lru_cache(maxsize=256)
def fitting(panel: Panel, filled: int, group: tuple[int, int]) -> int:
    """How many of a group's two figures can be drawn, in the better order."""
    count = 0
    for first, second in (group, group[::-1]):
        for mask in placements(panel, filled, first):
            if placements(panel, filled | mask, second):
                return 2
            count = 1
    return count


def fit_for(game: Game, seat: int, panel: int) -> int:
    return fitting(game.sheet.panels[panel], game.boards[seat].filled[panel], game.group(panel))


def reachable(game: Game, panel: int, figures: Iterable[int]) -> int:
    """Every cell that one of the figures could cover now."""
    cells = 0
    for figure in figures:
        for mask in game.places(panel, figure):
            cells |= mask
    return cells


def gains(before: Board, after: Board) -> list[Gain]:
    found = []
    for panel in after.sheet.panels:
        new = after.filled[panel.index] & ~before.filled[panel.index]
        found += [Gain(bonus, panel.index, cell) for cell, bonus in panel.bonuses if cell & new]
        for index, highlight in enumerate(panel.highlights):
            if after.has_earned((panel.index, index)) and not before.has_earned((panel.index, index)):
                found.append(Gain(None, panel.index, highlight.cells, highlight.key is not None))
    return found


def turn_start(states: Sequence[Game]) -> int:
    """The number of moves made before the turn in progress, or before its latest roll."""
    index, seat = len(states) - 1, states[-1].to_move
    while index and seat is not None and states[index - 1].to_move == seat:
        index -= 1
    return index


def since_turn_of(states: Sequence[Game], seat: int) -> Game:
    """The position when the seat last passed the turn on. What rivals drew after it is news."""
    for index in range(len(states) - 1, 0, -1):
        if states[index - 1].to_move == seat and states[index].step.seat != seat:
            return states[index]
    return states[0]
