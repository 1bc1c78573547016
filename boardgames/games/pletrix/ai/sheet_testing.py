"""Tests a sheet by playing it alone. It loads no NumPy, so the window can import it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from boardgames.ai.requests import Request
from boardgames.engine.codes import code_from_seed
from boardgames.games.pletrix.ai.rule_based import Greedy
from boardgames.games.pletrix.engine.difficulty import Difficulty, difficulty_of, most_points
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.placement import positions
from boardgames.games.pletrix.engine.rules import PANELS_TO_END, new_game
from boardgames.games.pletrix.engine.sheet import SINGLES_OWED, Panel, Sheet

# Games are begun until this many rounds are played, so a large sheet takes fewer games, not much longer.
ROUNDS = 800
_MOST_DEAD_ENDS = 100_000
_MOSTLY = 0.7  # Of the games.


class SoloResult(NamedTuple):
    total: int
    rounds: int
    finished: tuple[bool, ...]  # By panel.


@dataclass(frozen=True)
class SheetTestReport:
    """As far as it has come."""

    rounds: int = 0
    games: tuple[SoloResult, ...] = ()
    impossible: tuple[int, ...] = ()  # The panels that no luck would finish.

    def difficulty(self, sheet: Sheet) -> Difficulty:
        """A short sheet can end with points left over, so it is easy too if panels mostly end its games."""
        if fmean(sum(game.finished) >= PANELS_TO_END for game in self.games) >= _MOSTLY:
            return Difficulty.EASY
        return difficulty_of(fmean(game.total for game in self.games) / most_points(sheet))


@dataclass(frozen=True)
class SheetTestRequest(Request[SheetTestReport]):
    """The greedy player plays, since difficulty is defined by it. A sheet always gets the same rolls."""

    sheet: Sheet
    rounds: int = ROUNDS

    def answers(self) -> Iterator[SheetTestReport]:
        report, player = SheetTestReport(), Greedy()
        while report.rounds < self.rounds:
            game, code = new_game(self.sheet, 1), code_from_seed("trial", len(report.games))
            while not game.over:
                if game.faces:
                    game = game.play(player.move(game))
                    continue
                report = replace(report, rounds=report.rounds + (not game.rerolls))
                yield report
                game = game.apply(game.chance_move(code))
            board = game.boards[0]
            finished = tuple(board.is_complete(panel.index) for panel in self.sheet.panels)
            report = replace(
                report, games=(*report.games, SoloResult(sum(board.scores()), game.round, finished))
            )
        for panel in self.sheet.panels:
            if not any(each.finished[panel.index] for each in report.games) and cannot_be_covered(
                self.sheet, panel
            ):
                report = replace(report, impossible=(*report.impossible, panel.index))
            yield report


def cannot_be_covered(sheet: Sheet, panel: Panel) -> bool:
    """True only when it is certain. It grants all the sheet's single cells, and figures in any number."""
    figures = [face for die in panel.dice for face in die]
    figures += [figure.cells for each in sheet.panels for figure in each.highlights]
    by_first_cell = defaultdict(list)
    for figure in set(map(shape, figures)):
        for mask in positions(panel.cells, figure):
            by_first_cell[mask & -mask].append(mask)
    dead_ends: dict[int, int] = {}  # The empty cells, and the most single cells that weren't enough for them.

    def may_cover(empty: int, singles: int) -> bool:
        if not empty or len(dead_ends) >= _MOST_DEAD_ENDS:
            return True
        if dead_ends.get(empty, -1) >= singles:
            return False
        first = empty & -empty
        if any(may_cover(empty ^ mask, singles) for mask in by_first_cell[first] if mask & empty == mask):
            return True
        if singles and may_cover(empty ^ first, singles - 1):
            return True
        dead_ends[empty] = singles
        return False

    return not may_cover(
        panel.cells, sum(owed * sheet.bonus_count(each) for each, owed in SINGLES_OWED.items())
    )
