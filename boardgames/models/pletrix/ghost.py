"""The figure in hand, and where it would lie if it were drawn now."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from boardgames.engine.pletrix.cells import STRIDE, Cell, cells_of, size_of
from boardgames.engine.pletrix.figures import SINGLE, cornered, shape
from boardgames.engine.pletrix.moves import Move, Verb
from boardgames.engine.pletrix.placement import landing
from boardgames.engine.pletrix.rules import Game
from boardgames.language import Text


@dataclass(frozen=True)
class Hand:
    verb: Verb  # Draw for a die's figure, fill for a single cell, spend for an earned figure.
    figure: int  # As it is turned now.
    die: int = 0  # Tells apart two dice that show the same figure.

    def holds(self, other: "Hand") -> bool:
        """Whether both are the same thing, however it is turned."""
        return (self.verb, self.die, shape(self.figure)) == (other.verb, other.die, shape(other.figure))


class Aim(NamedTuple):
    """The cell under the pointer, which may lie beside the panel."""

    panel: int
    column: int
    row: int


@dataclass(frozen=True)
class Ghost:
    move: Move
    refusal: Text | None


def still_to_draw(game: Game) -> tuple[int, int]:
    """How often each die of the held group is still to be drawn."""
    assert game.held
    first, second = map(shape, game.group(game.held.panel))
    undrawn = [shape(figure) for figure in game.held.undrawn]
    if first == second:
        return len(undrawn) // 2, (len(undrawn) + 1) // 2
    return undrawn.count(first), undrawn.count(second)


def hands(game: Game) -> list[Hand]:
    """Everything that the player to move may pick up, whether or not it fits."""
    if game.to_move is None or game.held is None:
        return []
    if game.owed:
        return [Hand(Verb.FILL, SINGLE)]
    group = game.group(game.held.panel)
    dice = [Hand(Verb.DRAW, group[die], die) for die, count in enumerate(still_to_draw(game)) if count]
    earned = {shape(figure): figure for figure in game.board.saved_figures().values()}
    return dice + [Hand(Verb.SPEND, figure) for figure in earned.values()]


def panels_for(game: Game, hand: Hand) -> list[int]:
    return [game.held.panel] if game.held and hand.verb == Verb.DRAW else list(range(len(game.sheet.panels)))


def spots(game: Game, hand: Hand) -> list[Move]:
    """Every legal place, panel by panel, with those that need no turning first."""
    return [
        Move(hand.verb, panel, mask)
        for panel in panels_for(game, hand)
        for mask in sorted(game.places(panel, hand.figure), key=lambda m: cornered(m) != hand.figure)
    ]


@lru_cache(maxsize=1024)
def pivot(mask: int) -> Cell:
    """The cell nearest the middle of a figure, by which the pointer holds it."""
    cells = cells_of(mask)
    count, x_sum, y_sum = len(cells), sum(x for x, _ in cells), sum(y for _, y in cells)
    return min(cells, key=lambda cell: (cell[0] * count - x_sum) ** 2 + (cell[1] * count - y_sum) ** 2)


def aim_of(move: Move) -> Aim:
    return Aim(move.panel, *pivot(move.cells))


def ghost_at(game: Game, hand: Hand, aim: Aim) -> Ghost:
    """The figure is kept within the panel's columns and rows. In C it drops to where it would land."""
    panel = game.sheet.panels[aim.panel]
    (width, height), (columns, rows) = size_of(hand.figure), size_of(panel.cells)
    left = max(0, min(aim.column - pivot(hand.figure)[0], columns - width))
    top = max(0, min(aim.row - pivot(hand.figure)[1], rows - height))
    cells = hand.figure << (top * STRIDE + left)
    if panel.falls and aim.panel in panels_for(game, hand):
        landed = landing(game.board.filled[aim.panel], hand.figure, left)
        if landed is None:
            sticks_out = Text("Dropped here, the figure would stick out at the top.")
            return Ghost(Move(hand.verb, aim.panel, hand.figure << left), sticks_out)
        cells = landed
    move = Move(hand.verb, aim.panel, cells)
    return Ghost(move, game.why_not(move))
