"""Moves that anybody would call blunders, found by the rules alone. None where one can't be made."""

from boardgames.games.pletrix.engine.cells import neighbours
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.placement import roofed
from boardgames.games.pletrix.engine.sheet import A, C, E


def _draws(game, panels):
    if not game.held or game.owed or game.held.panel not in panels:
        return []
    return [move for move in game.moves() if move.verb == Verb.DRAW]


def _worst(moves, harm, least):
    """The first move that does this much harm, if a figure of its size could do none."""
    harmless = {move.cells.bit_count() for move in moves if harm(move) <= 0}
    return next((str(m) for m in moves if harm(m) >= least and m.cells.bit_count() in harmless), None)


def roof_over_c(game):
    filled = game.board.filled[C]
    if roofed(filled) & game.sheet.panels[C].cells & ~filled:
        return None

    def covered(move):
        return (roofed(filled | move.cells) & game.sheet.panels[C].cells & ~(filled | move.cells)).bit_count()

    return _worst(_draws(game, [C]), covered, 1)


def two_lone_holes(game):
    def holes(panel, filled):
        empty = game.sheet.panels[panel].cells & ~filled
        return (empty & ~neighbours(empty)).bit_count()

    def added(move):
        filled = game.board.filled[move.panel]
        return holes(move.panel, filled | move.cells) - holes(move.panel, filled)

    return _worst(_draws(game, [A, E]), added, 2)


def give_up_two_cells(game):
    return "skip" if game.owed == 2 else None


def _roomy(game):
    """The size of each group on offer whose panel is at least half empty."""
    return {
        panel: _size(game, panel) for panel in game.takeable() if game.board.filled[panel].bit_count() <= 25
    }


def smallest_group(game):
    """Three cells or fewer, as the last choice of the turn, when there was room for eight."""
    if game.held or len(game.chosen) not in (1, 3):
        return None
    sizes = _roomy(game)
    small = [panel for panel, size in sizes.items() if size <= 3]
    return f"take {'ABCDE'[small[0]]}" if small and 8 in sizes.values() else None


def double_for_nothing(game):
    """A Double on a group of three cells or fewer, early in the game."""
    if game.held and not game.owed and game.round <= 8 and "double" in game.legal_moves():
        return "double" if _size(game, game.held.panel) <= 3 else None
    return None


def _size(game, panel):
    return sum(map(int.bit_count, game.group(panel)))


BLUNDERS = {
    "a roof over empty cells of C": roof_over_c,
    "two single cells given up": give_up_two_cells,
    "three cells taken instead of eight": smallest_group,
    "a Double spent on three cells": double_for_nothing,
}
# Untidy, but often harmless: single cells from dice and bonuses fill lone holes.
SLIPS = {"two new lone holes in A or E": two_lone_holes}
