"""Two moves, each followed by the coach's play to the end of the round.

The two tables that result supply the facts of each possible cause. The forecast says how much of the gap lies
on the mover's sheet and how much on the rivals', and the panels' values say where.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from boardgames.engine.review import Fact, Finding, Marks, Reason, finding
from boardgames.games.pletrix.ai.compact_board import CompactBoard, compact
from boardgames.games.pletrix.ai.planner import Line, Planner
from boardgames.games.pletrix.engine.board import Board, Gain, gains
from boardgames.games.pletrix.engine.cells import cell_names, cells_of, size_of
from boardgames.games.pletrix.engine.moves import PLACING
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus, Panel

DECISIVE = 2.0  # The share of a cause that outweighs any other.


class Difference(NamedTuple):
    """One respect in which the two moves part."""

    cause: str
    share: float  # Of the gap, from 0 to about 1.
    fault: Sequence[Finding]  # Of the worse move.
    merit: Sequence[Finding]  # Of the better move, in the same respect.
    marks: Marks = ()
    is_plain: bool = False  # It shows in the two moves themselves, whatever is drawn after them.

    @property
    def reason(self) -> Reason:
        return Reason(self.cause, tuple(self.fault), self.marks)


class Branch:
    """One of the two moves, and what follows it."""

    def __init__(self, game: Game, line: Line) -> None:
        self._game, self._seat = game, game.step.seat
        self.move, self.moves, self.table = line.moves[0], line.moves, line.table
        self.board = line.table.boards[self._seat]  # At the end of the round.
        self.next = game.play(self.move)
        self.at_once = self.next.boards[self._seat]
        self.after_group = reduce(Game.play, line.moves, game).boards[self._seat]

    def says(self, kind: str, /, **facts: Fact) -> Finding:
        return finding(kind, move=str(self.move), **facts)

    def cells(self, seat: int | None = None, panel: int | None = None) -> int:
        """How many more are filled by the end of the round."""
        now, then = self._boards(seat)
        added = [(new & ~old).bit_count() for old, new in zip(now.filled, then.filled, strict=True)]
        return sum(added) if panel is None else added[panel]

    def points(self, seat: int | None = None, panel: int | None = None) -> int:
        now, then = self._boards(seat)
        scores = map(panel_score, self._game.sheet.panels, then.filled)
        added = [new - old for old, new in zip(now.scores(), scores, strict=True)]
        return sum(added) if panel is None else added[panel]

    def bonuses(self, seat: int | None = None) -> list[Gain]:
        """Those that are earned by the end of the round."""
        now, then = self._boards(seat)
        return gains(now, Board(now.sheet, then.filled))

    def standings(self) -> tuple[int, int]:
        """At the end of the round: the mover's total, and the best rival's."""
        totals = [total + self.points(seat) for seat, total in enumerate(self._game.result().totals)]
        return totals.pop(self._seat), max(totals, default=0)

    def to_draw(self, panel: int) -> tuple[int, ...]:
        """The figures that must still go into this panel, after the move itself."""
        held = self.next.held
        return held.undrawn if held and held.panel == panel and not self.next.over else ()

    def placed(self, panel: int) -> int:
        """The cells of this panel that the move itself fills."""
        return self.move.cells if self.move.verb in PLACING and self.move.panel == panel else 0

    def _boards(self, seat: int | None) -> tuple[Board, CompactBoard]:
        seat = self._seat if seat is None else seat
        return self._game.boards[seat], self.table.boards[seat]


class Comparison:
    def __init__(self, game: Game, planner: Planner, good: Line, bad: Line) -> None:
        self.game, self.planner, self.seat = game, planner, planner.seat
        self.now = compact(game.board)
        self.good, self.bad = Branch(game, good), Branch(game, bad)
        self.ended = good.table.over and bad.table.over
        mixed = [good.table.boards[n] if n == self.seat else each for n, each in enumerate(bad.table.boards)]
        best, between, worst = (
            planner.rest.forecast(table).margin(self.seat)
            for table in (good.table, bad.table._replace(boards=tuple(mixed)), bad.table)
        )
        self.own = max(between - worst, 0.0)  # What is lost on the mover's own sheet.
        self.given = max(best - between, 0.0)  # What the rivals gain.
        self.whole = max(self.own + self.given, 0.1)

    def share(self, points: float) -> float:
        """Of points on the mover's own sheet. Beyond what that sheet loses in all, more only break ties."""
        return (min(points, self.own) + 0.02 * max(points - self.own, 0)) / self.whole

    def consequence(self) -> list[Finding]:
        """What the better move's round has more of, if it is behind in neither cells nor points."""
        good, bad = self.good, self.bad
        if good.points() > bad.points() and good.cells() >= bad.cells():
            is_early = good.points() - bad.points() > 2 * self.whole + 2
            found = finding("more points in all", points=good.points(), instead=bad.points())
            return [found, finding("partly later")] if is_early else [found]
        if good.cells() >= bad.cells() + 2 and good.points() >= bad.points():
            return [finding("more cells in all", cells=good.cells(), instead=bad.cells())]
        return []

    def panel_gap(self, panel: Panel, cell_worth: float) -> float:
        """How much more the panel is worth after the better move, apart from having more cells filled."""
        good, bad = self.good.board.filled[panel.index], self.bad.board.filled[panel.index]
        if self.ended:
            return panel_score(panel, good) - panel_score(panel, bad)
        values = self.planner.valuation.panels[panel.index]
        gap = values.worth(good) - values.worth(bad) - cell_worth * (good.bit_count() - bad.bit_count())
        swapped = tuple(good if n == panel.index else each for n, each in enumerate(self.bad.board.filled))
        is_all = good != bad and self.bad.board._replace(filled=swapped) == self.good.board
        return max(gap, self.own) if is_all else gap


def marked(*places: tuple[int, int]) -> Marks:
    """Each place is a panel and some of its cells."""
    by_panel = [union(cells for n, cells in places if n == panel) for panel in range(len(LETTERS))]
    return tuple(" ".join([LETTERS[n], *cell_names(cells)]) for n, cells in enumerate(by_panel) if cells)


def spot(panel: Panel, cells: int) -> str:
    """Such as "A top left": the ninth of the panel in which the middle of the cells lies."""
    (width, height), (columns, rows) = size_of(panel.cells), zip(*cells_of(cells), strict=True)
    across = ("left", "", "right")[int(3 * (sum(columns) / len(columns) + 0.5) / width)]
    down = ("top", "", "bottom")[int(3 * (sum(rows) / len(rows) + 0.5) / height)]
    return f"{panel.letter} {f'{down} {across}'.strip() or 'middle'}"


def spelled(bonus: Bonus | None) -> str:
    return bonus.name.lower() if bonus else "figure"


def union(masks: Iterable[int]) -> int:
    return reduce(int.__or__, masks, 0)
