"""The greedy player: it packs tidily, and looks no further than the group in hand. It needs no NumPy."""

from dataclasses import dataclass, replace

from boardgames.games.pletrix.engine.cells import STRIDE, neighbours
from boardgames.games.pletrix.engine.figures import SINGLE
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.placement import placements, roofed
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import Bonus, C, E, Panel

BEAM = 3
# All in points.
CELL, BONUS, ERROR = 1.5, 2.0, 15.0
EDGE = 0.6  # For each side of the empty area.
HOLE = 2.0  # For each lone empty cell.
ROOFED = 6.0  # For each cell of C that can no longer be reached.
PATIENCE = 0.6  # For each cell of C and E, whose points come late.
LEFTWARD = 0.08  # For each column by which a cell of E lies further left.
WORTH_A_BONUS = 2.0  # For each cell that a saved bonus would add.
POOR_ROLL = 9.0


@dataclass(frozen=True)
class Greedy:
    denies: bool = True  # Whether it sets aside the next player's best group, or merely the largest.

    def move(self, game: Game) -> Move:
        if game.owed:
            gain, move = self._best_anywhere(game, Verb.FILL, SINGLE)
            return move if gain > -ERROR else Move(Verb.SKIP)
        if game.held:
            return self._with_group(game, game.held.panel, game.held.undrawn)
        if game.step.role == Role.ASIDE:
            return Move(Verb.ASIDE, self._aside(game))
        gain, panel = max((self._pack(game, p, game.group(p))[0], p) for p in game.takeable())
        if gain < POOR_ROLL and not game.chosen and game.board.saved(Bonus.REROLL):
            return Move(Verb.REROLL)
        return Move(Verb.TAKE, panel)

    def _aside(self, game: Game) -> int:
        if not self.denies:
            return max(game.on_offer(), key=lambda p: sum(map(int.bit_count, game.group(p))))
        rival = replace(game, chosen=(*game.chosen, game.on_offer()[0]))
        return max(game.on_offer(), key=lambda p: self._pack(rival, p, game.group(p))[0])

    def _with_group(self, game: Game, panel: int, undrawn: tuple[int, ...]) -> Move:
        gain, first = self._pack(game, panel, undrawn)
        if first:
            return Move(Verb.DRAW, panel, first)
        group = game.group(panel)
        repeats: list[tuple[Move, tuple[int, ...]]] = []
        if game.board.saved(Bonus.DOUBLE):
            repeats.append((Move(Verb.DOUBLE), group))
        if game.board.saved(Bonus.COPY):
            repeats += [(Move(Verb.COPY, die=die), (group[die],)) for die in (0, 1)]
        for move, more in repeats:
            if self._pack(game, panel, undrawn + more)[0] - gain > WORTH_A_BONUS * 3 * len(more):
                return move
        for figure in list(dict.fromkeys(game.board.saved_figures().values()))[:4]:
            extra, move = self._best_anywhere(game, Verb.SPEND, figure)
            if extra > WORTH_A_BONUS * figure.bit_count():
                return move
        return Move(Verb.DONE)

    def _pack(self, game: Game, index: int, figures: tuple[int, ...]) -> tuple[float, int]:
        """The gain from drawing the figures, and the cells to draw first (0 if nothing fits)."""
        panel, before = game.sheet.panels[index], game.board.filled[index]
        start = self._tidiness(panel, before)
        beam, ends = [(start, before, figures, 0)], []
        while beam:
            grown = []
            for worth, filled, left, first in beam:
                found = [
                    (
                        self._tidiness(panel, filled | mask),
                        filled | mask,
                        left[:at] + left[at + 1 :],
                        first or mask,
                    )
                    for at in map(left.index, dict.fromkeys(left))
                    for mask in placements(panel, filled, left[at])
                ]
                if not found:
                    ends.append((worth - ERROR * bool(left and (filled != panel.cells or not first)), first))
                grown += found
            beam = sorted(grown, reverse=True)[:BEAM]
        worth, first = max(ends)
        return worth - start, first

    def _best_anywhere(self, game: Game, verb: Verb, figure: int) -> tuple[float, Move]:
        best = (-float("inf"), Move(Verb.SKIP))
        for panel, filled in zip(game.sheet.panels, game.board.filled, strict=True):
            start = self._tidiness(panel, filled)
            for mask in placements(panel, filled, figure):
                if (gain := self._tidiness(panel, filled | mask) - start) > best[0]:
                    best = (gain, Move(verb, panel.index, mask))
        return best

    def _tidiness(self, panel: Panel, filled: int) -> float:
        """The score, plus credit for cells and bonuses, less a charge for an awkward empty area."""
        empty = panel.cells & ~filled
        edges = (empty ^ empty << 1).bit_count() + (empty ^ empty << STRIDE).bit_count()
        credit = CELL + PATIENCE * (panel.index in (C, E))
        worth = panel_score(panel, filled) + credit * filled.bit_count() - EDGE * edges
        worth -= HOLE * (empty & ~neighbours(empty)).bit_count()
        worth += BONUS * sum(bool(cell & filled) for cell, _ in panel.bonuses)
        if panel.falls:
            worth -= ROOFED * (roofed(filled) & empty).bit_count()
        if panel.index == E:
            worth -= LEFTWARD * sum(s.columns.start * (s.cells & filled).bit_count() for s in panel.sections)
        return worth


def choose(view: Game) -> str:
    return str(Greedy().move(view))
