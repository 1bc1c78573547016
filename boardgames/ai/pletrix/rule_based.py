"""The greedy player: it packs tidily, and looks no further than the group in hand. It needs no NumPy."""

from dataclasses import replace

from boardgames.engine.pletrix.cells import STRIDE, neighbours
from boardgames.engine.pletrix.figures import SINGLE
from boardgames.engine.pletrix.moves import Move, Verb
from boardgames.engine.pletrix.placement import placements, roofed
from boardgames.engine.pletrix.rounds import Role
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.pletrix.scoring import panel_score
from boardgames.engine.pletrix.sheet import Bonus, E, Panel

BEAM = 3
# All in points.
CELL, EDGE, HOLE, ROOFED, BONUS, ERROR = 1.5, 0.6, 2.0, 4.0, 2.0, 15.0
LEFTWARD = 0.08  # For each column by which a cell of E lies further left.
WORTH_A_BONUS = 2.0  # For each cell that a saved bonus would add.
POOR_ROLL = 9.0


def choose(view: Game) -> str:
    return str(best_move(view))


def best_move(game: Game) -> Move:
    if game.owed:
        gain, move = _best_anywhere(game, Verb.FILL, SINGLE)
        return move if gain > -ERROR else Move(Verb.SKIP)
    if game.held:
        return _with_group(game)
    if game.step.role == Role.ASIDE:
        rival = replace(game, chosen=(*game.chosen, game.on_offer()[0]))
        return Move(Verb.ASIDE, max(game.on_offer(), key=lambda panel: _group_gain(rival, panel)))
    gain, panel = max((_group_gain(game, panel), panel) for panel in game.takeable())
    if gain < POOR_ROLL and not game.chosen and game.board.saved(Bonus.REROLL):
        return Move(Verb.REROLL)
    return Move(Verb.TAKE, panel)


def tidiness(panel: Panel, filled: int) -> float:
    """The score, plus credit for cells and bonuses, less a charge for an awkward empty area."""
    empty = panel.cells & ~filled
    edges = (empty ^ empty << 1).bit_count() + (empty ^ empty << STRIDE).bit_count()
    worth = panel_score(panel, filled) + CELL * filled.bit_count() - EDGE * edges
    worth -= HOLE * (empty & ~neighbours(empty)).bit_count()
    worth += BONUS * sum(bool(cell & filled) for cell, _ in panel.bonuses)
    if panel.falls:
        worth -= ROOFED * (roofed(filled) & empty).bit_count()
    if panel.index == E:
        worth -= LEFTWARD * sum(s.columns.start * (s.cells & filled).bit_count() for s in panel.sections)
    return worth


def _with_group(game: Game) -> Move:
    assert game.held
    panel, undrawn = game.held.panel, game.held.undrawn
    gain, first = _pack(game, panel, undrawn)
    if first:
        return Move(Verb.DRAW, panel, first)
    group = game.group(panel)
    repeats: list[tuple[Move, tuple[int, ...]]] = []
    if game.board.saved(Bonus.DOUBLE):
        repeats.append((Move(Verb.DOUBLE), group))
    if game.board.saved(Bonus.COPY):
        repeats += [(Move(Verb.COPY, die=die), (group[die],)) for die in (0, 1)]
    for move, more in repeats:
        if _pack(game, panel, undrawn + more)[0] - gain > WORTH_A_BONUS * 3 * len(more):
            return move
    for figure in game.board.saved_figures().values():
        extra, move = _best_anywhere(game, Verb.SPEND, figure)
        if extra > WORTH_A_BONUS * figure.bit_count():
            return move
    return Move(Verb.DONE)


def _group_gain(game: Game, panel: int) -> float:
    return _pack(game, panel, game.group(panel))[0]


def _pack(game: Game, index: int, figures: tuple[int, ...]) -> tuple[float, int]:
    """The gain from drawing the figures, and the cells to draw first (0 if nothing fits)."""
    panel, before = game.sheet.panels[index], game.board.filled[index]
    beam, ends = [(tidiness(panel, before), before, figures, 0)], []
    start = beam[0][0]
    while beam:
        grown = []
        for worth, filled, left, first in beam:
            found = [
                (tidiness(panel, filled | mask), filled | mask, left[:at] + left[at + 1 :], first or mask)
                for at in map(left.index, dict.fromkeys(left))
                for mask in placements(panel, filled, left[at])
            ]
            if not found:
                ends.append((worth - ERROR * bool(left and (filled != panel.cells or not first)), first))
            grown += found
        beam = sorted(grown, reverse=True)[:BEAM]
    worth, first = max(ends)
    return worth - start, first


def _best_anywhere(game: Game, verb: Verb, figure: int) -> tuple[float, Move]:
    best = (-float("inf"), Move(Verb.SKIP))
    for panel, filled in zip(game.sheet.panels, game.board.filled, strict=True):
        start = tidiness(panel, filled)
        for mask in placements(panel, filled, figure):
            if (gain := tidiness(panel, filled | mask) - start) > best[0]:
                best = (gain, Move(verb, panel.index, mask))
    return best
