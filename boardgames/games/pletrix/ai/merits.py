"""Says what a hinted move achieves. Each sentence is checked against the position before it is given."""

from collections.abc import Iterator, Sequence
from functools import reduce

from boardgames.games.pletrix.ai.planner import Option, Planner
from boardgames.games.pletrix.engine.board import ERROR_BOXES, Board
from boardgames.games.pletrix.engine.cells import neighbours
from boardgames.games.pletrix.engine.moves import PLACING, Move, Verb
from boardgames.games.pletrix.engine.placement import roofed
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS, SAVED_BONUSES, SINGLES_OWED, Bonus, C, D, E
from boardgames.language import Text

_EARNS = {
    Bonus.DOUBLE: Text("This earns a Double."),
    Bonus.COPY: Text("This earns a Copy."),
    Bonus.REROLL: Text("This earns a Re-roll."),
    Bonus.ONE: Text("This earns a single cell."),
    Bonus.TWO: Text("This earns two single cells."),
}


def merit(game: Game, planner: Planner, options: Sequence[Option]) -> Text:
    """For the first of the options."""
    return next(_merits(game, planner, options), Text("This leaves the best prospects for later rolls."))


def _merits(game: Game, planner: Planner, options: Sequence[Option]) -> Iterator[Text]:
    """Everything true that can be said, the most telling first."""
    moves = options[0].line.moves
    move, seat = moves[0], planner.seat
    end = reduce(Game.play, moves, game)
    before, after = game.board, end.boards[seat]
    if end.over and game.seats == 1:
        yield Text("This way, you finish the game with {points} points.", points=sum(after.scores()))
    if end.over and game.seats > 1 and end.result().winners == (seat,):
        yield Text("This way, you end the game while you are ahead, and win.")
    lost = [o.line.table.over and planner.rest.verdict(o.line.table, seat) < 0 for o in options]
    if not lost[0] and len(lost) > 1 and all(lost[1:]) and not game.held:
        yield Text("Any other choice could lose you the game in this round.")
    if game.seats > 1 and game.last_round is None and after.errors == ERROR_BOXES and options[0].points > 0:
        yield Text("A third error brings the end near, and you are likely to finish ahead.")
    if move.verb == Verb.REROLL:
        yield Text("A new roll is likely to suit you better than this one.")
    elif move.verb == Verb.ASIDE:
        yield from _for_aside(game, planner, move.panel)
    elif move.verb == Verb.DONE:
        yield from _for_done(game)
    elif move.verb == Verb.SKIP:
        yield Text("Filling a cell now would do more harm than good.")
    elif move.verb in PLACING:
        yield from _for_placing(game, move, after)
    else:
        yield from _for_plan(before, after)
        yield from _for_taking(game, move.panel, after) if move.verb == Verb.TAKE else ()
        cells = sum(map(int.bit_count, after.filled)) - sum(map(int.bit_count, before.filled))
        if cells > 1 and after.errors == before.errors < ERROR_BOXES:
            yield Text("This way, you can fill {count} cells without an error.", count=cells)


def _for_plan(before: Board, after: Board) -> Iterator[Text]:
    for panel, letter in enumerate(LETTERS):
        if after.is_complete(panel) and not before.is_complete(panel):
            yield Text("This way, you can complete panel {panel} with this group.", panel=letter)


def _for_taking(game: Game, panel: int, after: Board) -> Iterator[Text]:
    if len(game.on_offer()) > 1 and game.takeable() == (panel,):
        yield Text("No other group on offer fits your sheet.")
    if not game.group_fits(panel):
        yield Text("No group on offer fits your sheet.")
    if len(game.on_offer()) == 1:
        yield Text("It is the only group left.")
    for bonus in (Bonus.DOUBLE, Bonus.COPY, Bonus.TWO):
        if after.earned(bonus) > game.board.earned(bonus):
            yield Text("With this group you can reach a bonus.")
    if (points := sum(after.scores()) - sum(game.board.scores())) >= 10:
        yield Text("With this group you can score {points} points.", points=points)


def _for_aside(game: Game, planner: Planner, panel: int) -> Iterator[Text]:
    seat = next(step.seat for step in game.steps if step.role == Role.NEXT)
    board = planner.table.boards[seat]
    plans = {offered: planner.rest.plans(board, offered)[0] for offered in game.on_offer()}
    own, areas = plans.pop(panel), planner.valuation.rules.areas
    if own.hand.board.filled[panel] == areas[panel] != board.filled[panel]:
        yield Text("With this group, the next player could complete panel {panel}.", panel=LETTERS[panel])
    if own.hand.board.errors == board.errors and all(
        p.hand.board.errors > board.errors for p in plans.values()
    ):
        yield Text("Either of the other two groups is likely to cost the next player an error.")
    if all(own.value >= plan.value for plan in plans.values()):
        yield Text("Of the three groups, this one would help the next player most.")
    yield Text("The other two groups should do your rivals the least good.")


def _for_done(game: Game) -> Iterator[Text]:
    board = game.board
    if board.saved_figures() or any(board.saved(bonus) for bonus in SAVED_BONUSES if bonus != Bonus.REROLL):
        yield Text("Your saved bonuses aren't worth using on this group.")
    yield Text("Nothing more fits.") if game.error_due else Text("There is nothing more to draw.")


def _for_placing(game: Game, move: Move, planned: Board) -> Iterator[Text]:
    before, after = game.board, game.play(move).boards[game.step.seat]
    panel = game.sheet.panels[move.panel]
    was_empty, empty = (panel.cells & ~board.filled[move.panel] for board in (before, after))
    points = after.scores()[move.panel] - before.scores()[move.panel]
    if not empty:
        yield Text("This completes panel {panel}.", panel=panel.letter)
    yield from _for_plan(before, planned)
    if points > 0 and move.panel == C:
        yield Text("This crosses out a circle in C, for {points} points.", points=points)
    if points > 0 and move.panel == E:
        yield Text("This extends your run of full sections in E, for {points} points.", points=points)
    kinds = [kind for cell, kind in panel.bonuses if cell & move.cells]
    yield from (_EARNS[kind] for kind in kinds if kind not in SINGLES_OWED or len(kinds) == 1)
    for home, index in after.saved_figures().keys() - before.saved_figures().keys():
        if home == C and move.panel == D:
            yield Text("This fills a key, which unlocks a figure in C.")
        elif game.sheet.panels[home].highlights[index].cells & move.cells:
            yield Text("This earns a bonus figure.")
    if points > 1 and move.panel == D:
        yield Text("This covers stars worth {points} points.", points=points)
    if move.cells & _lone(was_empty):
        yield Text("This fills a lone hole, which no larger figure could.")
    if any(planned.earned(bonus) > after.earned(bonus) for bonus in Bonus):
        yield Text("From here, the rest of this group can reach a bonus.")
    finally_empty = panel.cells & ~planned.filled[move.panel]
    if panel.falls and not roofed(after.filled[C]) & empty:
        yield Text("This leaves no gap below, so every row of C can still be filled.")
    if not panel.falls and not _lone(empty) and not _lone(finally_empty):
        yield Text("This leaves no lone hole in panel {panel}.", panel=panel.letter)


def _lone(empty: int) -> int:
    return empty & ~neighbours(empty)
