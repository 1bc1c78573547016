"""Describes a table between two rounds to the forecast's networks. Points are on Orbit's scale."""

from collections.abc import Sequence
from math import inf, sqrt, tanh
from typing import NamedTuple

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import CompactBoard
from boardgames.games.pletrix.ai.goals import most_points
from boardgames.games.pletrix.ai.horizon import end_is_called, groups_until_end
from boardgames.games.pletrix.ai.network import HORIZONS
from boardgames.games.pletrix.ai.valuation import Valuation
from boardgames.games.pletrix.engine.rules import PANELS_TO_END
from boardgames.games.pletrix.engine.sheet import LETTERS, Sheet

# A seat is described by each of its panels, and by a row for the rest. A panel's inputs start with its
# prospects. The row starts with the score and the points lacking, which aren't inputs.
PANEL_INPUTS, ROW_SIZE = 56, 64
ROW_SCORE, ROW_LACK, ROW_INPUTS = 0, 1, slice(2, None)

_ORBIT_MOST = 275
_WIDEST_LEAD = 100  # The network is shown no wider one that comes of a head start.
_PUBLIC = slice(2, 15)  # The inputs that a rival's row is given too.
_TO_END, _TWO_ERRORS, _ONE_ERROR, _LIKELY = *range(_PUBLIC.start, _PUBLIC.start + 3), _PUBLIC.stop - 1
_MIDDLE = len(HORIZONS) + HORIZONS.index(4)  # The scenario of one single cell and four offers.
_NOBODY = [0.0] * _PUBLIC.stop


class PanelSummary(NamedTuple):
    inputs: Floats
    error: float  # In the sheet's own points.
    to_complete: float  # The empty cells. It is infinite if some are under a roof.
    sums: tuple[float, ...]  # What a row has the five panels' sum of.


def unit_of(sheet: Sheet) -> float:
    """What a point on Orbit amounts to on this sheet."""
    return max(sum(map(most_points, sheet.panels)) / _ORBIT_MOST, 0.2)


class PanelSummaries:
    """They depend on no horizon or budget, so they serve for a whole game."""

    def __init__(self, sheet: Sheet) -> None:
        self.unit, self.mosts = unit_of(sheet), list(map(most_points, sheet.panels))
        self.known: dict[tuple[int, int], PanelSummary] = {}
        self.constants = []
        for panel in sheet.panels:
            sizes = [face.bit_count() for die in panel.dice for face in die]
            letters = [letter == panel.letter for letter in LETTERS]
            self.constants.append([sum(sizes) / 48, min(sizes) / 2, *letters])

    def add(self, valuation: Valuation, index: int, filled: int) -> PanelSummary:
        facts, prospects, both_fit, harmless, error = valuation.panels[index].appraisal(filled)
        score, bonus_left, stake, empty, room, live, lone, edges, *to_earn = map(float, facts)
        singles, near_singles, clean_singles, dominoes, clean_dominoes, clean_figures, *points = to_earn
        unit, group = self.unit, valuation.rules.group_cells
        inputs = [
            *[each / unit for each in prospects],
            *(sqrt(max(self.mosts[index] - score, 0) / unit + 1) / 4, min(bonus_left, 30) / 10),
            *(sqrt(min(live / group, 9)) / 2, sqrt(min(empty / group, 9)) / 2, both_fit, harmless),
            *(min(empty - live, 6) / 3, not empty, min(empty, 8) / 4, empty > room, min(lone, 4) / 2),
            *(sqrt(min(edges, 100)) / 4, min(edges - 4 * sqrt(room), 40) / 10, sqrt(min(stake, 150)) / 4),
            *(sqrt(min(singles, 12)) / 2, sqrt(min(near_singles, 12)) / 2, min(error / unit, 6) / 2),
            *self.constants[index],
            *[min(count, 6) / 2 for count in (clean_singles, dominoes, clean_dominoes, clean_figures)],
            *[min(max(each, 0) / unit, 120) / 30 for each in points],
        ]
        unearned = valuation.rules.singles_in(index, filled)
        sums = (
            score / unit,
            inputs[_MIDDLE],
            live,
            both_fit,
            harmless,
            not empty,
            unearned,
            clean_singles,
            clean_dominoes,
        )
        self.known[index, filled] = PanelSummary(
            np.array(inputs), error, inf if empty > room else empty, sums
        )
        return self.known[index, filled]


