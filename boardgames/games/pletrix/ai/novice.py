"""A player who is new to the game. It counts in whole numbers, so it plays alike on every computer.

It draws one figure at a time, close against the others, and goes for whatever points and bonuses are in
reach. It doesn't look at the gaps that this leaves, nor at whether the second figure will still fit.
"""

from boardgames.games.pletrix.engine.cells import STRIDE, cells_of
from boardgames.games.pletrix.engine.figures import SINGLE
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import Bonus, E

# What makes a place attractive.
POINT, BONUS = 2, 16
CONTACT = 4  # For each side that it shares with a filled cell.
LOW = 2  # In C, for each row by which a cell lies lower.
LEFTWARD = 1  # In E, for each column by which a cell lies further left.


def move(game: Game) -> Move:
    if game.owed:
        return _best_place(game, Verb.FILL, [(panel, SINGLE) for panel in range(5)]) or Move(Verb.SKIP)
    if game.held:
        panel = game.held.panel
        return _best_place(game, Verb.DRAW, [(panel, figure) for figure in game.held.undrawn]) or _bonus(game)
    if game.step.role == Role.ASIDE:
        return Move(Verb.ASIDE, min(game.on_offer(), key=lambda panel: _appeal(game, panel)))
    panel = max(game.takeable(), key=lambda panel: _appeal(game, panel))
    if not game.chosen and not _appeal(game, panel)[0] and game.board.saved(Bonus.REROLL):
        return Move(Verb.REROLL)
    return Move(Verb.TAKE, panel)


def _appeal(game: Game, panel: int) -> tuple[bool, int, int]:
    """Whether each figure would fit by itself, the cells of those that do, and the room in the panel."""
    fitting = [figure for figure in game.group(panel) if game.places(panel, figure)]
    return len(fitting) == 2, sum(map(int.bit_count, fitting)), _room(game, panel)


def _bonus(game: Game) -> Move:
    """It uses a bonus at the first chance, rather than saving it for a tight spot."""
    assert game.held
    board, panel = game.board, game.held.panel
    if not game.held.undrawn:
        fitting = [die for die, figure in enumerate(game.group(panel)) if game.places(panel, figure)]
        roomy = _room(game, panel) >= 3 * sum(map(int.bit_count, game.group(panel)))
        if board.saved(Bonus.DOUBLE) and len(fitting) == 2 and roomy:
            return Move(Verb.DOUBLE)
        if board.saved(Bonus.COPY) and fitting:
            return Move(Verb.COPY, die=fitting[0])
    figures = list(board.saved_figures().values())[:1]
    return _best_place(game, Verb.SPEND, [(panel, figure) for figure in figures]) or Move(Verb.DONE)


def _room(game: Game, panel: int) -> int:
    return (game.sheet.panels[panel].cells & ~game.board.filled[panel]).bit_count()


def _best_place(game: Game, verb: Verb, figures: list[tuple[int, int]]) -> Move | None:
    moves = (Move(verb, panel, cells) for panel, figure in figures for cells in game.places(panel, figure))
    return max(moves, key=lambda move: _attraction(game, move.panel, move.cells), default=None)


def _attraction(game: Game, index: int, cells: int) -> int:
    panel, filled = game.sheet.panels[index], game.board.filled[index]
    sides = (cells << 1, cells >> 1, cells << STRIDE, cells >> STRIDE)
    worth = POINT * (panel_score(panel, filled | cells) - panel_score(panel, filled))
    worth += BONUS * sum(bool(cell & cells) for cell, _ in panel.bonuses)
    worth += CONTACT * sum((side & filled).bit_count() for side in sides)
    if panel.falls:
        worth += LOW * sum(row - 2 for _, row in cells_of(cells))
    if index == E:
        worth -= LEFTWARD * sum(column - 4 for column, _ in cells_of(cells))
    return worth
