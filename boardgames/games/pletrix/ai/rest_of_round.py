"""Plays out the rest of a round quickly. Its dice are on the table, so nothing here is guessed."""

from typing import NamedTuple

from boardgames.games.pletrix.ai.compact_board import CompactBoard, Group, Hand, compact
from boardgames.games.pletrix.ai.horizon import end_is_called
from boardgames.games.pletrix.ai.packing import Plan, plans
from boardgames.games.pletrix.ai.valuation import Valuation
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.rounds import Role, on_offer
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score, rank

DECISIVE = 1e7  # More than any sheet can score.
_SECOND_GROUPS_TRIED = 2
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
    def __init__(self, game: Game, valuation: Valuation, most: int) -> None:
        self._game, self._valuation, self._most = game, valuation, most
        self._plans: dict[tuple[CompactBoard, int, int], list[Plan]] = {}
        self._figures = [tuple(map(shape, game.group(panel))) for panel in range(len(game.faces))]
        self._ranks: dict[tuple[int, ...], tuple[int, ...]] = {}

    def plans(self, board: CompactBoard, panel: int, width: int = 1) -> list[Plan]:
        if (key := (board, panel, width)) not in self._plans:
            figures = self._figures[panel]
            group = Group(panel, figures, board.filled[panel] == self._valuation.rules.areas[panel])
            self._plans[key] = plans(self._valuation, Hand(board, tuple(sorted(figures)), 0), group, width)
        return self._plans[key]

    def rank(self, board: CompactBoard) -> tuple[int, ...]:
        """The total, then the tie-breaks."""
        if board.filled not in self._ranks:
            scores = list(map(panel_score, self._game.sheet.panels, board.filled))
            self._ranks[board.filled] = rank(scores)
        return self._ranks[board.filled]

    def verdict(self, table: Table, seat: int) -> int:
        """If the game ended so: 1 for a win, 0 for a shared one, -1 for a loss."""
        ranks = list(map(self.rank, table.boards))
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
            plan, panel = self.choice(table, _SECOND_GROUPS_TRIED)
            table = table.after(game.steps[len(table.chosen)].seat, plan, (*table.chosen, panel))
        last = game.active == game.seats - 1 and end_is_called(table.boards)
        return table._replace(over=table.over or last)

    def choice(self, table: Table, second_groups: int = 4) -> tuple[Plan, int]:
        """The plan and the group that the next seat to draw is expected to choose."""
        seat, role = self._game.steps[len(table.chosen)]
        board, offer = table.boards[seat], on_offer(table.chosen)
        panels = self._valuation.panels
        fitting = [p for p in offer if any(panels[p].places(board.filled[p], f) for f in self._figures[p])]
        if role == Role.SECOND and len(fitting) > second_groups:
            fitting = self._promising(fitting, second_groups)
        options = []
        for panel in fitting or offer:
            found = self.plans(board, panel)
            going_on = next((plan for plan in found if not plan.ends_game), None)
            options += [(plan, panel) for plan in found if plan.ends_game or plan is going_on]
        return max(options, key=lambda option: self._appeal(table, seat, option[0]))

    def _promising(self, groups: list[int], count: int) -> list[int]:
        """The best for the active player's sheet as it stands now, and any that could complete a panel."""
        board, complete = compact(self._game.boards[self._game.active]), self._valuation.rules.complete
        ranked = sorted(groups, key=lambda panel: -self.plans(board, panel)[0].value)
        return ranked[:count] + [
            panel
            for panel in ranked[count:]
            if any(complete(plan.hand.board) > complete(board) for plan in self.plans(board, panel))
        ]

    def _appeal(self, table: Table, seat: int, plan: Plan) -> float:
        if not plan.ends_game:
            return plan.value
        board = plan.hand.board
        total = self.rank(board)[0]
        if self._game.seats == 1:
            return total + (DECISIVE if total >= self._most * (1 - _CONTENT[board.errors]) else -DECISIVE)
        return total + DECISIVE * self.verdict(table.after(seat, plan, ()), seat)

    def _for_active(self, table: Table) -> float:
        active = self._game.active
        worst_for_rivals = -sum(self._valuation.value(s) for n, s in enumerate(table.boards) if n != active)
        return worst_for_rivals + (DECISIVE * self.verdict(table, active) if table.over else 0)
