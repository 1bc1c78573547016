"""The figures that a person can pick up, and the verdict on every place to which each can be moved."""

from functools import lru_cache
from typing import NamedTuple

from boardgames.games.pletrix.engine.board import Board, Piece
from boardgames.games.pletrix.engine.cells import STRIDE, size_of
from boardgames.games.pletrix.engine.figures import flipped, orientations, turned
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.placement import landing, why_not_place
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import Panel
from boardgames.games.pletrix.host.ghost import STICKS_OUT, Hand, panels_for
from boardgames.games.pletrix.host.turn import ends_game
from boardgames.games.pletrix.host.wording import prospect
from boardgames.games.pletrix.phones.sheets import numbers
from boardgames.host.names import points
from boardgames.language import Text
from boardgames.phones.wire import Json

LEGAL = -1  # In place of a reason's number.


class _Verdicts(NamedTuple):
    """For each place of the figure's top left corner, in reading order. In C there is one for each column."""

    columns: int
    reasons: tuple[Text, ...]
    why: tuple[int, ...]  # The number of a reason, or LEGAL.
    tops: tuple[int, ...]  # In C: the row where the figure lands.
    legal: tuple[tuple[int, int, str, str], ...]  # The place's number, its cells, the move and its points.


def ways_round(game: Game, hand: Hand) -> list[Json]:
    """Each way of turning the figure, starting with the way that it lies now."""
    sides = orientations(hand.figure)
    return [
        {
            "cells": numbers(side),
            "turned": sides.index(turned(side)),
            "flipped": sides.index(flipped(side)),
            "panels": {
                str(panel): _places(game.board, panel, hand.verb, side) for panel in panels_for(game, hand)
            },
        }
        for side in sides
    ]


def _places(board: Board, index: int, verb: Verb, figure: int) -> Json:
    panel, filled = board.sheet.panels[index], board.filled[index]
    verdicts = _verdicts(panel, filled, verb, figure)
    bonuses = sum(cell for cell, _ in panel.bonuses)
    empty = panel.cells & ~filled

    def earns(cells: int) -> str:
        fills_one = any(
            each.cells & cells and not each.cells & ~(filled | cells) for each in panel.highlights
        )
        notable = cells & bonuses or fills_one or cells == empty
        return prospect(board, Piece(index, cells)) if notable else ""

    def ends(cells: int) -> bool:
        return cells == empty and ends_game(board, Piece(index, cells))

    return {
        "columns": verdicts.columns,
        "reasons": list(map(str, verdicts.reasons)),
        "why": verdicts.why,
        "tops": verdicts.tops,
        "ending": next((move for _, cells, move, _ in verdicts.legal if ends(cells)), None),
        "legal": {str(place): (move, gain, earns(cells)) for place, cells, move, gain in verdicts.legal},
    }


@lru_cache(maxsize=1024)
def _verdicts(panel: Panel, filled: int, verb: Verb, figure: int) -> _Verdicts:
    (width, height), (panel_width, panel_height) = size_of(figure), size_of(panel.cells)
    columns, rows = max(1, panel_width - width + 1), 1 if panel.falls else max(1, panel_height - height + 1)
    reasons: dict[Text, int] = {}
    why, tops, legal = [], [], []
    before = panel_score(panel, filled)
    for place in range(rows * columns):
        top, left = divmod(place, columns)
        cells = landing(filled, figure, left) if panel.falls else figure << (top * STRIDE + left)
        reason = why_not_place(panel, filled, cells) if cells else STICKS_OUT
        why.append(reasons.setdefault(reason, len(reasons)) if reason else LEGAL)
        if panel.falls:
            tops.append(numbers(cells)[0] // STRIDE if cells else 0)
        if cells and not reason:
            gain = panel_score(panel, filled | cells) - before
            move = str(Move(verb, panel.index, cells))
            legal.append((place, cells, move, points(gain, signed=True) if gain else ""))
    return _Verdicts(columns, tuple(reasons), tuple(why), tuple(tops), tuple(legal))
