"""What the better of two moves achieves, and the other doesn't, even with the best drawing after it."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice

from boardgames.engine.review import Finding, finding
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.planner import Line, Planner
from boardgames.games.pletrix.engine.board import ERROR_BOXES, Board, gains
from boardgames.games.pletrix.engine.cells import neighbours
from boardgames.games.pletrix.engine.moves import PLACING, Move, Verb
from boardgames.games.pletrix.engine.placement import roofed
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import LETTERS, C, D, E

_USES = (Verb.DOUBLE, Verb.COPY, Verb.SPEND, Verb.REROLL)
_SCORING = {C: "circle", D: "stars", E: "sections"}
_WORTH_TELLING = 10  # Points from one group.


def merits(game: Game, planner: Planner, good: Line, bad: Line) -> tuple[Finding, ...]:
    """The most telling one, if there is any."""
    return tuple(islice(_merits(game, planner, good, bad), 1))


def _merits(game: Game, planner: Planner, good: Line, bad: Line) -> Iterator[Finding]:
    move, seat = good.moves[0], planner.seat
    if move.verb == Verb.REROLL:
        yield finding("new roll")
        return
    end, other_end = (reduce(Game.play, line.moves, game) for line in (good, bad))
    after, other = end.boards[seat], other_end.boards[seat]
    if end.over and game.seats == 1 and (not other_end.over or _total(after) > _total(other)):
        yield finding("finishes", points=_total(after))
    if game.seats > 1:
        if _wins(end, seat) and not _wins(other_end, seat):
            yield finding("wins")
        lost, other_lost = (
            line.table.over and planner.rest.verdict(line.table, seat) < 0 for line in (good, bad)
        )
        if other_lost and not lost:
            yield finding("escapes a loss")
        if game.last_round is None and other.errors < after.errors == ERROR_BOXES:
            totals = planner.totals(good.table)
            yield from [finding("calls the end")] if totals[seat] == max(totals) else []
    if bad.moves[0].verb == Verb.REROLL:
        yield finding("saves a bonus")
    elif move.verb == Verb.ASIDE:
        yield from _for_aside(game, planner, move.panel, bad.moves[0].panel)
    elif move.verb == Verb.SKIP:
        yield finding("better empty")
    else:
        yield from _for_plan(game, move, after, other, *(line.table.boards[seat] for line in (good, bad)))
        if sum(each.verb in _USES for each in good.moves) < sum(each.verb in _USES for each in bad.moves):
            yield finding("saves a bonus")


def _for_plan(
    game: Game, move: Move, after: Board, other: Board, best: CompactBoard, worst: CompactBoard
) -> Iterator[Finding]:
    """The sheets at the end of the group, and of the round: a second group may make up the difference."""
    for panel in game.sheet.panels:
        if after.is_complete(panel.index) and worst.filled[panel.index] != panel.cells:
            at_once = game.play(move).boards[game.step.seat].is_complete(panel.index)
            yield finding("completes" if at_once else "can complete", panel=panel.letter)
    if after.errors < other.errors and best.errors < worst.errors:
        yield finding("no error")
    if move.verb in PLACING:
        yield from _for_placing(game, move, after, worst)
    earned, instead = (gains(game.board, board) for board in (after, other))
    if len(earned) > len(instead) and any(gain.cells & ~worst.filled[gain.panel] for gain in earned):
        yield finding("reaches a bonus")
    panels, now = game.sheet.panels, _total(game.board)
    points, fewer = (sum(map(panel_score, panels, board.filled)) - now for board in (best, worst))
    if points >= _WORTH_TELLING and points > fewer:
        yield finding("scores", points=points, instead=fewer)
    if (cells := _cells(best) - _cells(worst)) >= 2:
        yield finding("more cells", count=cells)


def _for_placing(game: Game, move: Move, planned: Board, other: CompactBoard) -> Iterator[Finding]:
    index, before, after = move.panel, game.board, game.play(move).boards[game.step.seat]
    panel = game.sheet.panels[index]
    was_empty, empty, left = (panel.cells & ~board.filled[index] for board in (before, after, planned))
    other_left = panel.cells & ~other.filled[index]
    points = after.scores()[index] - before.scores()[index]
    if index in _SCORING and points > 1 and planned.scores()[index] > panel_score(panel, other.filled[index]):
        yield finding(_SCORING[index], points=points)
    for gain in gains(before, after):
        if gain.panel == index and gain.cells & other_left:
            yield finding("earns", bonus=gain.bonus.name.lower() if gain.bonus else "figure")
    if move.cells & _lone(was_empty) & other_left:
        yield finding("fills a lone hole")
    if panel.falls and not roofed(planned.filled[C]) & left and roofed(other.filled[C]) & other_left:
        yield finding("no gap below")
    if not panel.falls and not _lone(empty) and not _lone(left) and _lone(other_left):
        yield finding("no lone hole", panel=panel.letter)


def _for_aside(game: Game, planner: Planner, panel: int, other: int) -> Iterator[Finding]:
    seat = next(step.seat for step in game.steps if step.role == Role.NEXT)
    board, areas = planner.table.boards[seat], planner.valuation.rules.areas
    plans = {offered: planner.rest.plans(board, offered)[0] for offered in game.on_offer()}
    own = plans.pop(panel)
    if own.hand.board.filled[panel] == areas[panel] != board.filled[panel]:
        yield finding("denies a panel", panel=LETTERS[panel])
    if own.hand.board.errors == board.errors < min(each.hand.board.errors for each in plans.values()):
        yield finding("forces an error")
    if own.value > plans[other].value:
        yield finding("denies more", panel=LETTERS[panel], other=LETTERS[other])


def _wins(game: Game, seat: int) -> bool:
    return game.over and game.result().winners == (seat,)


def _total(board: Board) -> int:
    return sum(board.scores())


def _cells(board: CompactBoard) -> int:
    return sum(map(int.bit_count, board.filled))


def _lone(empty: int) -> int:
    return empty & ~neighbours(empty)
