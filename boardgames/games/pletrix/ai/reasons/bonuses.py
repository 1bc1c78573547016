"""Differences in the bonuses that are earned, and in when saved ones are used."""

from collections.abc import Iterator

from boardgames.engine.review import Finding, finding
from boardgames.games.pletrix.ai import gaps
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


def reroll(both: Comparison) -> Iterator[Difference]:
    good, bad, game = both.good, both.bad, both.game
    if bad.move.verb == Verb.REROLL:
        fault = [bad.says("dice good enough", cells=good.cells(), points=good.points())]
        merit = good.says("keeps the re-roll")
    else:
        fault = [bad.says("dice poor", cells=bad.cells(), points=bad.points())]
        if bad.board.errors > both.now.errors:
            fault.append(finding("and an error"))
        elif theirs := max((bad.points(n) for n in range(game.seats) if n != both.seat), default=0):
            fault += [finding("and a rival scores", points=theirs)] * (theirs > bad.points())
        merit = good.says("new roll", count=game.board.saved(Bonus.REROLL))
    yield Difference("roll", DECISIVE, fault, [merit])


def missed(both: Comparison) -> Iterator[Difference]:
    """The first that the better move earns is named: any others may only follow from it."""
    good, bad = both.good, both.bad
    earned, instead = good.bonuses(), bad.bonuses()
    worth = sum(_worth(both, gain) for gain in earned) - sum(_worth(both, gain) for gain in instead)
    lacking = [(n, gain) for n, gain in _in_order(both.game, good) if gain not in instead]
    first = min(lacking, key=lambda each: each[1].bonus == Bonus.REROLL, default=None)  # It is worth least.
    if first is None or worth <= 0:
        return
    (moves_before, gain), cells = first, good.cells() - bad.cells()
    points = _STILL_TO_EARN * worth
    if (
        cells >= 2 and gain.bonus != Bonus.REROLL and moves_before < len(good.moves) - 2
    ):  # It was put to use at once.
        points = max(points, min(0.85 * both.own, 1.7 * cells))
    if moves_before == 0:
        points *= 1.3
    bonus, where = spelled(gain.bonus), spot(both.game.sheet.panels[gain.panel], gain.cells)
    merit = [good.says("earns" if moves_before == 0 else "can earn", bonus=bonus)]
    if cells >= 2:
        merit.append(finding("more cells in all", cells=good.cells(), instead=bad.cells()))
    fault = bad.says("bonus missed", bonus=bonus, spot=where)
    yield Difference("bonus", both.share(points), [fault], merit, marked((gain.panel, gain.cells)))


def timing(both: Comparison) -> Iterator[Difference]:
    good, bad = both.good, both.bad
    cells = good.cells() - bad.cells()
    yields = {"cells": good.cells(), "points": good.points()}
    if bad.move.verb == Verb.SKIP and cells > 0:
        fault = bad.says("free cells skipped", cells=both.game.owed)
        yield Difference("bonus unused", DECISIVE, [fault], [good.says("yields", **yields)])
    for verb, bonus in _USES.items():
        fewer = sum(move.verb == verb for move in good.moves) - sum(move.verb == verb for move in bad.moves)
        if fewer < 0 and bad.move.verb == verb:
            yield from _spent(both, bonus)
        elif fewer < 0 and _saved(good, verb) > _saved(bad, verb):
            fault = bad.says("spent later", bonus=spelled(bonus))
            share = both.share(min(_kept(both), 0.5 * both.own))
            yield Difference("bonus spent", share, [fault], [_keeping(both, bonus)])
        elif fewer > 0 and cells > 0 and bad.move.verb != Verb.TAKE and _saved(bad, verb):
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
    yield Difference("bonus spent", share, [fault], [_keeping(both, bonus)])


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


def _saved(branch: Branch, verb: Verb) -> int:
    """At the end of the round."""
    board = branch.board
    return {Verb.DOUBLE: board.doubles, Verb.COPY: board.copies}.get(verb, len(board.figures))


def _in_order(game: Game, branch: Branch) -> Iterator[tuple[int, Gain]]:
    """What the group earns, each with the number of moves before the one that earns it."""
    seat = game.step.seat
    for number, move in enumerate(branch.moves):
        before, game = game.boards[seat], game.play(move)
        yield from ((number, gain) for gain in gains(before, game.boards[seat]))


def _worth(both: Comparison, gain: Gain) -> float:
    if gain.bonus is None:
        return figure_worth(gain.cells)
    return BONUS_WORTH.get(gain.bonus) or SINGLES_OWED[gain.bonus] * both.planner.valuation.prices.single
