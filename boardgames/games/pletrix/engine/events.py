"""What happens in a move. Nothing in Pletrix is secret, so every viewer gets the same events."""

from dataclasses import dataclass

from boardgames.engine.game import Event
from boardgames.games.pletrix.engine.board import Gain
from boardgames.games.pletrix.engine.moves import Move


@dataclass(frozen=True)
class Moved(Event):
    """The first event of every move. A roll counts as the active player's."""

    seat: int
    round: int
    move: Move  # For Double, Copy and Done, its panel is that of the held group.
    copied: int = 0  # The figure that a Copy repeats.


@dataclass(frozen=True)
class Earned(Event):
    seat: int
    gains: tuple[Gain, ...]


@dataclass(frozen=True)
class Completed(Event):
    seat: int
    panel: int


@dataclass(frozen=True)
class Erred(Event):
    """A group was left with a figure undrawn."""

    seat: int


@dataclass(frozen=True)
class Unlocked(Event):
    """A key in D has been filled. Its figure in C is earned too, if that is filled already."""

    seat: int
    cells: int  # Of the figure in C.
