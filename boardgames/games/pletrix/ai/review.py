"""Reviews a game roll by roll. The chart shows what the judge expects, so it agrees with the candidates."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import inf

from boardgames.engine.review import MoveReview, Verdict
from boardgames.games.pletrix.ai.forecast import NO_SPREAD, Forecast
from boardgames.games.pletrix.ai.luck import roll_luck
from boardgames.games.pletrix.ai.planner import Planner, margin
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.ai.verdicts import judged
from boardgames.games.pletrix.engine.rules import Game


class Reviewer:
    def __init__(self, searcher: Searcher, states: Sequence[Game], moves: Sequence[str]) -> None:
        self._searcher, self._states, self._moves = searcher, states, moves
        self._expected: Sequence[float] = ()  # Each seat's final total, as the chart has it.
        self._spread = NO_SPREAD

    def entries(self) -> Iterator[MoveReview]:
        rolls = [index for index, game in enumerate(self._states[:-1]) if game.to_move is None]
        for roll, end in pairwise([*rolls, len(self._moves)]):
            planner = self._searcher.planner(self._states[roll + 1], inf)
            yield self._roll(roll, planner)
            yield from (self._move(index) for index in range(roll + 1, end))

    def _roll(self, index: int, planner: Planner) -> MoveReview:
        game = self._states[index + 1]
        totals, self._spread, _ = planner.forecaster.forecast(planner.table.boards, game.round)
        before = self._expected or totals
        self._expected = [total + gain for total, gain in zip(before, roll_luck(planner, game), strict=True)]
        return self._entry(index, None, _changes(before, self._expected), (0.0,) * game.seats)

    def _move(self, index: int) -> MoveReview:
        game = self._states[index]
        nothing = (0.0,) * game.seats
        if len(list(islice(game.moves(), 2))) < 2:
            return self._entry(index, None, nothing, nothing)
        judge, verdict = judged(self._searcher, game, self._moves[index])
        seat, (self._expected, self._spread, _) = judge.planner.seat, judge.followed.forecast
        before = [total + verdict.loss * (n == seat) for n, total in enumerate(self._expected)]
        gifts = tuple(gift * (n != seat) for n, gift in enumerate(_changes(before, self._expected)))
        return self._entry(index, verdict, nothing, gifts)

    def _entry(
        self,
        index: int,
        verdict: Verdict | None,
        luck: tuple[float, ...],
        gifts: tuple[float, ...],
    ) -> MoveReview:
        after, totals = self._states[index + 1], self._expected
        odds = Forecast(tuple(totals), self._spread).chances()
        if outcome := after.outcome():
            totals = after.result().totals
            odds = tuple((seat in outcome.winners) / len(outcome.winners) for seat in range(len(odds)))
        outlook = tuple(float(margin(totals, seat)) for seat in range(after.seats))
        return MoveReview(index, self._states[index].to_move, verdict, luck, gifts, outlook, odds)


def _changes(before: Sequence[float], after: Sequence[float]) -> tuple[float, ...]:
    """In each seat's margin, from one set of totals to another."""
    return tuple(margin(after, seat) - margin(before, seat) for seat in range(len(before)))
