"""All that a person on a phone may be shown. The phone's snapshot is made from this alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from boardgames.ai.contract import Hint
from boardgames.engine.review import Verdict
from boardgames.host.assistance import Assistance
from boardgames.host.end_note import EndNote
from boardgames.host.hosted_game import V
from boardgames.host.timeline import Timeline
from boardgames.language import Text

# What can be on offer besides moves.
CONTINUE, UNDO, REMATCH = "continue", "undo", "rematch"
HINT = "hint"  # What a phone can ask for, besides a level of assistance.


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
    awaited: tuple[int, ...] = ()  # The same on every screen, even at a score pad that play has left behind.
    ahead: Mapping[int, V] = field(default_factory=dict)  # By seat: where early moves have led.
    phones: tuple[int, ...] = ()  # The seats that are on phones.
    waiting_for: tuple[int, ...] = ()  # They have done their part, and these seats have not.
    message: Text | None = None  # Such as why their last moves didn't count.
    message_number: int = 0  # Tells two messages with the same words apart.
    no_undo: Text | None = None  # Why Undo isn't on offer.
    end_notes: Mapping[str, tuple[EndNote, ...]] = field(default_factory=dict)  # By language.
    assistance: Assistance | None = None  # Their own. None where it can't be chosen.
    assistance_shown: Mapping[int, Assistance] = field(default_factory=dict)  # By seat.
    can_hint: bool = False
    medal_at_stake: bool = False  # A hint would cost it.
    seeking_hint: bool = False
    hint: Hint | None = None
    checking: bool = False  # The coach is looking at their move.
    objection: Verdict | None = None  # `continue` makes the move all the same, and `undo` chooses again.

    @property
    def called(self) -> bool:
        """Whether their turn has come while they are still at a score pad."""
        return self.at_break and self.seat in self.awaited
