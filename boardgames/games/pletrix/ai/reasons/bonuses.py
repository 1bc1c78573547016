"""Differences in the bonuses that are earned, and in when saved ones are used."""

from collections.abc import Iterator

from boardgames.engine.review import Finding, finding
from boardgames.games.pletrix.ai import gaps
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.goals import BONUS_WORTH, figure_worth
from boardgames.games.pletrix.ai.reasons.comparison import (
    DECISIVE,
    Branch,
    Comparison,
    Difference,
    marked,
    spelled,
    spot,
)
from boardgames.games.pletrix.engine.board import Gain, gains
from boardgames.games.pletrix.engine.moves import PLACING, Verb
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS, SINGLES_OWED, Bonus

_USES = {Verb.DOUBLE: Bonus.DOUBLE, Verb.COPY: Bonus.COPY, Verb.SPEND: None}
_STILL_TO_EARN = 0.7  # A bonus that is left on the sheet isn't wholly lost.


def passed_over(both: Comparison) -> Iterator[Difference]:
    """The better move itself earns one. Whatever more its round goes on to yield begins there."""
    good, bad = both.good, both.bad
    earned, instead = (gains(both.game.board, each.at_once) for each in (good, bad))
    if _worth(both, earned) <= _worth(both, instead):
        return
    gain = max(
        (each for each in earned if each not in instead),
        key=lambda each: (_is_open(both, each), _worth(both, [each])),
    )
    if gain not in bad.bonuses() and _is_open(both, gain):
        points = 1.3 * _STILL_TO_EARN * (_worth(both, earned) - _worth(both, instead))
        yield _named(both, gain, max(points, 0.9 * both.own * bool(both.consequence())), is_plain=True)


def missed(both: Comparison) -> Iterator[Difference]:
    """The first that the better move's group earns is named: any others may only follow from it."""
    good, bad = both.good, both.bad
    worth = _worth(both, good.bonuses()) - _worth(both, instead := bad.bonuses())
    lacking = [gain for gain in _in_order(both.game, good) if gain not in instead and _is_open(both, gain)]
    gain = min(lacking, key=lambda each: each.bonus == Bonus.REROLL, default=None)  # That is worth least.
    if gain is None or worth <= 0 or _is_in_reach(bad.next, gain):
        return
    points, cells = _STILL_TO_EARN * worth, good.cells() - bad.cells()
    if both.consequence() and gain.bonus != Bonus.REROLL:
        points = max(points, min(0.85 * both.own, 1.7 * cells))
    yield _named(both, gain, points, is_plain=False)


def first_step(both: Comparison) -> Finding | None:
    """The first bonus that the better move's group earns, and the other move's round doesn't."""
    instead = both.bad.bonuses()
    earned = (gain for gain in _in_order(both.game, both.good) if gain.bonus != Bonus.REROLL)
    if gain := next((gain for gain in earned if gain not in instead and _is_open(both, gain)), None):
        where = spot(both.game.sheet.panels[gain.panel], gain.cells)
        return finding("on the way", bonus=spelled(gain.bonus), spot=where)
    return None


def _named(both: Comparison, gain: Gain, points: float, is_plain: bool) -> Difference:
    bonus, where = spelled(gain.bonus), spot(both.game.sheet.panels[gain.panel], gain.cells)
    fault = both.bad.says("bonus passed over" if is_plain else "bonus missed", bonus=bonus, spot=where)
    merit = [both.good.says("earns" if is_plain else "can earn", bonus=bonus), *both.consequence()]
    earned, instead = (gains(both.game.board, each.after_group) for each in (both.good, both.bad))
    others = [finding("earns others")] if any(each not in earned for each in instead) else []
    return Difference(
        "bonus", both.share(points), [fault, *others], merit, marked((gain.panel, gain.cells)), is_plain
    )


def _is_open(both: Comparison, gain: Gain) -> bool:
    """A locked figure may be full already. It is then its key that the move is about."""
    return bool(gain.cells & ~both.now.filled[gain.panel])


def _is_in_reach(game: Game, gain: Gain) -> bool:
    """Whether the next figure of the group in hand could still earn it."""
    if not game.held or game.over:
        return False
    lacking = gain.cells & ~game.board.filled[gain.panel]
    moves = (move for move in game.moves() if move.verb in PLACING and move.panel == gain.panel)
    return bool(lacking) and any(not lacking & ~move.cells for move in moves)


