"""Differences in which panel is filled, and in the group that is left to a rival."""

from collections.abc import Iterator

from boardgames.ai.grading import MAIN_SHARE
from boardgames.engine.review import Finding, finding
from boardgames.games.pletrix.ai.goals import most_points
from boardgames.games.pletrix.ai.reasons.comparison import Branch, Comparison, Difference, marked
from boardgames.games.pletrix.engine.moves import PLACING, Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.sheet import LETTERS


def own_choice(both: Comparison) -> Iterator[Difference]:
    """Any more definite cause goes first, so these never claim the whole of the loss."""
    good, bad, game = both.good, both.bad, both.game
    taking = bad.move.verb == good.move.verb == Verb.TAKE
    if (cells := good.cells() - bad.cells()) >= (2 - taking if good.points() >= bad.points() else 4):
        fault, merit = bad.says("fewer cells", cells=bad.cells()), good.says("more cells", cells=good.cells())
        if good.points() > bad.points():
            fault = bad.says("yields only", cells=bad.cells(), points=bad.points())
            merit = good.says("yields", cells=good.cells(), points=good.points())
        share = both.share(min((0.8 if taking else 0.4) * both.own, 1.5 * cells + 1))
        yield Difference("fewer cells" if taking else "cells lost", share, [fault], [merit])
    better, worse = good.move.panel, bad.move.panel
    if better == worse or not (taking or {good.move.verb, bad.move.verb} <= {*PLACING}):
        return
    if good.cells(panel=better) <= bad.cells(panel=better) or bad.cells(panel=worse) <= good.cells(
        panel=worse
    ):
        return
    fault, merit = _into(bad, worse, "fills a panel"), _into(good, better, "fills a better panel")
    scores = game.board.scores()
    more, less = (most_points(game.sheet.panels[n]) - scores[n] for n in (better, worse))
    if good.points(panel=better) > bad.points(panel=worse):
        merits = [merit]
    elif more > less and not both.ended:
        merits = [merit, finding("more to give", points=more, panel=LETTERS[worse], instead=less)]
    elif good.cells(panel=better) > bad.cells(panel=worse):
        merits = [merit]
    else:
        return
    share = both.share(min(both.panel_gap(game.sheet.panels[better], 0), 0.55 * both.own))
    marks = marked((better, good.move.cells))
    yield Difference("other panel" if taking else "bonus misplaced", share, [fault], merits, marks)


def _into(branch: Branch, panel: int, kind: str) -> Finding:
    cells, points = branch.cells(panel=panel), branch.points(panel=panel)
    return branch.says(kind, panel=LETTERS[panel], cells=cells, points=points)


def left_to_rivals(both: Comparison) -> Iterator[Difference]:
    good, bad, game = both.good, both.bad, both.game
    value = both.planner.valuation.value
    steps = [
        (value(bad.table.boards[step.seat]) - value(good.table.boards[step.seat]), step.seat, worse, better)
        for step, worse, better in zip(game.steps, bad.table.chosen, good.table.chosen, strict=False)
        if step.seat != both.seat and step.role != Role.ASIDE and worse != better
    ]
    if not steps:
        return
    _, rival, worse, better = max(steps)
    group, other = LETTERS[worse], LETTERS[better]
    (cells, points), (few_cells, few_points) = ((b.cells(rival), b.points(rival)) for b in (bad, good))
    fault = bad.says("rival scores", panel=group, cells=cells, points=points)
    merit = good.says("rival scores less", panel=other, cells=few_cells, points=few_points)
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
    elif cells <= few_cells or points < few_points:
        earned, fewer = (len(each.bonuses(rival)) for each in (bad, good))
        if points <= few_points and earned > fewer:
            fault, merit = bad.says("rival earns", panel=group), good.says("rival earns less", panel=other)
        elif points <= few_points and cells <= few_cells:
            fault, merit = bad.says("rival suited", panel=group), good.says("rival less suited", panel=other)
    share = both.given / both.whole
    if (
        game.held
    ):  # A figure's place bears on it only through the second group, so any plainer cause goes first.
        share = min(share, MAIN_SHARE + 0.01)
    yield Difference("left to a rival", share, [fault], [merit], (group,))
