"""Reviews a game roll by roll.

A move is first valued from the table as it stood. The searches of the next few rounds then show what the
position after it was worth, once the luck of their rolls is taken out, and the loss is corrected by that.
Otherwise a saved bonus that is left unused in five rounds would count as five mistakes. The best move never
gets a loss.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from math import inf
from typing import NamedTuple

from boardgames.engine.review import MoveReview, Verdict
from boardgames.games.pletrix.ai.compact_board import compact
from boardgames.games.pletrix.ai.judgement import Judge, chances
from boardgames.games.pletrix.ai.luck import roll_luck
from boardgames.games.pletrix.ai.planner import Planner, margin
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.games.pletrix.engine.rules import Game

ROLLS_AHEAD = 4
MOST_CORRECTION = 1.5  # A loss may fall to nothing, but grow only by this factor.
# The outlook moves by luck and losses. What they leave unexplained is let in over about so many decisions for
# each group that is still to be drawn.
_CATCHING_UP = 2.5


@dataclass(frozen=True)
class _Roll:
    """A roll, and the moves that were made with it."""

    index: int
    planner: Planner
    luck: list[float]  # What it adds to each seat's total.
    judges: dict[int, Judge | None]  # By index. None where there was no choice.
    totals: Sequence[float]  # Expected after its last move.


class _Hindsight(NamedTuple):
    loss: float
    totals: Sequence[float]  # Expected after the move.


class Reviewer:
    def __init__(self, searcher: Searcher, states: Sequence[Game], moves: Sequence[str]) -> None:
        self._searcher, self._states, self._moves = searcher, states, [parse_move(move) for move in moves]
        self._expected: Sequence[float] = ()  # Each seat's final total, as the chart has it.

    def entries(self) -> Iterator[MoveReview]:
        indexes = [index for index, game in enumerate(self._states[:-1]) if game.to_move is None]
        spans = list(pairwise([*indexes, len(self._moves)]))
        for index, end in spans[:1]:  # The first verdicts are wanted at once.
            planner = self._searcher.planner(self._states[index + 1], inf)
            yield self._roll(index, planner, roll_luck(planner, self._states[index + 1]))
            yield from (self._move(each, self._judge(each), planner) for each in range(index + 1, end))
        rolls: deque[_Roll] = deque()
        searched = (self._searched(*span) for span in spans[1:])
        while True:
            rolls.extend(islice(searched, ROLLS_AHEAD + 1 - len(rolls)))
            if not rolls:
                return
            hindsight, roll = _looking_back(rolls), rolls.popleft()
            yield self._roll(roll.index, roll.planner, roll.luck)
            for index, judge in roll.judges.items():
                yield self._move(index, judge, roll.planner, hindsight.get(index))

    def _searched(self, index: int, end: int) -> _Roll:
        game, last = self._states[index + 1], self._states[end]
        planner = self._searcher.planner(game, inf)
        luck, judges = roll_luck(planner, game), {each: self._judge(each) for each in range(index + 1, end)}
        totals: Sequence[float] = planner.forecaster.totals(tuple(map(compact, last.boards)), last.round)
        if last.over:
            totals = last.result().totals
        elif last.to_move is not None:  # The game stands in mid-round.
            totals = next((judge.followed.totals for judge in reversed(judges.values()) if judge), totals)
        return _Roll(index, planner, luck, judges, totals)

    def _judge(self, index: int) -> Judge | None:
        game = self._states[index]
        has_choice = len(list(islice(game.moves(), 2))) > 1
        return Judge(self._searcher.planner(game), game, self._moves[index]) if has_choice else None

    def _roll(self, index: int, planner: Planner, luck: Sequence[float]) -> MoveReview:
        game = self._states[index + 1]
        before = self._expected or planner.forecaster.totals(planner.table.boards, game.round)
        self._expected = [total + gain for total, gain in zip(before, luck, strict=True)]
        return self._entry(index, planner, None, _changes(before, self._expected), (0.0,) * game.seats)

    def _move(
        self, index: int, judge: Judge | None, planner: Planner, known: _Hindsight | None = None
    ) -> MoveReview:
        before, nothing = self._expected, (0.0,) * len(self._expected)
        if judge is None:
            return self._entry(index, planner, None, nothing, nothing)
        loss, totals = known or (judge.gap, judge.followed.totals)
        verdict, seat = judge.verdict(loss, before), judge.planner.seat
        after = _with(before, seat, -verdict.loss)
        gifts = tuple(gift * (n != seat) for n, gift in enumerate(_changes(before, after)))
        share = 1 / (2 + _CATCHING_UP * judge.planner.groups_left)
        self._expected = [ours + share * (theirs - ours) for ours, theirs in zip(after, totals, strict=True)]
        return self._entry(index, judge.planner, verdict, nothing, gifts)

    def _entry(
        self,
        index: int,
        planner: Planner,
        verdict: Verdict | None,
        luck: tuple[float, ...],
        gifts: tuple[float, ...],
    ) -> MoveReview:
        after, totals = self._states[index + 1], self._expected
        odds = chances(totals, planner.groups_left, planner.forecaster.unit)
        if outcome := after.outcome():
            totals = after.result().totals
            odds = tuple((seat in outcome.winners) / len(outcome.winners) for seat in range(len(odds)))
        outlook = tuple(float(margin(totals, seat)) for seat in range(after.seats))
        return MoveReview(index, self._states[index].to_move, verdict, luck, gifts, outlook, odds)


def _changes(before: Sequence[float], after: Sequence[float]) -> tuple[float, ...]:
    """In each seat's margin, from one set of totals to another."""
    return tuple(margin(after, seat) - margin(before, seat) for seat in range(len(before)))


def _with(totals: Sequence[float], seat: int, points: float) -> list[float]:
    return [total + points * (n == seat) for n, total in enumerate(totals)]


def _looking_back(rolls: Sequence[_Roll]) -> dict[int, _Hindsight]:
    """Works back from the latest forecast, adding each loss and taking away each roll's luck."""
    totals, found = rolls[-1].totals, {}
    for roll in reversed(rolls):
        for index, judge in reversed(roll.judges.items()):
            if judge:
                seat, loss = judge.planner.seat, judge.gap
                if loss > 0 and not judge.is_exact:
                    surprise = margin(totals, seat) - margin(judge.followed.totals, seat)
                    loss = min(max(loss - surprise, 0.0), MOST_CORRECTION * loss)
                found[index] = _Hindsight(loss, totals)
                totals = _with(totals, seat, max(loss, 0.0))
        totals = [total - luck for total, luck in zip(totals, roll.luck, strict=True)]
    return found