def timing(both: Comparison) -> Iterator[Difference]:
    good, bad = both.good, both.bad
    cells = good.cells() - bad.cells()
    yields = {"cells": good.cells(), "points": good.points()}
    if bad.move.verb == Verb.SKIP:
        fault = bad.says("free cells skipped", cells=both.game.owed)
        yield Difference("bonus unused", DECISIVE, [fault], [good.says("yields", **yields)])
    for verb, bonus in _USES.items():
        fewer = _uses(good, verb) - _uses(bad, verb)
        if fewer < 0 and bad.move.verb == verb and _saved(good.board, verb) > _saved(bad.board, verb):
            yield from _spent(both, bonus)
        elif fewer < 0 and _saved(good.board, verb) > _saved(bad.board, verb):
            fault = bad.says("spent later", bonus=spelled(bonus))
            share = both.share(min(_kept(both), 0.5 * both.own))
            yield Difference("bonus spent", share, [fault], [_keeping(both, bonus)])
        elif (
            fewer > 0
            and cells > 0
            and bad.move.verb != Verb.TAKE
            and _saved(both.now, verb) > _uses(bad, verb)
        ):
            kind = "no place for a bonus" if bad.move.verb in PLACING else "bonus unused"
            fault = bad.says(kind, bonus=spelled(bonus), cells=bad.cells())
            merit = good.says("uses" if good.move.verb == verb else "can use", bonus=spelled(bonus), **yields)
            points = 0.9 * both.own if good.move.verb == verb else min(0.8 * both.own, 1.5 * cells)
            share = DECISIVE if bad.move.verb == Verb.DONE and both.own else both.share(points)
            yield Difference("bonus unused", share, [fault], [merit])


def _spent(both: Comparison, bonus: Bonus | None) -> Iterator[Difference]:
    good, bad = both.good, both.bad
    cells, points = bad.cells() - good.cells(), bad.points() - good.points()
    if points > cells > _most_cells(both, bonus) / 2:  # Nobody would call that a poor yield.
        return
    if cells <= 0:
        fault = bad.says("spent for no cells", bonus=spelled(bonus))
    elif points <= 0:
        fault = bad.says("spent for no points", bonus=spelled(bonus), panel=_panel_of(both))
    else:
        fault = bad.says("spent cheaply", bonus=spelled(bonus), cells=cells, points=points)
    share = both.share(max(_kept(both), 0.7 * both.own))
    yield Difference("bonus spent", share, [fault], [_keeping(both, bonus)], is_plain=True)


def _keeping(both: Comparison, bonus: Bonus | None) -> Finding:
    if bonus is None:
        return both.good.says("keeps the figure")
    return both.good.says("keeps", bonus=spelled(bonus), cells=_most_cells(both, bonus))


def _most_cells(both: Comparison, bonus: Bonus | None) -> int:
    largest = max(face.bit_count() for panel in both.game.sheet.panels for face in gaps.faces(panel))
    return largest * (2 if bonus == Bonus.DOUBLE else 1)


def _kept(both: Comparison) -> float:
    """What the saved bonuses are worth more after the better move."""
    valuation = both.planner.valuation
    return valuation.saved_share * (
        valuation.saved_worth(both.good.board) - valuation.saved_worth(both.bad.board)
    )


def _panel_of(both: Comparison) -> str:
    held, move = both.game.held, both.bad.move
    return LETTERS[held.panel if held and move.verb != Verb.SPEND else move.panel]


def _uses(branch: Branch, verb: Verb) -> int:
    return sum(move.verb == verb for move in branch.moves)


def _saved(board: CompactBoard, verb: Verb) -> int:
    return {Verb.DOUBLE: board.doubles, Verb.COPY: board.copies}.get(verb, len(board.figures))


def _in_order(game: Game, branch: Branch) -> Iterator[Gain]:
    """What the group earns."""
    seat = game.step.seat
    for move in branch.moves:
        before, game = game.boards[seat], game.play(move)
        yield from gains(before, game.boards[seat])


def _worth(both: Comparison, earned: list[Gain]) -> float:
    single = both.planner.valuation.prices.single
    return sum(
        BONUS_WORTH.get(gain.bonus) or SINGLES_OWED[gain.bonus] * single
        if gain.bonus
        else figure_worth(gain.cells)
        for gain in earned
    )
