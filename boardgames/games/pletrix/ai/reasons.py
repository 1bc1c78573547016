"""Why one move is worse than another.

Each move is followed by the best play to the end of the round. The two tables that result supply the facts of
each possible cause, and the search's values say how much of the gap lies in that panel, bonus or rival.
"""

from collections.abc import Iterable, Iterator
from functools import reduce

from boardgames.ai.grading import Cause
from boardgames.engine.review import Finding, Reason, finding
from boardgames.games.pletrix.ai import gaps
from boardgames.games.pletrix.ai.goals import POINTS_A_CELL
from boardgames.games.pletrix.ai.horizon import end_is_called
from boardgames.games.pletrix.ai.planner import Line, Planner
from boardgames.games.pletrix.engine.board import gains
from boardgames.games.pletrix.engine.cells import cell_names
from boardgames.games.pletrix.engine.moves import PLACING, Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import C_HALVES, C_ROWS, full_sections, panel_score
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus, C, D, Panel

_USES = {Verb.DOUBLE: Bonus.DOUBLE, Verb.COPY: Bonus.COPY, Verb.SPEND: None}


class Comparison:
    """A cause's points are its share of the gap, from 0 to about 1."""

    def __init__(self, game: Game, planner: Planner, good: Line, bad: Line) -> None:
        self._game, self._planner = game, planner
        self._good, self._bad, self._move, seat = good, bad, bad.moves[0], planner.seat
        # The mover's sheet at the end of the round, and at the end of the group.
        self._best, self._worst = good.table.boards[seat], bad.table.boards[seat]
        self._drawn_well, self._drawn_badly = (
            reduce(Game.play, line.moves, game).boards[seat] for line in (good, bad)
        )
        self._ended = good.table.over and bad.table.over
        self._ahead = [self._worth(good, n) - self._worth(bad, n) for n in range(game.seats)]
        self._gifts = {n: -ahead for n, ahead in enumerate(self._ahead) if n != seat}
        self._own = max(self._ahead[seat], 0.0)
        self._whole = max(self._own + max([0.0, *self._gifts.values()]), 0.1)

    def causes(self) -> Iterator[Cause]:
        if Verb.REROLL in (self._move.verb, self._good.moves[0].verb):
            yield self._rolls()
            return
        yield from self._ending()
        yield from self._errors()
        yield from self._bonuses()
        yield from self._left_to_rivals()
        for panel in self._game.sheet.panels:
            yield from self._points(panel)
            yield from self._shape(panel)
        yield from self._fewer_cells()
        yield from self._other_panel()

    def _rolls(self) -> Cause:
        if self._move.verb == Verb.REROLL:
            return self._whole_cause("roll", finding("dice good enough"))
        return self._whole_cause("roll", finding("dice poor"))

    def _ending(self) -> Iterator[Cause]:
        good, bad, seat = self._good.table, self._bad.table, self._planner.seat
        wins, loses = (self._planner.rest.verdict(table, seat) for table in (good, bad))
        if good.over and not bad.over and wins > 0:
            found = finding("end passed up")
        elif bad.over and not good.over and loses < 0:
            found = finding("ends behind")
        elif bad.over and not good.over:
            found = finding("ends early")
        elif end_is_called(bad.boards) and not end_is_called(good.boards):
            found = finding("third error")
        else:
            return
        yield self._whole_cause("ending", found)

    def _errors(self) -> Iterator[Cause]:
        if self._ended or self._worst.errors <= self._best.errors:
            return
        prices = self._planner.valuation.error_prices
        if self._drawn_badly.errors > self._drawn_well.errors:
            found = finding("error now")
        else:
            found = finding("error later")
        # The figure that stays undrawn is part of what the error costs.
        yield self._cause("error", prices[self._worst.errors] - prices[self._best.errors] + 3, [found])

    def _bonuses(self) -> Iterator[Cause]:
        valuation = self._planner.valuation
        if self._move.verb == Verb.SKIP:
            yield self._whole_cause("bonus", finding("free cells skipped"))
        kept = valuation.saved_share * (
            valuation.saved_worth(self._best) - valuation.saved_worth(self._worst)
        )
        yield from self._bonuses_missed(kept)
        good = [move.verb for move in self._good.moves]
        for verb, bonus in _USES.items():
            if self._move.verb == verb and self._uses_behind(verb) < 0:
                found = finding("bonus spent", bonus=_spelled(bonus))
                yield self._cause("bonus spent", max(kept, 0.8 * self._own * (good == [Verb.DONE])), [found])
            elif (
                good[0] == verb != self._move.verb
                and self._uses_behind(verb) > 0
                and self._cells_behind() > 0
            ):
                found = finding("bonus unused", bonus=_spelled(bonus))
                yield self._cause("bonus unused", 0.9 * self._own, [found])

    def _bonuses_missed(self, kept: float) -> Iterator[Cause]:
        earned = gains(self._game.board, self._drawn_well)
        missed = [gain for gain in earned if gain.cells & ~self._worst.filled[gain.panel]]
        cells = self._cells_behind()
        used = {bonus for verb, bonus in _USES.items() if self._uses_behind(verb) > 0}
        used |= {Bonus.ONE, Bonus.TWO} if self._uses_behind(Verb.FILL) > 0 else set()
        for gain in missed:
            named = [gain]
            singles = {Bonus.ONE: 1, Bonus.TWO: 2}.get(gain.bonus or Bonus.COPY, 0)
            # A bonus that is left on the sheet may still be earned later.
            points = 0.7 * (singles * self._planner.valuation.prices.single or max(kept, 2.0))
            found = finding("bonus missed", bonus=_spelled(gain.bonus))
            if gain.bonus == Bonus.TWO:
                found = finding("two singles missed")
            if cells >= 2 and gain.bonus in used:
                points = max(points, min(0.85 * self._own, 1.7 * cells))
                if len(missed) > 1:
                    named = missed
                    found = finding("bonuses missed", bonuses=len(missed), count=cells)
            if singles and gain.cells & self._good.moves[0].cells and cells > 0:
                points = 1.4 * self._own  # Whatever the single cells go on to score begins here.
            yield self._cause("bonus", points, [found], *((each.panel, each.cells) for each in named))

    def _points(self, panel: Panel) -> Iterator[Cause]:
        index = panel.index
        good, bad = self._best.filled[index], self._worst.filled[index]
        points, missed = panel_score(panel, good) - panel_score(panel, bad), good & ~bad
        if good == panel.cells != bad:
            found = finding("panel not completed", panel=panel.letter)
        elif points <= 0 or index in POINTS_A_CELL:
            return
        elif index == D:
            missed &= sum(cell for cell, _ in panel.stars)
            found = finding("stars missed", points=points)
        elif index == C:
            missed &= _union(part for part in C_ROWS + C_HALVES if not part & ~good)
            found = finding("circles missed", points=points)
        else:
            missed &= _union(section.cells for section in panel.sections[: full_sections(panel, good)])
            found = finding("sections missed", points=points)
        # Points that are only put off are no loss, so it is the panel's value that counts.
        yield self._cause(
            "points", min(points + 2, self._net_gap(panel, 0.6)) * 0.95, [found], (index, missed)
        )

    def _shape(self, panel: Panel) -> Iterator[Cause]:
        index, game = panel.index, self._game
        now, good, bad = (board.filled[index] for board in (game.board, self._best, self._worst))
        if self._drawn_badly.filled[index] == now or self._ended:
            return
        points = self._net_gap(panel, 1.2)
        roofed = gaps.under_roof(panel, bad) & ~gaps.under_roof(panel, now)
        if roofed.bit_count() > (gaps.under_roof(panel, good) & ~gaps.under_roof(panel, now)).bit_count():
            found = finding("roof later")
            if self._placed_in(index) and roofed & gaps.under_roof(panel, now | self._move.cells):
                found = finding("roof now")
            yield self._cause("roof", points * 1.1, [found], (index, roofed))
        new = [hole for hole in gaps.holes(panel, bad) if hole not in gaps.holes(panel, now)]
        if new and len(gaps.holes(panel, bad)) > len(gaps.holes(panel, good)):
            yield self._hole(panel, min(new, key=lambda hole: len(gaps.fitting(panel, hole))), new, points)
        fit, could = (gaps.faces_that_fit(panel, filled) for filled in (bad, good))
        if fit < could and bad != panel.cells:
            found = finding(
                "fewer figures fit", fit=fit, faces=len(gaps.faces(panel)), panel=panel.letter, could=could
            )
            yield self._cause(
                "error risked",
                points * (0.85 if 2 * fit <= could else 0.55),
                [found],
                (index, panel.cells & ~bad),
            )
        if good != now and gaps.outline(panel, bad) > gaps.outline(panel, good):
            narrow = gaps.dead_ends(panel, bad) & ~gaps.dead_ends(panel, now)
            found = finding("ragged", panel=panel.letter)
            yield self._cause("ragged", points * 0.7, [found], (index, narrow))

    def _hole(self, panel: Panel, hole: int, new: list[int], points: float) -> Cause:
        fitting, now = gaps.fitting(panel, hole), self._game.board.filled[panel.index]
        if self._placed_in(panel.index) and hole in gaps.holes(panel, now | self._move.cells):
            first = finding("hole now", panel=panel.letter)
        else:
            first = finding("hole later", panel=panel.letter)
        if not fitting:
            second = finding("nothing fits")
        elif hole.bit_count() == 1:
            second = finding("only a single fits")
        else:
            second = finding("few figures fit", fit=len(fitting), faces=len(gaps.faces(panel)))
        alike = sum(each for each in new if each.bit_count() == hole.bit_count() == 1) | hole
        return self._cause("hole", points, [first, second], (panel.index, alike))

    def _fewer_cells(self) -> Iterator[Cause]:
        if (cells := self._cells_behind()) < 2:
            return
        found = finding("fewer cells", count=cells)
        for verb, bonus in _USES.items():
            if self._move.verb in PLACING and self._uses_behind(verb) > 0:
                found = finding("no place for a bonus", bonus=_spelled(bonus), count=cells)
        yield self._cause("fewer cells", min(0.8 * self._own, 1.5 * cells), [found])

    def _other_panel(self) -> Iterator[Cause]:
        """The two moves put their cells into different panels, and the search likes one panel better."""
        better = self._good.moves[0]
        if better.panel == self._move.panel or not {better.verb, self._move.verb} <= {*PLACING, Verb.TAKE}:
            return
        good, bad = (self._game.sheet.panels[move.panel] for move in (better, self._move))
        if (gained := self._net_gap(good, 0)) > (lost := -self._net_gap(bad, 0)) >= 0:
            found = finding("other panel", panel=bad.letter, other=good.letter)
            points = min(gained - lost, 0.65 * self._own)  # Any more definite cause goes first.
            yield self._cause("other panel", points, [found], (good.index, better.cells))

    def _left_to_rivals(self) -> Iterator[Cause]:
        rival = max(self._gifts, key=self._gifts.__getitem__, default=None)
        steps = [
            n for n, step in enumerate(self._game.steps) if step.seat == rival and step.role != Role.ASIDE
        ]
        if rival is None or len(self._bad.table.chosen) <= steps[0]:
            return
        group, good, bad = (
            self._bad.table.chosen[steps[0]],
            *(line.table.boards[rival] for line in (self._good, self._bad)),
        )
        panel, now = self._game.sheet.panels[group], self._game.boards[rival]
        points = sum(map(panel_score, self._game.sheet.panels, bad.filled)) - sum(now.scores())
        cells = sum(map(int.bit_count, bad.filled)) - sum(map(int.bit_count, now.filled))
        if good.errors > bad.errors:
            found = finding("rival spared an error", panel=panel.letter)
        elif bad.filled[group] == panel.cells != now.filled[group]:
            found = finding("rival completes", panel=panel.letter)
        elif points >= 10:
            found = finding("rival scores", panel=panel.letter, points=points)
        else:
            found = finding("rival suited", panel=panel.letter)
        if cells:
            share = max(self._gifts[rival], 0) / self._whole
            yield Cause(share, Reason("left to a rival", (found,), (panel.letter,)))

    def _worth(self, line: Line, seat: int) -> float:
        board = line.table.boards[seat]
        return self._planner.rest.rank(board)[0] if self._ended else self._planner.valuation.value(board)

    def _net_gap(self, panel: Panel, cell_worth: float) -> float:
        """How much more the panel is worth after the better move, apart from having more cells filled."""
        good, bad = self._best.filled[panel.index], self._worst.filled[panel.index]
        if self._ended:
            return panel_score(panel, good) - panel_score(panel, bad)
        values = self._planner.valuation.panels[panel.index]
        return values.worth(good) - values.worth(bad) - cell_worth * (good.bit_count() - bad.bit_count())

    def _uses_behind(self, verb: Verb) -> int:
        """How many more moves of this kind the better line has."""
        good, bad = (sum(move.verb == verb for move in line.moves) for line in (self._good, self._bad))
        return good - bad

    def _cells_behind(self) -> int:
        return sum(map(int.bit_count, self._best.filled)) - sum(map(int.bit_count, self._worst.filled))

    def _placed_in(self, panel: int) -> bool:
        return self._move.verb in PLACING and self._move.panel == panel

    def _cause(
        self, name: str, points: float, findings: Iterable[Finding], *places: tuple[int, int]
    ) -> Cause:
        """On the mover's own sheet. Beyond what that sheet loses in all, more points only break ties."""
        share = (min(points, self._own) + 0.02 * max(points - self._own, 0)) / self._whole
        by_panel = {
            letter: _union(cells for n, cells in places if LETTERS[n] == letter) for letter in LETTERS
        }
        marks = tuple(" ".join([letter, *cell_names(cells)]) for letter, cells in by_panel.items() if cells)
        return Cause(share, Reason(name, tuple(findings), marks))

    def _whole_cause(self, name: str, found: Finding) -> Cause:
        return Cause(2.0, Reason(name, (found,)))


def _spelled(bonus: Bonus | None) -> str:
    return bonus.name.lower() if bonus else "figure"


def _union(masks: Iterable[int]) -> int:
    return reduce(int.__or__, masks, 0)
