"""The Pletrix rules of thumb, as tests.benchmarks.strategy measures them.

Each takes a position, and sorts its moves into those that keep the rule and those that break it.
The rules of drawing are tried on a group's last figure, since the first may leave a gap for the second.
"""

from dataclasses import replace
from functools import cache, lru_cache, partial, reduce
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

from boardgames.games.pletrix.ai import gaps
from boardgames.games.pletrix.ai.compact_board import compact
from boardgames.games.pletrix.ai.judgement import EFFORT
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.planner import Line
from boardgames.games.pletrix.ai.rest_of_round import Table
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.coach import limits
from boardgames.games.pletrix.engine.board import gains
from boardgames.games.pletrix.engine.cells import neighbours, reach
from boardgames.games.pletrix.engine.moves import Move, Verb, parse_move
from boardgames.games.pletrix.engine.placement import placements
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import full_sections, panel_score
from boardgames.games.pletrix.engine.sheet import A, Bonus, C, D, E

NEITHER = [], []
ROOM_TO_SPARE = 4  # Empty cells after a Double or a Copy.
TRIED = 2  # Places of each kind that are played to the end of the round.


def _sorted(moves, keeps):
    return [move for move in moves if keeps(move)], [move for move in moves if not keeps(move)]


def _most(moves, measure, slack=0):
    found = {move: measure(move) for move in moves}
    return _sorted(moves, lambda move: found[move] >= max(found.values()) - slack)


def _places(game, panels=range(5)):
    held = game.held
    if not held or game.owed or len(held.undrawn) != 1 or held.panel not in panels:
        return []
    return [Move(Verb.DRAW, held.panel, cells) for cells in game.places(held.panel, held.undrawn[0])]


def _change(game, move, measure):
    panel, filled = game.sheet.panels[move.panel], game.board.filled[move.panel]
    return measure(panel, filled | move.cells) - measure(panel, filled)


def _areas(panel, filled):
    empty = panel.cells & ~filled & ~gaps.under_roof(panel, filled)
    while empty:
        yield (area := reach(empty & -empty, empty))
        empty &= ~area


def _holes(panel, filled):
    return sum(area.bit_count() <= limits.HOLE for area in _areas(panel, filled))


def _roofed(panel, filled):
    return gaps.under_roof(panel, filled).bit_count()


def _clean(game, moves):
    return [m for m in moves if _change(game, m, _holes) <= 0 and _change(game, m, _roofed) <= 0]


def _earns(game, move):
    return bool(gains(game.board, game.play(move).boards[game.step.seat]))


def _plain(game, panels=range(5)):
    """The clean places, unless one of them earns a bonus."""
    moves = _clean(game, _places(game, panels))
    return [] if any(_earns(game, move) for move in moves) else moves


def _empty(game, panel, seat=None):
    board = game.board if seat is None else game.boards[seat]
    return (game.sheet.panels[panel].cells & ~board.filled[panel]).bit_count()


def _fits(game, panel, figures, seat=None):
    def fit(filled, rest):
        return not rest or any(
            fit(filled | cells, rest[1:]) for cells in placements(game.sheet.panels[panel], filled, rest[0])
        )

    if _empty(game, panel, seat) < _cells(figures):
        return False
    filled = (game.board if seat is None else game.boards[seat]).filled[panel]
    return fit(filled, figures) or fit(filled, figures[::-1])


def _cells(figures):
    return sum(map(int.bit_count, figures))


def _size(game, panel, seat=None):
    """Of a group, or 0 if it doesn't fit whole."""
    return _cells(game.group(panel)) * _fits(game, panel, game.group(panel), seat)


def _choices(game, verb):
    return [] if game.held else [move for move in game.moves() if move.verb == verb]


def _rival(game):
    return (game.step.seat + 1) % game.seats


def no_hole(game):
    return _sorted(
        [m for m in _places(game) if _change(game, m, _roofed) <= 0], lambda m: _change(game, m, _holes) <= 0
    )


def no_roof(game):
    return _sorted(_places(game, [C]), lambda move: _change(game, move, _roofed) <= 0)


def snug(game):
    """It touches as many sides as any place does, or one fewer."""
    return _most(_plain(game), lambda move: -_change(game, move, gaps.outline), slack=2)


def one_piece(game):
    return _sorted(
        _clean(game, _places(game)), lambda m: _change(game, m, lambda *a: len(list(_areas(*a)))) <= 0
    )


def cover_a_bonus(game):
    return _sorted(_clean(game, _places(game)), lambda move: _earns(game, move))


