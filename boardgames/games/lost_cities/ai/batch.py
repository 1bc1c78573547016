"""The rules of one round, for thousands of tables at once.

The table is the last axis of every array, so that NumPy's inner loops run along it. All tables move in
step, and seats and sides are counted from whoever is to move. A rank is 0 for a wager and 1 to 9 for the
numbers 2 to 10, and a card is `rank * suits + suit`.

A move is two numbers. `lay` is `kind * 10 * suits + card`. `then` is 0 for the draw pile, `1 + suit` for a
discard pile, or `1 + suits + card` for the second card of a pass.
"""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardgames.games.lost_cities.ai.heuristics import LONGEST_ROUND, TOO_LATE_TO_OPEN

Array = NDArray[Any]

RANKS = 10
HAND = 8
PLAY, DISCARD, PASS = range(3)
VALUES = np.array([0, *range(2, 11)], np.int8)
RANK_AXIS = np.arange(RANKS, dtype=np.int8)[:, None, None]


def copies(seats: int) -> Array:
    """How many cards of each rank a suit has."""
    return np.array([3, *[2 if seats == 4 else 1] * 3, *[1] * 6], np.int8)


@dataclass
class Batch:
    hands: Array  # (seats, ranks, suits, tables) counts.
    known: Array  # (2, ranks, suits, tables): what each side took from the discards and still holds.
    stock: Array  # (ranks, suits, tables): the draw pile as counts.
    discarded: Array  # (ranks, suits, tables): the discard piles as counts.
    piles: Array  # (suits, tables): each discard pile as hexadecimal digits of rank + 1, top last.
    floor: Array  # (2, suits, tables): the lowest rank that each side may still play.
    total: Array  # (2, suits, tables): the sum of the numbers played.
    wagers: Array  # (2, suits, tables)
    length: Array  # (2, suits, tables)
    deck: Array  # (cards, tables): the draw pile, bottom first.
    left: Array  # (tables,): cards in the draw pile.
    turn: Array  # (tables,): turns taken in this round.

    @classmethod
    def empty(cls, seats: int, suits: int, tables: int) -> "Batch":
        def zeros(*shape: int, dtype: type = np.int8) -> Array:
            return np.zeros((*shape, tables), dtype)

        return cls(
            hands=zeros(seats, RANKS, suits),
            known=zeros(2, RANKS, suits),
            stock=zeros(RANKS, suits),
            discarded=zeros(RANKS, suits),
            piles=zeros(suits, dtype=np.int64),
            floor=zeros(2, suits),
            total=zeros(2, suits),
            wagers=zeros(2, suits),
            length=zeros(2, suits),
            deck=zeros(int(copies(seats).sum()) * suits - HAND * seats),
            left=zeros(dtype=np.int16),
            turn=zeros(dtype=np.int16),
        )

    @classmethod
    def dealt(cls, seats: int, suits: int, tables: int, rng: np.random.Generator) -> "Batch":
        batch = cls.empty(seats, suits, tables)
        cards = np.repeat(np.arange(RANKS * suits, dtype=np.int8), np.repeat(copies(seats), suits))
        shuffled = rng.permuted(np.tile(cards[:, None], tables), axis=0)
        for seat in range(seats):
            batch.hands[seat] = count_cards(shuffled[seat * HAND : (seat + 1) * HAND], suits)
        batch.deck[:] = shuffled[seats * HAND :]
        batch.stock[:] = count_cards(batch.deck, suits)
        batch.left[:] = len(batch.deck)
        return batch

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def suits(self) -> int:
        return len(self.piles)

    @property
    def tables(self) -> int:
        return len(self.left)

    def take(self, tables: Array) -> "Batch":
        """A copy of these tables. One may be named many times."""
        return Batch(*(getattr(self, field.name).take(tables, axis=-1) for field in fields(self)))

    def put(self, tables: Array, other: "Batch") -> None:
        for field in fields(self):
            getattr(self, field.name)[..., tables] = getattr(other, field.name)

    def scores(self) -> Array:
        """(2, suits, tables): the score of every expedition."""
        points = (self.total.astype(np.int16) - 20) * (self.wagers + 1) * (self.length > 0)
        return np.asarray(points + np.int16(20) * (self.length >= 8))

    def margin(self) -> Array:
        """How far the side to move is ahead in this round."""
        mine, theirs = self.scores()
        return np.asarray((mine - theirs).sum(0))

    def may_linger(self) -> Array:
        """Whether a turn that leaves the draw pile alone is still allowed to a computer player."""
        return np.asarray(self.turn + self.left < LONGEST_ROUND)

    def legal_lays(self) -> Array:
        """(lays, tables) booleans."""
        held = self.hands[0] > 0
        kinds = [held & (self.floor[0] <= RANK_AXIS), held]
        if self.seats == 4:
            kinds.append(held & (self.hands[0].sum((0, 1)) >= HAND) & self.may_linger())
        return np.concatenate(kinds).reshape(-1, self.tables)

    def legal_thens(self, lay: Array) -> Array:
        """(thens, tables) booleans: how each table's `lay` may be followed."""
        kind, card = np.divmod(lay, RANKS * self.suits)
        covered = (np.arange(self.suits)[:, None] == card % self.suits) & (kind == DISCARD)
        draws = kind != PASS
        rows = [draws[None], (self.piles > 0) & ~covered & (draws & self.may_linger())]
        if self.seats == 4:
            first = np.arange(RANKS * self.suits)[:, None] == card
            rows.append((self.hands[0].reshape(-1, self.tables) > first) & ~draws)
        return np.concatenate(rows)

    def brisk_thens(self, lay: Array) -> Array:
        """The legal ones, less those that only stall, as `heuristics.only_stalls` has it."""
        tops = np.stack([self.piles & 15, self.piles >> 4 & 15]).max(0) - 1
        wanted = (tops >= self.floor) & ((self.length > 0) | (self.left > TOO_LATE_TO_OPEN))
        thens = self.legal_thens(lay)
        thens[1 : 1 + self.suits] &= wanted.any(0) | (lay < RANKS * self.suits)
        return thens

    def top_of_deck(self) -> Array:
        return np.asarray(self.deck[self.left - 1, np.arange(self.tables)].astype(np.intp))

    def step(self, lay: Array, then: Array) -> None:
        """Makes one move on every table, and turns to the next seat."""
        kind, card = np.divmod(lay, RANKS * self.suits)
        self._play(*self._where(kind == PLAY, card))
        self._discard(*self._where(kind == DISCARD, card))
        self._draw(*self._where(then == 0, self.top_of_deck()))
        at = np.flatnonzero((then > 0) & (then <= self.suits))
        self._pick_up(then[at] - 1, at)
        if self.seats == 4:
            for passed in (card, then - 1 - self.suits):
                place = self._where(kind == PASS, passed)
                self.hands[0][place] -= 1
                self.hands[2][place] += 1
        self.turn += 1
        self.rotate()

    def rotate(self) -> None:
        """Makes the next seat the mover."""
        self.hands = np.concatenate([self.hands[1:], self.hands[:1]])
        self.known, self.floor, self.total = self.known[::-1], self.floor[::-1], self.total[::-1]
        self.wagers, self.length = self.wagers[::-1], self.length[::-1]

    def _where(self, chosen: Array, card: Array) -> tuple[Array, Array, Array]:
        at = np.flatnonzero(chosen)
        rank, suit = np.divmod(card[at], self.suits)
        return rank, suit, at

    def _release(self, rank: Array, suit: Array, at: Array) -> None:
        self.hands[0][rank, suit, at] -= 1
        self.known[0][rank, suit, at] = np.maximum(self.known[0][rank, suit, at] - 1, 0)

    def _play(self, rank: Array, suit: Array, at: Array) -> None:
        self._release(rank, suit, at)
        self.floor[0][suit, at] = rank + (rank > 0)
        self.total[0][suit, at] += VALUES[rank]
        self.wagers[0][suit, at] += rank == 0
        self.length[0][suit, at] += 1

    def _discard(self, rank: Array, suit: Array, at: Array) -> None:
        self._release(rank, suit, at)
        self.piles[suit, at] = self.piles[suit, at] * 16 + rank + 1
        self.discarded[rank, suit, at] += 1

    def _draw(self, rank: Array, suit: Array, at: Array) -> None:
        self.hands[0][rank, suit, at] += 1
        self.stock[rank, suit, at] -= 1
        self.left[at] -= 1

    def _pick_up(self, suit: Array, at: Array) -> None:
        pile = self.piles[suit, at]
        rank = (pile & 15) - 1
        self.piles[suit, at] = pile >> 4
        self.discarded[rank, suit, at] -= 1
        self.hands[0][rank, suit, at] += 1
        self.known[0][rank, suit, at] += 1


def count_cards(cards: Array, suits: int) -> Array:
    """Turns (cards, tables) into (ranks, suits, tables) counts."""
    tables = cards.shape[1]
    places = cards.astype(np.intp) * tables + np.arange(tables)
    counts = np.bincount(places.ravel(), minlength=RANKS * suits * tables)
    return counts.astype(np.int8).reshape(RANKS, suits, tables)
