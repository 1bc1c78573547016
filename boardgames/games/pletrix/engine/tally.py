"""Pletrix as a tally: five panel scores for each player."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import accumulate, combinations
from operator import or_
from typing import Any

from boardgames.engine.game import BadFile, excerpt
from boardgames.engine.tally import Facts, Part, Scored, Tally, check_sides
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.cells import bits
from boardgames.games.pletrix.engine.moves import Verb, parse_move
from boardgames.games.pletrix.engine.rounds import steps
from boardgames.games.pletrix.engine.rules import start
from boardgames.games.pletrix.engine.scoring import C_HALVES, C_ROWS, leaders, panel_score
from boardgames.games.pletrix.engine.sheet import LETTERS, C, D, E, Panel
from boardgames.language import Text

_MORE_FIGURES = {Verb.DOUBLE: 2, Verb.COPY: 1, Verb.DRAW: -1}


@lru_cache(maxsize=40)
def panel_scores(panel: Panel) -> frozenset[int]:
    """Whatever some choice of filled cells gives."""
    fillings: Iterable[int]
    if panel.index == C:
        parts = C_ROWS + C_HALVES
        fillings = (
            reduce(or_, full, 0) for count in range(len(parts)) for full in combinations(parts, count)
        )
    elif panel.index == D:
        sums = {0}
        for cell, _ in panel.stars:
            sums |= {points + panel_score(panel, cell) for points in sums}
        return frozenset(sums)
    else:
        pieces = (section.cells for section in panel.sections) if panel.index == E else bits(panel.cells)
        fillings = accumulate(pieces, or_, initial=0)
    return frozenset(panel_score(panel, filled) for filled in fillings)


def why_not_score(panel: Panel, part: Part) -> Text | None:
    if part in panel_scores(panel):
        return None
    return Text("Panel {panel} can't score “{score}” on this sheet.", panel=panel.letter, score=excerpt(part))


def possible_totals(seats: int, options: Mapping[str, Any]) -> range:
    scores = list(map(panel_scores, start(seats, options).sheet.panels))
    return range(sum(map(min, scores)), sum(map(max, scores)) + 1)


def score_tally(seats: int, options: Mapping[str, Any], tally: Tally) -> Scored:
    game = start(seats, options)
    panels, over = game.sheet.panels, any(tally.parts)
    check_sides(tally, seats)
    for number, parts in enumerate(tally.parts if over else (), 1):
        wrong = Text("Five scores are needed, for panels A to E, not {count}.", count=len(parts))
        if (
            reason := next(filter(None, map(why_not_score, panels, parts)), None)
            if len(parts) == len(panels)
            else wrong
        ):
            raise BadFile(Text("player {number}: {reason}", number=number, reason=reason))
    if len(tally.errors) != seats or max(tally.errors) > ERROR_BOXES:
        tally = replace(tally, errors=())
    drafted = [len(side) for side in tally.draft] == [len(panels)] * seats and not any(
        part is not None and why_not_score(panel, part)
        for side in tally.draft
        for panel, part in zip(panels, side, strict=True)
    )
    if over or not drafted:
        tally = replace(tally, draft=())
    scores = tuple(tuple(map(int, side)) for side in tally.parts)
    winners, tie_break = leaders(scores, game.head_start) if over else ((), None)
    return Scored(tally, tuple(range(seats)), game.variant(), scores, winners, tie_break, game.head_start)


def tally_of(seats: int, options: Mapping[str, Any], moves: Sequence[str]) -> Tally:
    panels = start(seats, options).sheet.panels
    filled, errors = [[0] * len(panels) for _ in range(seats)], [0] * seats
    order = [step.seat for active in range(seats) for step in steps(seats, active)]
    step, seat, held, undrawn, was_complete = -1, 0, 0, 0, False
    for move in map(_parsed, moves):
        undrawn += _MORE_FIGURES.get(move.verb, 0)
        if move.cells:
            filled[seat][move.panel] |= move.cells
        elif move.verb in (Verb.TAKE, Verb.ASIDE):
            step += 1
            seat, held, undrawn = order[step % len(order)], move.panel, 2
            was_complete = filled[seat][held] == panels[held].cells
        elif (
            move.verb == Verb.DONE and undrawn and (was_complete or filled[seat][held] != panels[held].cells)
        ):
            errors[seat] = min(ERROR_BOXES, errors[seat] + 1)
    return Tally(tuple(tuple(map(panel_score, panels, own)) for own in filled), errors=tuple(errors))


_parsed = lru_cache(maxsize=4096)(parse_move)  # Games have many of their moves in common.


def facts(tally: Tally) -> tuple[Facts, ...]:
    """Each panel's score under its letter, and `errors`."""
    return tuple(
        dict(zip(LETTERS, map(int, parts), strict=True))
        | ({"errors": tally.errors[side]} if tally.errors else {})
        for side, parts in enumerate(tally.parts)
    )
