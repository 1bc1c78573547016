"""Searches the ways to draw one group, with the bonuses that it can use and earn."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from boardgames.games.pletrix.ai.compact_board import CompactBoard, Group, Hand, without
from boardgames.games.pletrix.ai.valuation import Valuation
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.figures import SINGLE
from boardgames.games.pletrix.engine.moves import Move, Verb

LONGEST_PLAN = 16  # A longer chain of bonuses is planned in stretches.
HURRIED_PLAN = 4
NEARLY_FULL = 14  # With this little room, any bonus may be the one that completes the panel.
_SHAPES_TRIED = 3
_WORK_A_PLAN = 45

_Step = tuple[Verb, int, int, int]  # The fields of a Move, which is slow to make.
_Need = tuple[int, int, int]  # A panel, the figure to draw, and the face that is due after it or 0.
_VALUE = attrgetter("value")


class Plan(NamedTuple):
    value: float
    hand: Hand
    steps: tuple[_Step, ...]
    ends_game: bool = False

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(*step) for step in self.steps)


def plans(valuation: Valuation, hand: Hand, group: Group, width: int) -> list[Plan]:
    """Ways to finish the group, best first. Whether ending the game is wise is left to the caller."""
    return _Search(valuation, hand, group, width).run()


class _Search:
    """One beam for each set of figures and bonuses in hand, so unlike plans don't crowd each other out."""

    def __init__(self, valuation: Valuation, hand: Hand, group: Group, width: int) -> None:
        self._valuation, self._root, self._group, self._width = valuation, hand, group, width
        self._panels, self._rules = valuation.panels, valuation.rules
        self._nearly_full = self._rules.room(hand.board)[group.panel] <= NEARLY_FULL
        # How far behind the best plan another may be, and still try a further bonus.
        closing = self._rules.cells_to_end(hand.board) <= NEARLY_FULL
        self._slack = 8.0 if closing else 0.3 * width
        self._single_credit = 0.95 * valuation.prices.single  # It stands in for one that is still owed.
        self._ends: dict[CompactBoard, Plan] = {}
        self._seen: set[Hand] = {hand}

    def run(self) -> list[Plan]:
        frontier = [self._plan(self._root, ())]
        frontier += self._repeats(frontier[0])
        for depth in range(LONGEST_PLAN):
            if self._valuation.hurried():
                self._width = 1
                if depth >= HURRIED_PLAN:
                    break
            if not (frontier := self._pruned(self._grown(frontier))):
                break
        return sorted([*self._ends.values(), *frontier], key=_VALUE, reverse=True)

    def _grown(self, frontier: list[Plan]) -> list[Plan]:
        wanted = [(plan, self._needs(plan.hand)) for plan in frontier]
        self._prepare(wanted)
        grown: list[Plan] = []
        settled = []
        for plan, needs in wanted:
            filled = plan.hand.board.filled
            if plan.hand.owed:
                grown += self._placed(plan, Verb.FILL, needs)
                grown += self._new(plan, plan.hand._replace(owed=0), (Verb.SKIP, 0, 0, 0))
            elif any(self._panels[panel].places(filled[panel], *need) for panel, *need in needs):
                grown += self._placed(plan, Verb.DRAW, needs)
            else:
                settled.append((self._finish(plan), plan))
        best = max((end.value for end in self._ends.values() if not end.ends_game), default=0.0)
        settled.sort(key=lambda pair: -pair[0])
        # A plan with a figure left over may yet be saved from its error by a bonus.
        hopeful = [plan for value, plan in settled if value >= best - self._slack or plan.hand.undrawn]
        hopeful = hopeful[: 1 + self._width // 2 + self._nearly_full]
        spends = [(plan, self._spendable(plan.hand.board)) for plan in hopeful]
        self._prepare(spends)
        for plan, needs in spends:
            grown += self._repeats(plan)
            for figure in dict.fromkeys(figure for _, figure, _ in needs):
                grown += self._placed(plan, Verb.SPEND, [need for need in needs if need[1] == figure])
        return grown

    def _pruned(self, grown: list[Plan]) -> list[Plan]:
        beams: defaultdict[object, list[Plan]] = defaultdict(list)
        for plan in grown:
            board, undrawn, owed = plan.hand
            if plan.ends_game:
                self._ends.setdefault(board, plan)
            else:
                beams[undrawn, owed, board[1:]].append(plan)
        self._valuation.work += _WORK_A_PLAN * len(grown)
        kept = [nlargest(self._width, beam, key=_VALUE) for beam in beams.values()]
        kept.sort(key=lambda beam: -beam[0].value)
        # The less promising a beam, the narrower.
        count = 3 + self._width + 2 * self._nearly_full
        return [plan for rank, beam in enumerate(kept[:count]) for plan in beam[: max(1, self._width - rank)]]

    def _needs(self, hand: Hand) -> list[_Need]:
        """The placements that must come next."""
        if hand.owed:
            return [(panel, SINGLE, 0) for panel in range(len(self._panels))]
        panel, due = self._group.panel, self._panels[self._group.panel].due
        return [
            (panel, figure, max([due[other] for other in without(hand.undrawn, figure)], default=0))
            for figure in dict.fromkeys(hand.undrawn)
        ]

    def _spendable(self, board: CompactBoard) -> list[_Need]:
        figures = list(dict.fromkeys(board.figures))[:_SHAPES_TRIED]
        return [(panel, figure, 0) for figure in figures for panel in range(len(self._panels))]

    def _prepare(self, wanted: list[tuple[Plan, list[_Need]]]) -> None:
        by_panel = defaultdict(list)
        for plan, needs in wanted:
            for panel, figure, due in needs:
                by_panel[panel].append((plan.hand.board.filled[panel], figure, due))
        for panel, keys in by_panel.items():
            self._valuation.prepare(panel, keys)

    def _placed(self, plan: Plan, verb: Verb, needs: list[_Need]) -> Iterator[Plan]:
        board, undrawn, owed = plan.hand
        options = []
        for panel, figure, due in needs:
            values, filled = self._panels[panel], board.filled[panel]
            before, places = values.worth(filled), values.places(filled, figure, due)
            options += [
                (worth - before, panel, figure, cells)
                for worth, cells in places[: self._width + self._nearly_full]
            ]
        if verb != Verb.DRAW and self._slack < 8:
            options = nlargest(self._width + self._nearly_full, options)
        for _, panel, figure, cells in options:
            after, singles = self._rules.drawn(board, panel, cells)
            if verb == Verb.SPEND:
                after = after._replace(figures=without(after.figures, figure))
            left = without(undrawn, figure) if verb == Verb.DRAW else undrawn
            yield from self._new(
                plan, Hand(after, left, owed + singles - (verb == Verb.FILL)), (verb, panel, cells, 0)
            )

    def _repeats(self, plan: Plan) -> list[Plan]:
        """The uses of a Double or a Copy that could pay."""
        board, undrawn, owed = plan.hand
        figures, uses = self._group.figures, []
        if owed or board.filled[self._group.panel] == self._rules.areas[self._group.panel]:
            return []
        if board.doubles:
            uses.append((board._replace(doubles=board.doubles - 1), figures, (Verb.DOUBLE, 0, 0, 0)))
        if board.copies:
            fewer = board._replace(copies=board.copies - 1)
            uses += [(fewer, (figure,), (Verb.COPY, 0, 0, die)) for die, figure in enumerate(figures)]
        return [
            new
            for after, more, step in uses
            for new in self._new(plan, Hand(after, tuple(sorted(undrawn + more)), 0), step)
            if self._nearly_full or new.value > plan.value - 1.5 - self._slack
        ]

    def _new(self, plan: Plan, hand: Hand, step: _Step) -> list[Plan]:
        """The plan with one more step, unless that position was reached before."""
        if hand in self._seen:
            return []
        self._seen.add(hand)
        return [self._plan(hand, (*plan.steps, step))]

    def _plan(self, hand: Hand, steps: tuple[_Step, ...]) -> Plan:
        value = self._valuation.value(hand.board)
        if self._rules.ends_game(hand.board):
            return Plan(value, hand, steps, ends_game=True)
        if hand.undrawn:
            panel = self._group.panel
            value += self._panels[panel].gain_from(hand.board.filled[panel], hand.undrawn)
        return Plan(value + self._single_credit * hand.owed, hand, steps)

    def _finish(self, plan: Plan) -> float:
        board, panel = plan.hand.board, self._group.panel
        if plan.hand.undrawn and (
            self._group.was_complete or board.filled[panel] != self._rules.areas[panel]
        ):
            board = board._replace(errors=min(ERROR_BOXES, board.errors + 1))
        end = Plan(self._valuation.value(board), Hand(board, (), 0), (*plan.steps, (Verb.DONE, 0, 0, 0)))
        return self._ends.setdefault(board, end).value
