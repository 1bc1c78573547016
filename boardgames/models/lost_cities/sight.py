"""The table as it may be shown to whoever is looking. Every hidden card is withheld here."""

from dataclasses import dataclass
from math import ceil

from boardgames.engine.lost_cities.cards import Cards, in_order, without
from boardgames.engine.lost_cities.expedition import score
from boardgames.engine.lost_cities.moves import Lay
from boardgames.engine.lost_cities.rules import Match
from boardgames.models.lost_cities.places import Kind, Place, expedition, laid_at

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


class Sight:
    """A position with the half-made move on the table. With no `viewer`, only public cards are known."""

    def __init__(
        self, match: Match, laid: Lay | None, viewer: int | None, open_hands: bool, counting: bool
    ) -> None:
        self._match = match
        self._laid = laid
        self._open_hands = open_hands
        self.viewer = viewer
        self.hand = () if viewer is None else self._after_laying(viewer, match.hands[viewer])
        self.cards_left = len(match.deck) if counting else None
        self.thickness = ceil(len(match.deck) / CARDS_A_LAYER)

    def pile(self, place: Place) -> Cards:
        """An expedition or a discard pile, from the bottom up. Show only the top of a discard pile."""
        match, laid = self._match, self._laid
        piles = match.expeditions[place.number] if place.kind is Kind.EXPEDITION else match.discards
        if laid and place == laid_at(laid, match.side_of(match.to_move or 0)):
            return (*piles[place.suit], laid.card)
        return piles[place.suit]

    def round_score(self, side: int) -> int:
        return sum(score(self.pile(expedition(suit, side))) for suit in self._match.suits)

    def total(self, side: int) -> int:
        return sum(self._match.earlier[side]) + self.round_score(side)

    def holding(self, seat: int) -> Holding:
        match = self._match
        known, loose = self._known(seat), self._untracked(seat)
        size = len(self._after_laying(seat, match.hands[seat]))
        partner = match.partner_of(seat)
        if partner < seat:  # The first partner shows as many of them as that hand has room for.
            loose = loose[self.holding(partner).size - len(self._known(partner)) :]
        loose = loose[: size - len(known)]
        return Holding(in_order(known), loose, size - len(known) - len(loose))

    def unseen(self) -> Cards | None:
        """The cards that the viewer hasn't seen, or None when they may not be listed."""
        if self.cards_left is None or self.viewer is None:
            return None
        if self._open_hands:
            return in_order(self._match.deck)
        match = self._match
        taken = (card for seat in range(match.seats) for card in self.holding(seat).with_either)
        return without(match.view(self.viewer).unseen(), *taken)

    def _is_teammate(self, seat: int) -> bool:
        return self.viewer is not None and self._match.side_of(self.viewer) == self._match.side_of(seat)

    def _known(self, seat: int) -> Cards:
        match = self._match
        if self._open_hands:
            return self._after_laying(seat, match.hands[seat])
        rival = (seat + 1) % match.seats
        observer = rival if self.viewer in (None, seat) else self.viewer
        return self._after_laying(seat, match.knowledge.sure[observer][seat])

    def _untracked(self, seat: int) -> Cards:
        match = self._match
        if self._open_hands or match.seats == 2 or self._is_teammate(seat):
            return ()
        partner = match.partner_of(seat)
        taken = self._after_laying(
            partner, self._after_laying(seat, match.knowledge.taken[match.side_of(seat)])
        )
        return in_order(without(taken, *self._known(seat), *self._known(partner)))

    def _after_laying(self, seat: int, cards: Cards) -> Cards:
        return without(cards, self._laid.card) if self._laid and seat == self._match.to_move else cards