def take_points(game):
    return _sorted(_plain(game, [C, D, E]), lambda move: _change(game, move, panel_score) > 0)


def from_the_left(game):
    panel = game.sheet.panels[E]
    return _sorted(
        _plain(game, [E]),
        lambda m: m.cells & panel.sections[full_sections(panel, game.board.filled[E])].cells,
    )


def room_for_faces(game):
    moves = [m for m in _places(game) if 0 < _empty(game, m.panel) - m.cells.bit_count() <= limits.LAST_CELLS]
    return _most(moves, lambda move: _change(game, move, gaps.faces_that_fit))


def no_error(game):
    def fits(move):
        group = game.group(move.panel)
        return _fits(game, move.panel, group) or any(
            _empty(game, move.panel) == f.bit_count() and _fits(game, move.panel, (f,)) for f in group
        )

    return _sorted(_choices(game, Verb.TAKE), fits)


def biggest_group(game):
    return _most(
        [m for m in _choices(game, Verb.TAKE) if _size(game, m.panel)], lambda m: _size(game, m.panel)
    )


def group_with_a_bonus(game):
    def reaches(move):
        panel, filled, group = (
            game.sheet.panels[move.panel],
            game.board.filled[move.panel],
            game.group(move.panel),
        )
        bonuses = sum(cell for cell, _ in panel.bonuses)
        return any(
            (first | second) & bonuses
            for one, other in (group, group[::-1])
            for first in placements(panel, filled, one)
            for second in placements(panel, filled | first, other)
        )

    return _sorted([move for move in _choices(game, Verb.TAKE) if _size(game, move.panel)], reaches)


def _tied(game):
    moves = [m for m in _choices(game, Verb.TAKE) if _size(game, m.panel)]
    return _most(moves, lambda m: _size(game, m.panel), 1)[0]


def a_first(game):
    return _sorted(_tied(game), lambda move: move.panel == A)


def emptiest_panel(game):
    return _most(_tied(game), lambda move: _empty(game, move.panel))


def take_their_biggest(game):
    moves = _tied(game) if game.step.role == Role.SECOND and game.seats > 1 else []
    return _most(moves, lambda move: _size(game, move.panel, _rival(game)))


def set_aside_their_biggest(game):
    return _most(_choices(game, Verb.ASIDE), lambda move: _size(game, move.panel, _rival(game)))


def deny_a_panel(game):
    """On the second group, and on the one to set aside."""
    deciding = game.seats > 1 and game.step.role in (Role.SECOND, Role.ASIDE)
    moves = [*_choices(game, Verb.TAKE), *_choices(game, Verb.ASIDE)] if deciding else []
    completing = [
        p
        for p in game.on_offer()
        if moves and _size(game, p, _rival(game)) == _empty(game, p, _rival(game)) > 0
    ]
    urgent = len(completing) > (game.step.role == Role.SECOND)
    return _sorted(moves, lambda move: urgent and move.panel in completing)


def singles_that_count(game):
    def counts(move):
        empty = game.sheet.panels[move.panel].cells & ~game.board.filled[move.panel]
        scores = move.panel in (C, D, E) and _change(game, move, panel_score)
        return bool(not neighbours(move.cells) & empty or scores or _earns(game, move))

    return _sorted([move for move in game.moves() if move.verb == Verb.FILL] if game.owed else [], counts)


def _reroll(game, poor):
    if game.held or game.why_not(Move(Verb.REROLL)):
        return NEITHER
    if (sum(sorted(_size(game, panel) for panel in range(5))[-2:]) < limits.FAIR_ROLL) != poor:
        return NEITHER
    return _sorted(list(game.moves()), lambda move: (move.verb == Verb.REROLL) == poor)


def reroll_poor_dice(game):
    return _reroll(game, poor=True)


def keep_fair_dice(game):
    return _reroll(game, poor=False)


class Repeat(NamedTuple):
    """A rule on a Double or a Copy, which may come at any moment while the group is held."""

    move: Move
    wanted: bool


class Ending(NamedTuple):
    """A rule on completing the third panel with the group in hand."""

    ends: Line
    goes_on: Line
    wanted: bool


def _just_taken(game):
    return game.held and not game.owed and game.held.undrawn == game.group(game.held.panel)


def _repeat(game, verb, least, big):
    if not _just_taken(game) or not game.board.saved(Bonus(verb)):
        return None
    group = game.held.undrawn
    die = max((0, 1), key=lambda n: group[n].bit_count()) if verb == Verb.COPY else 0
    more = (group[die],) if verb == Verb.COPY else group
    roomy = _empty(game, game.held.panel) >= _cells(group + more) + ROOM_TO_SPARE
    return Repeat(Move(verb, die=die), big) if roomy and (_cells(more) >= least) == big else None


