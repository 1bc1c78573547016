"""What one seat can see, and the moves that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from boardgames.engine.lost_cities.cards import Cards, full_deck, without
from boardgames.engine.lost_cities.expedition import can_play, why_not_playable
from boardgames.engine.lost_cities.moves import DECK, Lay, Pass, Turn
from boardgames.language import Text

FEWEST_AFTER_PASS = 6

Piles = Mapping[str, Cards]  # By suit, each from bottom to top.


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    suits: str
    hand: Cards
    mine: Piles
    theirs: Piles
    discards: Piles  # Whole, because every card in them was once face up.
    deck: int
    hand_sizes: tuple[int, ...]  # By seat.
    known: tuple[Cards, ...]  # By seat: certain to be in that hand. Empty for this seat.
    lead: int = 0  # From earlier rounds.
    rounds_left: int = 0  # After this one.
    turns: int = 0  # Made so far in this round.
    idle_turns: int = 0  # In a row, without a card from the draw pile.
    laid: Lay | None = None  # Chosen already, though still shown in the hand: only the draw is open.

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def can_pass(self) -> bool:
        return self.seats == 4 and len(self.hand) - 2 >= FEWEST_AFTER_PASS and self.laid is None

    def unseen(self) -> Cards:
        """The cards that may be in the draw pile, or in the unknown part of another hand."""
        piles = (*self.mine.values(), *self.theirs.values(), *self.discards.values(), *self.known, self.hand)
        return without(full_deck(self.suits, self.seats), *(card for pile in piles for card in pile))

    def lays(self) -> list[Lay]:
        if self.laid:
            return [self.laid]
        cards = dict.fromkeys(self.hand)
        plays = [Lay(card, True) for card in cards if can_play(self.mine[card.suit], card)]
        return plays + [Lay(card, False) for card in cards]

    def sources(self, lay: Lay) -> list[str]:
        return [source for source in (DECK, *self.suits) if self.why_not_draw(lay, source) is None]

    def moves(self) -> list[Turn | Pass]:
        turns: list[Turn | Pass] = [Turn(lay, source) for lay in self.lays() for source in self.sources(lay)]
        if self.can_pass:
            turns += map(Pass, dict.fromkeys(combinations(self.hand, 2)))
        return turns

    def why_not_lay(self, lay: Lay) -> Text | None:
        if lay.card not in self.hand:
            return Text("{card} isn't in the hand.", card=lay.card.name)
        return why_not_playable(self.mine[lay.card.suit], lay.card) if lay.play else None

    def why_not_draw(self, lay: Lay, source: str) -> Text | None:
        if source == DECK:
            return None
        if not lay.play and source == lay.card.suit:
            return Text("You can't take back the card that you just discarded.")
        return None if self.discards.get(source) else Text("That discard pile is empty.")

    def why_not_pass(self, cards: Cards) -> Text | None:
        if self.seats != 4:
            return Text("Only partners in a game of four can pass cards.")
        if not self.can_pass:
            return Text("You must keep at least six cards.")
        if len(without(self.hand, *cards)) != len(self.hand) - 2:
            return Text("Both cards to pass must be in the hand.")
        return None
