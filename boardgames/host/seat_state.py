"""All that a person on a phone may be shown. The phone's snapshot is made from this alone."""

from dataclasses import dataclass
from typing import Generic

from boardgames.host.hosted_game import V
from boardgames.host.timeline import Timeline
from boardgames.language import Text

# What can be on offer besides moves.
CONTINUE, UNDO, REMATCH = "continue", "undo", "rematch"


@dataclass(frozen=True)
class SeatState(Generic[V]):
    game: str
    seat: int
    # It holds the moves that the person has made ahead of their turn, as if it were their turn. At a
    # score pad that they haven't left, it stands at the end of that round, even if play has gone on.
    timeline: Timeline[V]
    offers: tuple[str, ...] = ()
    halves: tuple[str, ...] = ()  # The first words of moves that can be made in two steps: "play Y3".
    acting: bool = False  # Moves are on offer, in turn or ahead of it.
    early: bool = False  # Their moves are kept until the seats before them have finished.
    at_break: bool = False  # They are at a score pad, which `continue` leaves.
    throwing: bool = False  # `continue` throws the dice.
    waiting_for: tuple[int, ...] = ()  # They have done their part, and these seats have not.
    message: Text | None = None  # Such as why their last moves didn't count.
