"""Differences in which panel is filled, and in the group that is left to a rival."""

from collections.abc import Iterator

from boardgames.engine.review import finding
from boardgames.games.pletrix.ai import gaps
from boardgames.games.pletrix.ai.goals import most_points
from boardgames.games.pletrix.ai.reasons.comparison import Branch, Comparison, Difference, marked, spelled
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS


def own_choice(both: Comparison) -> Iterator[Difference]:
    """Any more definite cause goes first, so these never claim the whole of the loss."""
    good, bad = both.good, both.bad
    taking = bad.move.verb == good.move.verb == Verb.TAKE
    if (cells := good.cells() - bad.cells()) >= 2 - taking and good.points() >= bad.points():
        fault, merit = bad.says("fewer cells", cells=bad.cells()), good.says("more cells", cells=good.cells())
        if good.points() > bad.points():
            fault = bad.says("yields only", cells=bad.cells(), points=bad.points())
            merit = good.says("yields", cells=good.cells(), points=good.points())
        share = both.share(min((0.5 if taking else 0.36) * both.own, 1.5 * cells + 1))
        yield Difference("fewer cells" if taking else "cells lost", share, [fault], [merit])
    better, worse = good.move.panel, bad.move.panel
    if better == worse or not (taking or (good.move.cells and bad.move.cells)):
        return
    if good.cells(panel=better) > bad.cells(panel=better) and bad.cells(panel=worse) > good.cells(
        panel=worse
    ):
        yield from _better_group(both) if taking else ()
        yield from _better_panel(both, "other panel" if taking else "bonus misplaced")


def _better_group(both: Comparison) -> Iterator[Difference]:
    good, bad, game = both.good, both.bad, both.game
    more, fewer = (sum(map(int.bit_count, game.group(each.move.panel))) for each in (good, bad))
    points, less = (sum(each.after_group.scores()) - sum(game.board.scores()) for each in (good, bad))
    panel = game.sheet.panels[good.move.panel]
    fits = gaps.all_fit(panel, game.board.filled[panel.index], game.group(panel.index))
    if fits and more > fewer and good.cells() > bad.cells():
        fault, merit = bad.says("small group", cells=fewer), good.says("large group", cells=more)
        share = both.share(min(0.8 * both.own, 1.5 * (more - fewer) + 0.5))
        yield Difference("fewer cells", share, [fault], [merit], is_plain=True)
    elif points > less and good.points() > bad.points():
        fault, merit = bad.says("cheap panel", points=less), good.says("paying panel", points=points)
        yield Difference("other panel", both.share(min(0.55 * both.own, points - less)), [fault], [merit])


def _better_panel(both: Comparison, cause: str) -> Iterator[Difference]:
    good, bad, game = both.good, both.bad, both.game
    better, worse = (game.sheet.panels[each.move.panel] for each in (good, bad))
    more, less = (most_points(panel) - game.board.scores()[panel.index] for panel in (better, worse))
    if more >= 2 * less and more > less and not both.ended:
        fault = bad.says("little to give", panel=worse.letter, points=less)
        merit = good.says("more to give", panel=better.letter, points=more)
        share = both.share(min(both.panel_gap(better, 0), 0.45 * both.own))
        yield Difference(cause, share, [fault], [merit], marked((better.index, good.move.cells)))


def left_to_rivals(both: Comparison) -> Iterator[Difference]:
    good, bad, game = both.good, both.bad, both.game
    value = both.planner.valuation.value
    steps = [
        (value(bad.table.boards[step.seat]) - value(good.table.boards[step.seat]), step.seat, worse, better)
        for step, worse, better in zip(game.steps, bad.table.chosen, good.table.chosen, strict=False)
        if step.seat != both.seat and step.role != Role.ASIDE and worse != better
    ]
    if not steps or game.held:
        return
    _, rival, worse, better = max(steps)
    group, other = LETTERS[worse], LETTERS[better]
    (cells, points), (few_cells, few_points) = ((b.cells(rival), b.points(rival)) for b in (bad, good))
    fault = bad.says("rival scores", panel=group, cells=cells, points=points)
    merit = good.says("rival scores less", panel=other, cells=few_cells, points=few_points)
    if good.table.boards[rival].errors < bad.table.boards[rival].errors and points <= few_points:
        own, best = bad.standings()
        if own < best and game.last_round is None:  # Otherwise, nothing that can be shown speaks against it.
            fault = bad.says("rival's error hurts", own=own, rival=best)
            yield Difference("ending", both.given / both.whole, [fault], [good.says("spares an error")])
        return
    if good.table.boards[rival].errors > bad.table.boards[rival].errors:
        fault, merit = (
            bad.says("rival spared an error", panel=group),
            good.says("forces an error", panel=other),
        )
    elif (
        bad.table.boards[rival].filled[worse]
        == game.sheet.panels[worse].cells
        != game.boards[rival].filled[worse]
    ):
        fault = bad.says("rival completes", panel=group, points=points)
        merit = merit if points > few_points else good.says("denies a panel", panel=group)
    elif points <= few_points or cells < few_cells:
        earned, fewer = bad.bonuses(rival), good.bonuses(rival)
        if len(earned) > len(fewer) and (points >= few_points or cells > few_cells):
            bonus = spelled(next(gain for gain in earned if gain not in fewer).bonus)
            fault, merit = (
                bad.says("rival earns", panel=group, bonus=bonus),
                good.says("rival earns less", panel=other),
            )
        elif cells > few_cells:
            fault = bad.says("rival fills", panel=group, cells=cells)
            merit = good.says("rival fills less", panel=other, cells=few_cells)
        elif points < few_points + 5:
            panel = game.sheet.panels[worse]
            fits = gaps.all_fit(panel, game.boards[rival].filled[worse], game.group(worse))
            if not fits or (cells < few_cells and points <= few_points):
                return
            fault, merit = bad.says("rival suited", panel=group), good.says("rival less suited", panel=other)
    # A first group bears on it only through two later choices, unless it is the very one that is wanted.
    if game.step.role == Role.FIRST and good.move.panel not in (worse, *_set_aside(game, bad)):
        return
    why = [finding("after the set-aside")] if game.step.role != Role.ASIDE else []
    share, is_plain = both.given / both.whole, game.step.role == Role.ASIDE
    yield Difference("left to a rival", share, [fault, *why], [merit], (group,), is_plain)


def _set_aside(game: Game, branch: Branch) -> list[int]:
    return [
        panel for step, panel in zip(game.steps, branch.table.chosen, strict=False) if step.role == Role.ASIDE
    ]
