"""Weighs the options of the seat to move.

The panels' values find the plans worth trying. Each is played on to the end of the round, and the forecast
then says what it is worth.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from math import exp, inf
from operator import add
from typing import NamedTuple

from boardgames.games.pletrix.ai.compact_board import Group, Hand, SheetRules, compact, hand_of
from boardgames.games.pletrix.ai.forecast import Forecast, Forecaster
from boardgames.games.pletrix.ai.forecast_inputs import PanelSummaries
from boardgames.games.pletrix.ai.horizon import (
    budget_for,
    end_is_called,
    groups_expected,
    groups_until_end,
    offers_in,
    prices_for,
)
from boardgames.games.pletrix.ai.network import FORECAST, PANEL_NETWORKS, Weights, layers_of
from boardgames.games.pletrix.ai.packing import Plan, plans
from boardgames.games.pletrix.ai.panel_values import Appraiser, PanelValues
from boardgames.games.pletrix.ai.rest_of_round import DECISIVE, RestOfRound, Table
from boardgames.games.pletrix.ai.rolls import RollOdds
from boardgames.games.pletrix.ai.valuation import WORK_LIMIT, Valuation, error_prices
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score

_CERTAINTY = 30.0  # The points that a sure win is preferred by, over a sure loss by the same margin.
_SUMMARIES_KEPT = 8000
_REROLL_DOUBT = 0.5  # Points. The dice are rolled again only for a clear gain.


@dataclass(frozen=True)
class Effort:
    width: int  # Of the search for a group in hand.
    offer_width: int  # Of the search for a group on offer.
    options: int  # How many plans for a group in hand are followed through the round.
    # The longest horizon, in offers of a panel's dice: in company, and alone.
    foresight: tuple[float, float] = (inf, inf)
    # The forecast's share in a choice, early and late in the game. The rest is the panels' values'.
    trust: tuple[float, float] = (0.9, 0.9)
    shortlist: int = 12  # How many plans for a group the forecast sorts, before any is followed.
    # Whether a first group's best plan that saves its Doubles and Copies for the second is followed too.
    tries_saving: bool = False


class Line(NamedTuple):
    moves: tuple[Move, ...]  # As far as the seat's own group goes.
    table: Table  # At the end of the round.
    ends_game: bool = False  # By these very moves.


class Option(NamedTuple):
    appeal: float  # What the choice goes by: a win counts for more than its margin.
    points: float  # The expected final margin, or the total when alone.
    forecast: Forecast
    line: Line
    error: float = 0.0  # Of a Re-roll's points: half of the gap between its two estimates.


class SheetCache:
    """What is worth keeping between the decisions on one sheet, with one number of players."""

    def __init__(self, game: Game, weights: Weights, effort: Effort) -> None:
        self.rules, self._seats, self.effort = SheetRules(game.sheet), game.seats, effort
        self.prices = prices_for(self.rules.group_cells, game.seats)
        self.forecasts, self.summaries = layers_of(weights, FORECAST), PanelSummaries(game.sheet)
        self.roll_odds: dict[Game, RollOdds] = {}  # Of the latest roll.
        self._appraisers = [
            Appraiser(panel, layers_of(weights, name), self.prices)
            for panel, name in zip(game.sheet.panels, PANEL_NETWORKS, strict=True)
        ]
        self._panels: dict[tuple[float, float], list[PanelValues]] = {}

    def suits(self, game: Game) -> bool:
        return self._seats == game.seats and self.rules.sheet == game.sheet

    def panels(self, horizon: float, budget: float) -> list[PanelValues]:
        found = self._panels.pop((horizon, budget), None) or [
            PanelValues(appraiser, horizon, budget, self.effort.width + 1) for appraiser in self._appraisers
        ]
        self._panels = dict([*self._panels.items(), ((horizon, budget), found)][-3:])
        for panel in found:
            panel.forget_if_full()
        if len(self.summaries.known) > _SUMMARIES_KEPT:
            self.summaries.known.clear()
        return found


def margin(totals: Sequence[float], seat: int) -> float:
    return totals[seat] - max((total for n, total in enumerate(totals) if n != seat), default=0)


class Planner:
    """Serves one decision. Between rounds it can only forecast."""

    def __init__(self, cache: SheetCache, game: Game, seconds: float = inf, work: float = WORK_LIMIT) -> None:
        effort = cache.effort
        self._game, self._cache, self._effort, self._rules = game, cache, effort, cache.rules
        self.seat = game.step.seat
        self.table = Table(tuple(map(compact, game.boards)), game.chosen)
        boards, self._called = self.table.boards, end_is_called(self.table.boards)
        left = self._groups_left()
        horizon = min(effort.foresight[game.seats == 1], offers_in(left, game.seats))
        self.groups_left = left
        panels = cache.panels(horizon, budget_for(self._rules, boards[self.seat]))
        room = sum(self._rules.room(boards[self.seat]))
        errors = (0.0,) * 4 if self._called else error_prices(game.seats)
        self.valuation = Valuation(self._rules, panels, cache.prices, room, errors, work, seconds)
        self.forecaster = Forecaster(self.valuation, cache.summaries, cache.forecasts, game.head_start)
        self._plans: dict[tuple[Hand, Group, int], list[Plan]] = {}
        early, late = effort.trust
        self._trust = early + (late - early) * exp(-min(left, room / 8) / 5)
        self.rest = RestOfRound(game, self.valuation, self.forecaster, self._trust)

    def thorough(self, width: int) -> "Planner":
        """It searches all the groups that the seat draws in this round so widely."""
        other = copy(self)
        other._effort, other.rest = replace(self._effort, width=width), self.rest.thorough(self.seat, width)
        return other

    def options(self, reroll_gains: Sequence[float] = ()) -> list[Option]:
        """Best first. What a Re-roll adds to each seat's total by other rolls may be given."""
        options = self.weighed(self.lines())
        if self._game.why_not(Move(Verb.REROLL)) is None:
            options.append(self._reroll(options[0], reroll_gains))
        return sorted(options, key=lambda option: -option.appeal)

    def lines(self) -> list[Line]:
        game, table, seat = self._game, self.table, self.seat
        if game.held:
            return self._followed((), self.plans(game), table.chosen, self._effort.options)
        if game.step.role == Role.ASIDE:
            return [line for panel in game.on_offer() for line in self.lines_after(Move(Verb.ASIDE, panel))]
        lines = []
        for panel in game.takeable():
            found = self.rest.plans(table.boards[seat], panel, self._effort.offer_width)
            lines += self._followed((Move(Verb.TAKE, panel),), found, (*table.chosen, panel), 1)
        return lines

    def lines_after(self, move: Move) -> list[Line]:
        """The best that can follow any move but a Re-roll."""
        after = self._game.play(move)
        chosen = self._game.chosen if self._game.held else after.chosen
        if after.held and not after.over:
            return self._followed((move,), self.plans(after), chosen, self._effort.options)
        table = Table(tuple(map(compact, after.boards)), chosen, after.over)
        return [Line((move,), self.rest.played(table), after.over)]

    def plans(self, game: Game) -> list[Plan]:
        """For the group in hand."""
        if (key := (*hand_of(game), self._effort.width)) not in self._plans:
            self._plans[key] = plans(self.valuation, *key)
        return self._plans[key]

    def placement_gain(self, move: Move) -> float:
        """What a placement adds by itself, if it is one of the better places for its figure."""
        values, filled = self.valuation.panels[move.panel], self.table.boards[self.seat].filled[move.panel]
        places = values.places(filled, shape(move.cells)) if move.cells else []
        return next((worth - values.worth(filled) for worth, cells in places if cells == move.cells), -inf)

    def roll_odds(self) -> RollOdds:
        if (odds := self._cache.roll_odds.get(game := self._game)) is None:
            odds = RollOdds(self.valuation, self.forecaster, game, self.table.boards)
            self._cache.roll_odds = {game: odds}
        return odds

    def weighed(self, lines: Sequence[Line]) -> list[Option]:
        """Best first. Appeals are comparable only among the options of one call."""
        forecasts = [self.rest.forecast(line.table) for line in lines]
        margins = [forecast.margin(self.seat) for forecast in forecasts]
        # The panels' values know nothing of an end that comes early.
        values = {
            n: self._value(line.table)
            for n, line in enumerate(lines)
            if not line.table.over and end_is_called(line.table.boards) == self._called
        }
        anchor = max(values, key=values.__getitem__, default=0)
        options = []
        for n, line in enumerate(lines):
            appeal = margins[n] + self._stake(line, forecasts[n])
            if n in values:
                appeal += (1 - self._trust) * (margins[anchor] + values[n] - values[anchor] - margins[n])
            options.append(Option(appeal, margins[n], forecasts[n], line))
        return sorted(options, key=lambda option: -option.appeal)

    def _followed(
        self, first: tuple[Move, ...], found: list[Plan], chosen: tuple[int, ...], count: int
    ) -> list[Line]:
        """Follows the best plans that differ in kind, and the best that ends the game."""
        found = self.rest.revalued(self.seat, found, self._effort.shortlist)
        kinds: dict[object, Plan] = {}
        for plan in found:
            board = plan.hand.board
            if not plan.ends_game:
                kinds.setdefault((board.errors, self._rules.complete(board)), plan)
        picked = list(kinds.values())[: count + 1]
        for plan in found:
            board = plan.hand.board
            kind = (board[1:], self.rest.rank(board)[0])
            if len(picked) >= count or self.valuation.hurried():
                break
            if not plan.ends_game and kinds.setdefault(kind, plan) is plan and plan not in picked:
                picked.append(plan)
        if self._effort.tries_saving and self._game.held and len(chosen) == 1:
            going_on = [plan for plan in found if not plan.ends_game]
            saving = max(going_on, key=lambda p: p.hand.board.doubles + p.hand.board.copies, default=None)
            picked += [saving] if saving and saving not in picked else []
        if endings := [plan for plan in found if plan.ends_game]:
            picked.append(max(endings, key=lambda plan: self.rest.rank(plan.hand.board)))
        return [
            Line(
                first + plan.moves,
                self.rest.played(self.table.after(self.seat, plan, chosen)),
                plan.ends_game,
            )
            for plan in picked
        ]

    def totals(self, table: Table) -> tuple[float, ...]:
        return self.rest.forecast(table).totals

    def _value(self, table: Table) -> float:
        values: list[float] = list(map(add, map(self.valuation.value, table.boards), self._game.head_start))
        own = values.pop(self.seat)
        if not values:
            return own
        # The leading rivals count most.
        weights = [exp((value - max(values)) / (15 * self.forecaster.unit)) for value in values]
        return own - sum(map(float.__mul__, weights, values)) / sum(weights)

    def _stake(self, line: Line, forecast: Forecast) -> float:
        """Makes a short game attractive when ahead, and a long one when behind."""
        table = line.table
        if table.over or self._game.seats == 1:
            # A result now is certain. One later in the round rests on a guess at what the others do.
            return DECISIVE * self.rest.verdict(table, self.seat) * (1 + line.ends_game)
        return _CERTAINTY * self.forecaster.unit * (forecast.chances()[self.seat] - 0.5)

    def _groups_left(self) -> float:
        game, boards = self._game, self.table.boards
        if self._called:
            return groups_until_end(game.seats, self.seat, game.round, len(game.chosen) + (game.held is None))
        scores = [sum(map(panel_score, game.sheet.panels, board.filled)) for board in boards]
        return groups_expected(self._rules, boards, list(map(add, scores, game.head_start)))

    def _reroll(self, best: Option, gains: Sequence[float]) -> Option:
        """It is worth what the round was before its roll, with one Re-roll fewer.

        `gains` give a second estimate, whose errors are unrelated, so the mean of the two is taken.
        """
        boards = list(self.table.boards)
        boards[self.seat] = boards[self.seat]._replace(rerolls=boards[self.seat].rerolls - 1)
        line, forecast = (
            Line((Move(Verb.REROLL),), self.table),
            self.forecaster.forecast(boards, self._game.round),
        )
        before_roll = forecast.margin(self.seat)
        if gains:
            both = zip(forecast.totals, best.forecast.totals, gains, strict=True)
            forecast = Forecast(tuple(sum(parts) / 2 for parts in both), forecast.spread)
        points = forecast.margin(self.seat)
        appeal = best.appeal + points - best.points - _REROLL_DOUBT * self.forecaster.unit
        if best.line.table.over and self._game.seats > 1:  # New dice would undo a sure win, or a sure loss.
            appeal = points + self._stake(line, forecast)
        return Option(appeal, points, forecast, line, abs(points - before_roll))
