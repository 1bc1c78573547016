"""Differences in when the game ends, and in errors."""

from collections.abc import Iterator

from boardgames.engine.review import Finding, finding
from boardgames.games.pletrix.ai import gaps
from boardgames.games.pletrix.ai.goals import most_points
from boardgames.games.pletrix.ai.horizon import end_is_called
from boardgames.games.pletrix.ai.reasons.comparison import DECISIVE, Comparison, Difference
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import PANELS_TO_END
from boardgames.games.pletrix.engine.sheet import LETTERS

_UNDRAWN = 3  # Points. The figure that stays undrawn is part of what an error costs.
_MOST_TRIED = 3  # Figures. More take too long to try in every place.


def ending(both: Comparison) -> Iterator[Difference]:
    good, bad, seat, alone = both.good, both.bad, both.seat, both.game.seats == 1
    (own, rival), (worse_own, worse_rival) = good.standings(), bad.standings()
    wins, loses = (sign * both.planner.rest.verdict(b.table, seat) > 0 for sign, b in ((1, good), (-1, bad)))
    called, worse_called = (end_is_called(each.table.boards) for each in (good, bad))
    if good.table.over and not bad.table.over and wins:
        yield Difference("ending", DECISIVE, [bad.says("end passed up")], win(both))
        return
    if bad.table.over and not good.table.over and loses:
        fault, merit = (
            bad.says("ends behind", own=worse_own, rival=worse_rival),
            good.says("time to catch up"),
        )
    elif bad.table.over and not good.table.over:
        lacking = sum(map(most_points, both.game.sheet.panels)) - sum(both.game.board.scores()) - bad.points()
        fault, merit = bad.says("ends early", points=lacking), good.says("time to score")
    elif both.ended or alone or called == worse_called:
        return
    elif worse_called and worse_own < worse_rival:
        kind = "third error" if bad.board.errors == ERROR_BOXES else "rival's third error"
        fault, merit = bad.says(kind, own=worse_own, rival=worse_rival), good.says("time to catch up")
    elif called and own > rival:
        kind = "calls the end" if good.board.errors == ERROR_BOXES else "forces the end"
        fault, merit = bad.says("end put off"), good.says(kind, own=own, rival=rival)
    else:
        return
    yield Difference("ending", DECISIVE, [fault], [merit])


def win(both: Comparison) -> list[Finding]:
    """If the better move wins in this round: by what score, and how it ends the game."""
    good, (own, rival) = both.good, both.good.standings()
    if not good.table.over or both.planner.rest.verdict(good.table, both.seat) <= 0:
        return []
    found = [good.says("wins", own=own, rival=rival)]
    if both.planner.valuation.rules.complete(good.board) >= PANELS_TO_END:
        found.append(finding("by a third panel"))
    elif both.game.last_round is None and good.board.errors == ERROR_BOXES:
        found.append(finding("by a third error"))
    return found


def errors(both: Comparison) -> Iterator[Difference]:
    good, bad, chosen = both.good, both.bad, both.bad.table.chosen
    if both.ended or bad.board.errors <= good.board.errors:
        return
    steps = zip(both.game.steps, chosen, strict=False)
    last_group = [panel for step, panel in steps if step.seat == both.seat and step.role != Role.ASIDE][-1]
    if bad.after_group.errors > good.after_group.errors:
        panel = both.game.sheet.panels[chosen[len(both.game.chosen) - bool(both.game.held)]]
        rest, filled = bad.to_draw(panel.index), bad.at_once.filled[panel.index]
        is_forced = len(rest) <= _MOST_TRIED and not gaps.all_fit(panel, filled, rest)
        fault = bad.says("error now" if is_forced else "error in the line", panel=panel.letter)
    elif bad.board.errors > bad.after_group.errors:
        fault = bad.says("error later", panel=LETTERS[last_group])
    else:
        return
    merit = good.says("no error" if good.board.errors == both.now.errors else "one error fewer")
    prices = both.planner.valuation.error_prices
    points = prices[bad.board.errors] - prices[good.board.errors] + _UNDRAWN
    yield Difference("error", both.share(points), [fault], [merit], is_plain=fault.kind == "error now")
