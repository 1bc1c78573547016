"""Plays out the rest of a round quickly. Its dice are on the table, so nothing here is guessed."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from boardgames.games.pletrix.ai.compact_board import CompactBoard, Group, Hand, compact
from boardgames.games.pletrix.ai.forecast import NO_SPREAD, Forecast, Forecaster
from boardgames.games.pletrix.ai.horizon import end_is_called
from boardgames.games.pletrix.ai.packing import NEARLY_FULL, Plan, plans
from boardgames.games.pletrix.ai.valuation import Valuation
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.moves import Faces
from boardgames.games.pletrix.engine.rounds import Role, on_offer
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score, rank

DECISIVE = 1e7  # More than any sheet can score.
_SECOND_GROUPS_TRIED = 2
_SHORTLIST = 3  # The plans for a later group that the forecast sorts.
# Alone, by errors marked: the game is worth ending when no more than this share of the points is lacking.
_CONTENT = (0.005, 0.01, 0.02, 1.0)


class Table(NamedTuple):
    boards: tuple[CompactBoard, ...]
    chosen: tuple[int, ...]
    over: bool = False

    def after(self, seat: int, plan: Plan, chosen: tuple[int, ...]) -> "Table":
        boards = (*self.boards[:seat], plan.hand.board, *self.boards[seat + 1 :])
        return Table(boards, chosen, plan.ends_game)


class RestOfRound:
    def __init__(self, game: Game, valuation: Valuation, forecaster: Forecaster, trust: float) -> None:
        """`trust` is the forecast's share in the value of a plan. The rest is the panels' values'."""
        self._game, self._valuation, self._forecaster, self._trust = game, valuation, forecaster, trust
        self._boards = tuple(map(compact, game.boards))
        self._forecasts: dict[tuple[CompactBoard, ...], Forecast] = {}
        self._widths: dict[int, int] = {}  # Of the search, for a seat that is played thoroughly.
        self._choices: dict[tuple[int, CompactBoard, int, int], list[Plan]] = {}
        self._margins: dict[tuple[int, CompactBoard], float] = {}
        self._plans: dict[tuple[CompactBoard, int, int], list[Plan]] = {}
        self._figures = [tuple(map(shape, game.group(panel))) for panel in range(len(game.faces))]
        self._ranks: dict[tuple[int, ...], tuple[int, ...]] = {}

    def with_faces(self, faces: Faces) -> "RestOfRound":
        """For a quick look at another roll, by the panels' values alone."""
        return RestOfRound(replace(self._game, faces=faces), self._valuation, self._forecaster, 0)

    def thorough(self, seat: int, width: int) -> "RestOfRound":
        """The same, except that this seat tries every group, with a wider search."""
        other = copy(self)
        other._widths = {seat: width}
        return other

    def plans(self, board: CompactBoard, panel: int, width: int = 1) -> list[Plan]:
        if (key := (board, panel, width)) not in self._plans:
            figures = self._figures[panel]
            group = Group(panel, figures, board.filled[panel] == self._valuation.rules.areas[panel])
            self._plans[key] = plans(self._valuation, Hand(board, tuple(sorted(figures)), 0), group, width)
        return self._plans[key]

    def revalued(self, seat: int, found: list[Plan], count: int) -> list[Plan]:
        """The first few plans that go on, valued with the forecast and best first; then all the others."""
        if not self._trust or self._is_last(Table(self._boards, ())):
            return found
        first = [plan for plan in found if not plan.ends_game][:count]
        boards = [self._as_forecast(plan.hand.board) for plan in first]
        if new := [board for board in dict.fromkeys(boards) if (seat, board) not in self._margins]:
            margins = self._forecaster.margins(self._boards, self._game.round + 1, seat, new)
            self._margins.update(zip(((seat, board) for board in new), margins, strict=True))
        valued = []
        for plan, board in zip(first, boards, strict=True):
            value = self._margins[seat, board] + plan.value - self._valuation.value(board)
            valued.append(plan._replace(value=plan.value + self._trust * (value - plan.value)))
        return sorted(valued, key=lambda plan: -plan.value) + [p for p in found if p not in first]

    def forecast(self, table: Table) -> Forecast:
        """At the end of the round."""
        if table.over:
            return Forecast(tuple(float(own[0]) for own in self._standings(table)), NO_SPREAD)
        if table.boards not in self._forecasts:
            self._forecasts[table.boards] = self._forecaster.forecast(table.boards, self._game.round + 1)
        return self._forecasts[table.boards]

    def rank(self, board: CompactBoard) -> tuple[int, ...]:
        """The total without any head start, then the tie-breaks."""
        if board.filled not in self._ranks:
            scores = list(map(panel_score, self._game.sheet.panels, board.filled))
            self._ranks[board.filled] = rank(scores)
        return self._ranks[board.filled]

    def _standings(self, table: Table) -> list[tuple[int, ...]]:
        """Each seat's `rank` with its head start."""
        ranks = zip(map(self.rank, table.boards), self._game.head_start, strict=True)
        return [(own[0] + points, *own[1:]) for own, points in ranks]

    def verdict(self, table: Table, seat: int) -> int:
        """If the game ended so: 1 for a win, 0 for a shared one, -1 for a loss."""
        ranks = self._standings(table)
        own = ranks.pop(seat)
        return (own > max(ranks)) - (own < max(ranks)) if ranks else 0

    def played(self, table: Table) -> Table:
        game = self._game
        while not table.over and len(table.chosen) < len(game.steps):
            if game.steps[len(table.chosen)].role == Role.ASIDE:
                asides = [
                    self.played(table._replace(chosen=(*table.chosen, p))) for p in on_offer(table.chosen)
                ]
                return max(asides, key=self._for_active)
            plan, panel = self.choice(table)
            table = table.after(game.steps[len(table.chosen)].seat, plan, (*table.chosen, panel))
        return table._replace(over=table.over or self._is_last(table))

    def _is_last(self, table: Table) -> bool:
        """Whether a third error ends the game with this round."""
        return self._game.active == self._game.seats - 1 and end_is_called(table.boards)

    def choice(self, table: Table) -> tuple[Plan, int]:
        """The plan and the group that the next seat to draw is expected to choose."""
        seat, role = self._game.steps[len(table.chosen)]
        board, offer = table.boards[seat], on_offer(table.chosen)
        panels = self._valuation.panels
        fitting = [p for p in offer if any(panels[p].places(board.filled[p], f) for f in self._figures[p])]
        is_quick = seat not in self._widths and not self._is_last(table)
        if role == Role.SECOND and len(fitting) > _SECOND_GROUPS_TRIED and is_quick:
            fitting = self._promising(fitting, _SECOND_GROUPS_TRIED)
        options = []
        for panel in fitting or offer:
            if self._is_last(table):
                found = self.plans(board, panel, self._widths.get(seat, 1))
                options.append((max(found, key=lambda plan: self.rank(plan.hand.board)), panel))
                continue
            found = self._plans_of(seat, board, panel)
            going_on = next((plan for plan in found if not plan.ends_game), None)
            options += [(plan, panel) for plan in found if plan.ends_game or plan is going_on]
        return max(options, key=lambda option: self._appeal(table, seat, option[0]))

    def _plans_of(self, seat: int, board: CompactBoard, panel: int) -> list[Plan]:
        width = self._widths.get(seat, 1)
        if (key := (seat, board, panel, width)) not in self._choices:
            self._choices[key] = self.revalued(seat, self.plans(board, panel, width), _SHORTLIST * width)
        return self._choices[key]

    def _as_forecast(self, board: CompactBoard) -> CompactBoard:
        """A third error in the round of the last seat ends the game, and no forecast follows it."""
        if self._game.active == self._game.seats - 1:
            return board._replace(errors=min(board.errors, ERROR_BOXES - 1))
        return board

    def _promising(self, groups: list[int], count: int) -> list[int]:
        """The best for the active player's sheet as it stands now, and any that could complete a panel."""
        active, rules = self._game.active, self._valuation.rules
        board = self._boards[active]

        def promise(panel: int) -> float:
            if self._trust and not self._game.held:  # The first group is still to choose, so these are known.
                return self._plans_of(active, board, panel)[0].value
            return self._valuation.panels[panel].gain_from(board.filled[panel], self._figures[panel])

        def may_complete(panel: int) -> bool:
            empty = (rules.areas[panel] & ~board.filled[panel]).bit_count()
            found = self.plans(board, panel) if empty <= NEARLY_FULL else []
            return any(rules.complete(plan.hand.board) > rules.complete(board) for plan in found)

        ranked = sorted(groups, key=promise, reverse=True)
        return [*ranked[:count], *filter(may_complete, ranked[count:])]

    def _appeal(self, table: Table, seat: int, plan: Plan) -> float:
        if not plan.ends_game and not self._is_last(table):
            return plan.value
        board = plan.hand.board
        total = self.rank(board)[0]
        if self._is_last(table) and (self._game.seats == 1 or not plan.ends_game):
            return total
        if self._game.seats == 1:
            return total + (
                DECISIVE if total >= self._forecaster.most * (1 - _CONTENT[board.errors]) else -DECISIVE
            )
        return total + DECISIVE * self.verdict(table.after(seat, plan, ()), seat)

    def _for_active(self, table: Table) -> float:
        active = self._game.active
        worst_for_rivals = -sum(self._valuation.value(s) for n, s in enumerate(table.boards) if n != active)
        value = self._trust * self.forecast(table).margin(active) + (1 - self._trust) * worst_for_rivals
        return value + (DECISIVE * self.verdict(table, active) if table.over else 0)