class TableReader:
    def __init__(self, valuation: Valuation, summaries: PanelSummaries, head_start: Sequence[int]) -> None:
        self._valuation, self._summaries, self._head_start = valuation, summaries, head_start
        self._unit = summaries.unit
        self._boards: dict[CompactBoard, list[float]] = {}
        self._panels: dict[tuple[int, ...], list[PanelSummary]] = {}

    def panels(self, board: CompactBoard) -> list[PanelSummary]:
        if (found := self._panels.get(board.filled)) is None:
            known, add = self._summaries.known, self._summaries.add
            found = [known.get(key) or add(self._valuation, *key) for key in enumerate(board.filled)]
            self._panels[board.filled] = found
        return found

    def leader(self, boards: Sequence[CompactBoard], seat: int) -> int:
        """The seat's likeliest rival."""
        rivals = (n for n in range(len(boards)) if n != seat)
        return max(rivals, key=lambda n: self._as_rival(boards, n, seat)[_LIKELY])

    def row(self, boards: Sequence[CompactBoard], round_number: int, seat: int) -> list[float]:
        """Before this round's roll."""
        seats, called, own = len(boards), end_is_called(boards), self._board(boards[seat])
        rivals = [self._as_rival(boards, n, seat) for n in range(seats) if n != seat] or [_NOBODY]
        leader, highest = rivals[0], rivals[0][ROW_SCORE]
        to_end, two_errors, one_error = leader[_TO_END], leader[_TWO_ERRORS], leader[_ONE_ERROR]
        for other in rivals[1:]:
            leader = other if other[_LIKELY] > leader[_LIKELY] else leader
            highest, to_end = max(highest, other[ROW_SCORE]), min(to_end, other[_TO_END])
            two_errors, one_error = two_errors + other[_TWO_ERRORS], one_error + other[_ONE_ERROR]
        lead = (seats > 1) * (own[ROW_SCORE] - highest) / 50
        wait = (seat - round_number + 1) % seats
        left = sqrt(groups_until_end(seats, seat, round_number, 0))
        return [
            *own,
            *leader[_PUBLIC],
            *(seats == 1, seats == 2, seats / 4, wait == 0, wait == 1, wait / 3, lead, tanh(4 * lead)),
            (seats > 1) * tanh(2 * (own[_LIKELY] - leader[_LIKELY])),
            *(called, called * left, to_end, sqrt(one_error), sqrt(two_errors)),
            *(own[_TWO_ERRORS] * left, min(two_errors, 1) * left),
            *(self._valuation.rules.group_cells / 3, min(self._unit, 1.5)),
        ]

    def _as_rival(self, boards: Sequence[CompactBoard], rival: int, seat: int) -> list[float]:
        """The network knows no head start, so the rival's over the seat's is shown to it as points scored."""
        summary = self._board(boards[rival])
        if self._head_start[rival] == self._head_start[seat]:
            return summary
        lead = summary[ROW_SCORE] - self._board(boards[seat])[ROW_SCORE]
        with_head_start = lead + (self._head_start[rival] - self._head_start[seat]) / self._unit
        points, shown = min(max(with_head_start, -_WIDEST_LEAD), _WIDEST_LEAD) - lead, summary.copy()
        shown[ROW_SCORE] += points
        shown[_LIKELY] += points / 50
        return shown

    def _board(self, board: CompactBoard) -> list[float]:
        """The start of a row."""
        if (known := self._boards.get(board)) is not None:
            return known
        valuation, rules = self._valuation, self._valuation.rules
        _, _, to_complete, sums = zip(*self.panels(board), strict=True)
        score, likely, live, both_fit, harmless, complete, singles, clean, dominoes = map(
            sum, zip(*sums, strict=True)
        )
        lack = max(sum(self._summaries.mosts) / self._unit - score, 0)
        to_end = sum(sorted(to_complete)[:PANELS_TO_END])
        _, doubles, copies, rerolls, figures, errors = board
        sizes = [max(min(figure.bit_count(), 4), 2) for figure in figures]
        known = self._boards[board] = [
            *(score, lack, sqrt(min(to_end, 150) / rules.group_cells) / 2),
            *(errors >= 2, errors >= 1, errors >= 3, complete >= 1, complete >= 2),
            *(sqrt(lack) / 7, sqrt(min(live / rules.group_cells, 50)) / 2, both_fit / 2, harmless / 2),
            *(
                min(valuation.saved_worth(board), 50) / 10,
                min(likely / (lack + 5), 1.5),
                (score + likely) / 50,
            ),
            *(
                min(doubles, 5) / 2,
                min(copies, 5) / 2,
                min(rerolls, 4) / 2,
                doubles > 0,
                copies > 0,
                rerolls > 0,
            ),
            *(min(sizes.count(2), 5) / 2, min(sizes.count(3), 5) / 2, min(sizes.count(4), 5) / 2),
            *(2 in sizes, len(sizes) > 0, sqrt(min(singles, 36)) / 2),
            *[min(max(clean - fewer, 0), 1) for fewer in range(4)],
            *(min(dominoes, 4) / 2, min(dominoes + sizes.count(2), 1)),
        ]
        return known
