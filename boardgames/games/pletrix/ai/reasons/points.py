"""Differences in the points that are scored in this round, or that are brought within reach."""

from collections.abc import Iterator

from boardgames.games.pletrix.ai.goals import POINTS_A_CELL
from boardgames.games.pletrix.ai.reasons.comparison import Comparison, Difference, marked, spot, union
from boardgames.games.pletrix.engine.scoring import C_HALVES, C_ROWS, full_sections, panel_score
from boardgames.games.pletrix.engine.sheet import LETTERS, C, D, E, Panel

_AT_ONCE = {C: "circle at once", D: "stars at once", E: "section at once"}


def points_missed(both: Comparison) -> Iterator[Difference]:
    for panel in both.game.sheet.panels:
        yield from _scored(both, panel)
        if panel.index in (C, E) and not both.ended:
            yield from _brought_closer(both, panel)
    good, bad = both.good, both.bad
    yield from _scored_at_once(both)
    if both.ended and good.points() > bad.points():
        fault, merit = (
            bad.says("last points", points=bad.points()),
            good.says("more points", points=good.points()),
        )
        yield Difference("points", both.share(0.7 * both.own), [fault], [merit])


def _scored_at_once(both: Comparison) -> Iterator[Difference]:
    good, bad, now = both.good, both.bad, sum(both.game.board.scores())
    scored, instead = (sum(each.at_once.scores()) - now for each in (good, bad))
    # In one of the panels that pay by the cell, a larger figure says only which is drawn first.
    is_order = good.move.panel == bad.move.panel and good.move.panel in POINTS_A_CELL
    if (
        good.move.cells
        and bad.move.cells
        and scored > instead
        and good.points() > bad.points()
        and not is_order
    ):
        panel = both.game.sheet.panels[good.move.panel]
        worst = bad.board.filled[panel.index]
        is_missed = panel_score(panel, worst | good.move.cells) > panel_score(panel, worst)
        if is_missed and good.points(panel=panel.index) > bad.points(panel=panel.index):
            fault = bad.says("scores little", points=instead, panel=LETTERS[bad.move.panel])
            merit = good.says(
                _AT_ONCE.get(panel.index, "scores at once"), points=scored, spot=spot(panel, good.move.cells)
            )
            share = both.share(min(scored - instead, 0.8 * both.own))
            yield Difference("points", share, [fault], [merit], marked((panel.index, good.move.cells)), True)


def _scored(both: Comparison, panel: Panel) -> Iterator[Difference]:
    index, good, bad = panel.index, both.good, both.bad
    best, worst = good.board.filled[index], bad.board.filled[index]
    scored, instead, missed = good.points(panel=index), bad.points(panel=index), best & ~worst
    if best == panel.cells != worst:
        fault = bad.says("panel not completed", panel=panel.letter, cells=missed.bit_count())
        merit = good.says("completes", panel=panel.letter, points=scored)
    elif scored <= instead or index in POINTS_A_CELL:
        return
    elif index == D:
        cell, value = max((star for star in panel.stars if star[0] & missed), key=lambda star: star[1])
        missed &= union(cell for cell, _ in panel.stars)
        fault = bad.says("star missed", points=value, spot=spot(panel, cell))
        merit = good.says("stars", points=scored, instead=instead)
    elif index == C:
        parts = [part for part in C_ROWS + C_HALVES if not part & ~best and part & missed]
        missed &= (part := min(parts, key=lambda part: (part & missed).bit_count()))
        kind = "row missed" if part in C_ROWS else "half missed"
        fault = bad.says(kind, cells=missed.bit_count(), spot=spot(panel, missed))
        merit = good.says("circles", points=scored, instead=instead)
    else:
        missed &= panel.sections[full_sections(panel, worst)].cells
        fault = bad.says("section missed", cells=missed.bit_count(), spot=spot(panel, missed))
        merit = good.says("sections", points=scored, instead=instead)
    # Points that are only put off are no loss, so it is the panel's value that counts.
    points = min(scored - instead + 2, both.panel_gap(panel, 0.6), 1.2 * both.own) * 0.95
    if good.points() <= bad.points():  # The other move scores as much elsewhere.
        points /= 2
    yield Difference("points", both.share(points), [fault], [merit], marked((index, missed)))


def _brought_closer(both: Comparison, panel: Panel) -> Iterator[Difference]:
    """The lowest open row of C, or the first open section of E."""
    index, good, bad = panel.index, both.good, both.bad
    best, worst = good.after_group.filled[index], bad.after_group.filled[index]
    parts = C_ROWS[::-1] if index == C else [section.cells for section in panel.sections]
    part = next((part for part in parts if part & ~worst), 0)
    few, many = (part & ~best).bit_count(), (part & ~worst).bit_count()
    if 0 < few < many and part & good.placed(index) and good.points(panel=index) == bad.points(panel=index):
        fault = bad.says("low row left" if index == C else "left section left", cells=many)
        merit = good.says("low row closer" if index == C else "left section closer", cells=few)
        share = both.share(0.6 * min(both.panel_gap(panel, 0.6), both.own))
        yield Difference("points", share, [fault], [merit], marked((index, part & ~worst)))
