"""Values the moves of one position. Hints and verdicts both come from here.

There is no clock, so the same position always gets the same values.
"""

from contextlib import suppress
from copy import copy
from functools import cache, partial, reduce
from math import hypot

from boardgames.ai.grading import MAIN_SHARE, Cause, Value, give_verdict
from boardgames.engine.game import IllegalMove
from boardgames.engine.review import Candidate, Verdict
from boardgames.games.pletrix.ai.luck import reroll_gains
from boardgames.games.pletrix.ai.planner import Effort, Line, Option, Planner
from boardgames.games.pletrix.ai.reasons.comparison import Difference
from boardgames.games.pletrix.ai.reasons.weighing import main_difference
from boardgames.games.pletrix.ai.scale import SCALE
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rules import Game

EFFORT = Effort(width=3, offer_width=1, options=1, shortlist=6, tries_saving=True)
THOROUGH_WIDTH = 4
# The networks learned from the same games, so they err together by about so many times their disagreement.
_SHARED_ERROR = 2.0


class Judge:
    def __init__(self, planner: Planner, game: Game, played: Move | None = None) -> None:
        """Without a move that was `played`, it judges the hint's."""
        self.planner, self._game = planner, game
        can_reroll = game.why_not(Move(Verb.REROLL)) is None
        gains, self._reroll_error = reroll_gains(planner, game) if can_reroll else ([], 0.0)
        self._options = planner.options(gains)
        self._hinted = self._options[0]
        self._lines = [option.line for option in self._options if not _rerolls(option)]
        self._follow(played)

    def about(self, move: Move) -> "Judge | None":
        """Of another move, sharing this search. None if the work runs out, as a new search might not."""
        other = copy(self)
        other._follow(move)
        return None if self.planner.valuation.hurried() else other

    def _follow(self, played: Move | None) -> None:
        self._by_move = self._ranked(played, [])
        self._best = self._by_move[self._hinted.line.moves[0]]
        if played and self._is_far(self._by_move[played]):
            # The quick search may have missed the point of the move.
            self._by_move = self._ranked(played, self.planner.thorough(THOROUGH_WIDTH).lines_after(played))
        self.followed = self._by_move[played] if played else self._best  # The best that can follow the move.
        self.gap = self._gap(self.followed)

    def runner_up(self) -> Move | None:
        """The hint's own plan in another order is one only if there is nothing else."""
        planner, game, best = self.planner, self._game, self._hinted.line.moves
        if not game.held:
            others = (option for move, option in self._by_move.items() if move != best[0])
            second = max(others, key=lambda option: option.points, default=None)
            return second.line.moves[0] if second else None
        if plan := next((plan for plan in planner.plans(game) if plan.moves[0] not in best), None):
            return plan.moves[0]
        moves = (move for move in game.moves() if move != best[0])
        return min(moves, key=lambda move: (move in best, -planner.placement_gain(move)), default=None)

    def is_settled(self, move: Move) -> bool:
        """Whether the move is listed with the figures that it gets when it is the one judged."""
        is_searched = move in (self._best.line.moves[0], self.followed.line.moves[0])
        return is_searched or not (self._game.held or self._is_far(self._by_move[move]))

    def candidate(self) -> Candidate:
        """The verdict's figures for the judged move, without the work of its reasons."""
        values = [self._value(self._best), self._value(self.followed)]
        return give_verdict(values[1].move, values, SCALE, list, self.planner.forecaster.unit).played

    def verdict(self) -> Verdict:
        values = list(map(self._value, self._by_move.values()))
        main = cache(self._main_difference)

        return give_verdict(
            str(self.followed.line.moves[0]),
            values,
            SCALE,
            lambda: [Cause(main().share * self.gap, main().reason)],
            self.planner.forecaster.unit,
            lambda: tuple(main().merit),
        )

    def _main_difference(self) -> Difference:
        between = partial(main_difference, self._game, self.planner, bad=self.followed.line)
        found, taken = between(self._best.line), max(self._by_move.values(), key=_points_without_a_reroll)
        if (
            _rerolls(self._best) and 2 * self._gap(taken) < self.gap > 0
        ):  # The group is more to blame than the roll.
            other = between(taken.line)
            share = other.share * (1 - self._gap(taken) / self.gap)
            return other._replace(share=share, merit=found.merit) if share >= MAIN_SHARE else found
        return found

    def _ranked(self, played: Move | None, more: list[Line]) -> dict[Move, Option]:
        """The best line after each first move. The hint's comes first."""
        lines, first = [*self._lines, *more], self._hinted.line.moves[0]
        twin = played and self._game.held and _reordered(self._hinted.line, played, self._game)
        if played and self._game.held and not twin:
            lines += self.planner.lines_after(played)
        options = [*self.planner.weighed(lines), *filter(_rerolls, self._options)]
        ranked = {first: next(option for option in options if option.line == self._hinted.line)}
        if played and twin:
            ranked.setdefault(played, ranked[first]._replace(line=twin))
        for option in options:
            ranked.setdefault(option.line.moves[0], option)
        return ranked

    def _is_far(self, option: Option) -> bool:
        """Whether it seems to be a mistake, and a longer search might say otherwise."""
        return not _rerolls(option) and self._gap(option) >= SCALE.steps[1] * self.planner.forecaster.unit

    def _gap(self, other: Option) -> float:
        return self._best.points - other.points

    def _value(self, option: Option) -> Value:
        seat, table, chance = self.planner.seat, option.line.table, None
        if self._game.seats > 1 and table.over:  # Here the tie-breaks count.
            chance = (self.planner.rest.verdict(table, seat) + 1) / 2
        elif self._game.seats > 1:
            chance = option.forecast.chances()[seat]
        best = self._best
        if _rerolls(option) != _rerolls(best):
            error, shared = self._reroll_error, hypot(self._reroll_error, option.error + best.error)
        else:
            error = option.forecast.doubt(best.forecast, seat)
            shared = _SHARED_ERROR * error
        boards = [each.boards if not each.over else () for each in (table, best.line.table)]
        bias = hypot(shared, self.planner.forecaster.panel_error(*boards))
        return Value(str(option.line.moves[0]), option.points, chance, error, bias)


def _rerolls(option: Option) -> bool:
    return option.line.moves[0].verb == Verb.REROLL


def _points_without_a_reroll(option: Option) -> tuple[bool, float]:
    return not _rerolls(option), option.points


def _reordered(line: Line, first: Move, game: Game) -> Line | None:
    """The same plan with this move first, if the rules allow that order."""
    moves = list(line.moves)
    with suppress(ValueError, IllegalMove):
        moves.remove(first)
        reduce(Game.play, [first, *moves], game)
        return line._replace(moves=(first, *moves))
    return None
