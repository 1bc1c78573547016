"""Why the dice are worth keeping, or rolling again."""

from collections.abc import Iterator

from boardgames.engine.review import Finding, finding
from boardgames.games.pletrix.ai import gaps
from boardgames.games.pletrix.ai.reasons.comparison import DECISIVE, Comparison, Difference
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet import Bonus


def reroll(both: Comparison) -> Iterator[Difference]:
    good, bad = both.good, both.bad
    if bad.move.verb == Verb.REROLL:
        fault = bad.says("dice good enough", cells=good.cells(), points=good.points())
        yield Difference("roll", DECISIVE, [fault], [good.says("keeps the re-roll")])
    elif poor := _what_is_poor(both):
        error = [finding("and an error")] if bad.board.errors > both.now.errors else []
        merit = good.says("new roll", count=both.game.board.saved(Bonus.REROLL))
        yield Difference("roll", DECISIVE, [poor, *error], [merit])


def _what_is_poor(both: Comparison) -> Finding | None:
    game, bad = both.game, both.bad
    if bad.table.over and both.planner.rest.verdict(bad.table, both.seat) < 0:
        own, rival = bad.standings()
        return bad.says("losing roll", own=own, rival=rival)
    fitting = [
        sum(map(int.bit_count, game.group(panel.index)))
        for panel, filled in zip(game.sheet.panels, game.board.filled, strict=True)
        if gaps.all_fit(panel, filled, game.group(panel.index))
    ]
    cells = sum(sorted(fitting)[-2:])
    if len(fitting) >= 2 and cells < 2 * both.planner.valuation.rules.group_cells:
        return bad.says("small groups", cells=cells)
    if len(fitting) < 2:
        return bad.says("few groups fit", count=len(fitting))
    theirs = max((bad.points(seat) for seat in range(game.seats) if seat != both.seat), default=0)
    if theirs > bad.points():
        return bad.says("roll suits a rival", points=theirs, instead=bad.points())
    return bad.says("middling roll") if game.board.saved(Bonus.REROLL) > 1 else None
