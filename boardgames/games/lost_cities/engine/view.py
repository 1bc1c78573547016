"""What one seat can see, and the moves that follow from it."""

from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil

from boardgames.games.lost_cities.engine.cards import Cards, full_deck, in_order, without
from boardgames.games.lost_cities.engine.expedition import can_play, why_not_playable
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Pass, Turn
from boardgames.games.lost_cities.engine.table import Piles, Table
from boardgames.language import Text

FEWEST_AFTER_PASS = 6
CARDS_A_LAYER = 4


@dataclass(frozen=True)
class Holding:
    """A hand as seen from outside."""

    known: Cards
    with_either: Cards  # Taken in plain sight by this team, which has passed cards since.
    hidden: int

    @property
    def size(self) -> int:
        return len(self.known) + len(self.with_either) + self.hidden


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView(Table):
    """What somebody with a perfect memory knows. An onlooker has no hand, and stands behind seat 0."""

    viewer: int | None
    hand: Cards
    deck: int  # People are shown `cards_left` or `thickness` instead.
    hand_sizes: tuple[int, ...]  # By seat.
    known: tuple[Cards, ...]  # By seat: certain to be in that hand. Empty for the viewer.
    exposed: Cards = ()  # What the rivals know of the viewer's hand.
    taken: tuple[Cards, ...] = ((), ())  # By side: taken from discard piles, and not laid since.
    laid: Lay | None = None  # By the seat to move, and still counted in its hand: only the draw is open.

    @property
    def in_round(self) -> bool:
        return self.deck > 0

    @property
    def seat(self) -> int:
        return self.viewer or 0

    @property
    def mine(self) -> Piles:
        return self.expeditions[self.side_of(self.seat)]

    @property
    def theirs(self) -> Piles:
        return self.expeditions[1 - self.side_of(self.seat)]

    @property
    def lead(self) -> int:
        """From earlier rounds and any head start."""
        side = self.side_of(self.seat)
        return self.carried(side) - self.carried(1 - side)

    @property
    def rounds_left(self) -> int:
        """After this one."""
        return self.rounds - self.round

    @property
    def cards_left(self) -> int | None:
        """None unless counting is allowed."""
        return self.deck if self.counting else None

    @property
    def thickness(self) -> int:
        """Of the draw pile, in layers: what anybody can tell without counting."""
        return ceil(self.deck / CARDS_A_LAYER)

    @property
    def can_pass(self) -> bool:
        return self.seats == 4 and len(self.hand) - 2 >= FEWEST_AFTER_PASS and self.laid is None

    def unseen(self) -> Cards:
        """The cards that may be in the draw pile, or in the unknown part of another hand."""
        piles = (*self.mine.values(), *self.theirs.values(), *self.discards.values(), *self.known, self.hand)
        return without(full_deck(self.suits, self.seats), *(card for pile in piles for card in pile))

    def unseen_list(self) -> Cards | None:
        """The cards that the viewer has never seen, or None when a person may not be shown them."""
        if not self.counting or self.viewer is None:
            return None
        seen = (card for seat in range(self.seats) for card in self.holding(seat).with_either)
        return without(self.unseen(), *seen)

    def holding(self, seat: int) -> Holding:
        known = self.exposed if seat == self.viewer else self.known[seat]
        side, partner = self.side_of(seat), self.partner_of(seat)
        loose: Cards = ()
        room = self.hand_sizes[seat] - len(known)
        if partner != seat and self.viewer not in (seat, partner):
            loose = in_order(without(self.taken[side], *known, *self.known[partner]))
            if partner < seat:  # The first partner shows as many of them as that hand has room for.
                loose = loose[self.hand_sizes[partner] - len(self.known[partner]) :]
        return Holding(in_order(known), loose[:room], room - len(loose[:room]))

    def as_shown(self) -> "SeatView":
        """With the laid card out of its hand and on its pile, as a table draws it."""
        if self.laid is None or (mover := self.to_move) is None:
            return self
        card, side, own = self.laid.card, self.side_of(mover), mover == self.viewer
        return replace(
            self.with_card(side, self.laid),
            hand=without(self.hand, card) if own else self.hand,
            exposed=without(self.exposed, card) if own else self.exposed,
            hand_sizes=tuple(size - (seat == mover) for seat, size in enumerate(self.hand_sizes)),
            known=tuple(without(c, card) if seat == mover else c for seat, c in enumerate(self.known)),
            taken=tuple(without(c, card) if each == side else c for each, c in enumerate(self.taken)),
        )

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