def double_a_big_group(game):
    return _repeat(game, Verb.DOUBLE, limits.TO_DOUBLE, big=True)


def save_the_double(game):
    return _repeat(game, Verb.DOUBLE, limits.TO_DOUBLE, big=False)


def copy_a_big_figure(game):
    return _repeat(game, Verb.COPY, limits.TO_COPY, big=True)


def save_the_copy(game):
    return _repeat(game, Verb.COPY, limits.TO_COPY, big=False)


def _ending(game, ahead):
    if game.seats == 1 or not _just_taken(game) or game.board.complete_panels() < 2:
        return None
    lines = [option.line for option in _options(game)]
    ends, goes_on = (next((line for line in lines if line.ends_game == kind), None) for kind in (True, False))
    if not ends or not goes_on:
        return None
    wins = reduce(Game.play, ends.moves, game).result().winners == (game.step.seat,)
    return Ending(ends, goes_on, ahead) if wins == ahead else None


def end_when_ahead(game):
    return _ending(game, ahead=True)


def play_on_when_behind(game):
    return _ending(game, ahead=False)


# By the key of a rule, a measure for each of its parts.
KEPT = {
    "holes": [no_hole],
    "ragged-spaces": [snug, one_piece],
    "roofs": [no_roof],
    "missed-points": [take_points, from_the_left],
    "missed-bonuses": [cover_a_bonus, singles_that_count],
    "group-choice": [biggest_group, group_with_a_bonus],
    "errors": [no_error, room_for_faces],
    "bonus-timing": [double_a_big_group, save_the_double, save_the_copy, keep_fair_dice, reroll_poor_dice],
    "leaving-groups": [set_aside_their_biggest, deny_a_panel],
    "ending": [end_when_ahead, play_on_when_behind],
}
DROPPED = [a_first, emptiest_panel, take_their_biggest, copy_a_big_figure]


def trial(rule, game, played):
    """Whether the moves from here keep the rule, and how to find the cost. None where it has no say."""
    match rule(game):
        case Repeat(move, wanted) as repeat:
            used = any(each.startswith(move.verb) for each in takewhile(lambda each: each != "done", played))
            return used == wanted, partial(_repeat_cost, game, repeat)
        case Ending(wanted=wanted) as ending:
            return ("done" not in played) == wanted, partial(_ending_cost, game, ending)
        case (keeping, breaking) if keeping and breaking and parse_move(played[0]) in keeping + breaking:
            return parse_move(played[0]) in keeping, partial(_cost, game, keeping, breaking)
    return None


def _cost(game, keeping, breaking):
    """Between the mean groups of the two kinds, or their best places, with the round played to its end."""
    planner = _searcher().planner(game)

    def points(moves):
        if game.held:
            tried = sorted(moves, key=lambda move: -planner.placement_gain(move))[:TRIED]
            return _best(planner, [line for move in tried for line in planner.lines_after(move)])
        found = [option.points for option in _options(game) if option.line.moves[0] in moves]
        return max(found) if Move(Verb.REROLL) in keeping + breaking else fmean(found)

    return points(keeping) - points(breaking)


def _repeat_cost(game, repeat):
    planner, boards, bonus = _searcher().planner(game), list(game.boards), Bonus(repeat.move.verb)
    boards[game.step.seat] = replace(game.board, used=game.board.used + (bonus,) * game.board.saved(bonus))
    saving = []
    for plan in planner.plans(replace(game, boards=tuple(boards)))[:TRIED]:
        after = reduce(Game.play, plan.moves, game)
        table = Table(tuple(map(compact, after.boards)), game.chosen, after.over)
        saving.append(Line(plan.moves, planner.rest.played(table), after.over))
    gain = _best(planner, planner.lines_after(repeat.move)) - _best(planner, saving)
    return gain if repeat.wanted else -gain


def _ending_cost(game, ending):
    """In per cent of the chance to win, since a longer game adds points to a lead that it puts at risk."""
    planner, seat, table = _searcher().planner(game), game.step.seat, ending.goes_on.table
    chance = (
        (planner.rest.verdict(table, seat) + 1) / 2
        if table.over
        else planner.rest.forecast(table).chances()[seat]
    )
    return 100 * (1 - chance if ending.wanted else chance)


def _best(planner, lines):
    return planner.weighed(lines)[0].points


@lru_cache(maxsize=64)
def _options(game):
    return _searcher().planner(game).options()


@cache
def _searcher():
    return Searcher(shipped_weights(), EFFORT)
