"""The figure in hand, and where it would lie if it were drawn now."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from boardgames.games.pletrix.engine.cells import STRIDE, Cell, cells_of, size_of
from boardgames.games.pletrix.engine.figures import SINGLE, cornered, shape
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.placement import landing
from boardgames.games.pletrix.engine.rules import Game
from boardgames.language import Text

STICKS_OUT = Text("Dropped here, the figure would stick out at the top.")
FITS_NOWHERE = Text("That figure fits nowhere right now.")


@dataclass(frozen=True)
class Hand:
    verb: Verb  # Draw for a die's figure, fill for a single cell, spend for an earned figure.
    figure: int  # As it is turned now.
    die: int = 0  # Tells apart two dice that show the same figure.

    def holds(self, other: "Hand") -> bool:
        """Whether both are the same thing, however it is turned."""
        return (self.verb, self.die, shape(self.figure)) == (other.verb, other.die, shape(other.figure))


class Aim(NamedTuple):
    """Where the figure's pivot is. It may lie beside the panel."""

    panel: int
    column: int
    row: int


class Pointer(NamedTuple):
    """A place on a panel's card, in cells from the top left corner of a1."""

    panel: int
    x: float
    y: float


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
    """The cell nearest the middle of a figure, by which it is held."""
    x, y = _middle(mask)
    # Rounded, so that a tie falls the same way wherever the figure lies.
    return min(cells_of(mask), key=lambda cell: round(math.dist(cell, (x - 0.5, y - 0.5)), 6))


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
            return Ghost(Move(hand.verb, aim.panel, hand.figure << left), STICKS_OUT)
        cells = landed
    move = Move(hand.verb, aim.panel, cells)
    return Ghost(move, game.why_not(move))


def ghost_under(game: Game, hand: Hand, pointer: Pointer) -> Ghost:
    """The figure is centred on the pointer, or slides to the nearest legal place that is still under it."""
    (column, row), (x, y) = pivot(hand.figure), _middle(hand.figure)
    # Under half a cell, so that the pointer never leaves the figure.
    lean = [max(-0.4, min(0.4, offset)) for offset in (x - 0.5 - column, y - 0.5 - row)]
    centred = ghost_at(
        game, hand, Aim(pointer.panel, math.floor(pointer.x - lean[0]), math.floor(pointer.y - lean[1]))
    )
    if pointer.panel not in panels_for(game, hand) or not centred.refusal:
        return centred
    falls, cell = game.sheet.panels[pointer.panel].falls, (math.floor(pointer.x), math.floor(pointer.y))
    under = [
        Move(hand.verb, pointer.panel, mask)
        for mask in game.places(pointer.panel, hand.figure)
        if any(each[0] == cell[0] if falls else each == cell for each in cells_of(mask))
        and cornered(mask) == hand.figure
    ]
    if not under:
        return centred
    return Ghost(min(under, key=lambda move: math.dist(_middle(move.cells), pointer[1:])), None)


def _middle(mask: int) -> tuple[float, float]:
    columns, rows = zip(*cells_of(mask), strict=True)
    return sum(columns) / len(columns) + 0.5, sum(rows) / len(rows) + 0.5
