"""The turns of the present round, with what the notation leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass

from boardgames.engine.lost_cities.cards import Card, Cards
from boardgames.engine.lost_cities.moves import DECK, Deal, Pass, Turn, parse_move
from boardgames.engine.lost_cities.rules import Match


@dataclass(frozen=True)
class Step:
    """A move with the position before it. Ask `known_to` before showing its hidden cards."""

    before: Match
    move: Deal | Turn | Pass

    @property
    def seat(self) -> int:
        return self.before.to_move or 0

    @property
    def drawn(self) -> Card:
        assert isinstance(self.move, Turn)
        source = self.move.source
        return self.before.deck[0] if source == DECK else self.before.discards[source][-1]

    def received_by(self, seat: int) -> Cards:
        if isinstance(self.move, Pass):
            return self.move.cards if seat == self.before.partner_of(self.seat) else ()
        return (self.drawn,) if isinstance(self.move, Turn) and seat == self.seat else ()

    def known_to(self, seat: int | None) -> bool:
        """Whether that seat saw the card that was drawn from the draw pile, or the two that were passed."""
        return seat is not None and (seat == self.seat or bool(self.received_by(seat)))


def last_steps(states: Sequence[Match], moves: Sequence[str]) -> list[Step]:
    """Each seat's latest turn in this round, the oldest first."""
    match = states[len(moves)]
    first = len(moves) - min(match.turns, match.seats)
    return [Step(states[index], parse_move(moves[index])) for index in range(first, len(moves))]
