"""Turns one seat's view into whole tables, by dealing the cards that it can't see."""

from collections.abc import Iterable, Sequence

import numpy as np

from boardgames.games.lost_cities.ai.batch import DISCARD, PASS, PLAY, RANKS, Array, Batch, count_cards
from boardgames.games.lost_cities.ai.heuristics import Option
from boardgames.games.lost_cities.engine.cards import Card, Cards
from boardgames.games.lost_cities.engine.expedition import multiplier, number_sum
from boardgames.games.lost_cities.engine.moves import DECK, Pass
from boardgames.games.lost_cities.engine.rules import Match
from boardgames.games.lost_cities.engine.view import SeatView


def card_number(card: Card, suits: str) -> int:
    return _rank(card) * len(suits) + suits.index(card.suit)


def encode(moves: Sequence[Option], suits: str) -> tuple[Array, Array]:
    """The `lay` and `then` of each move."""
    cards, pairs = RANKS * len(suits), []
    for move in moves:
        if isinstance(move, Pass):
            first, second = (card_number(card, suits) for card in move.cards)
            pairs.append((PASS * cards + first, 1 + len(suits) + second))
        else:
            lay = (PLAY if move.lay.play else DISCARD) * cards + card_number(move.lay.card, suits)
            pairs.append((lay, 0 if move.source == DECK else 1 + suits.index(move.source)))
    lays, thens = np.array(pairs, np.intp).T
    return lays, thens


class DealSampler:
    """Deals that agree with a view. The view's seat is the one to move in them."""

    def __init__(self, view: SeatView) -> None:
        self._table = _visible(view)
        self._unseen = np.array([card_number(card, view.suits) for card in view.unseen()], np.int8)
        sizes = view.hand_sizes[view.seat :] + view.hand_sizes[: view.seat]
        self._missing = np.array(sizes) - self._table.hands.sum((1, 2, 3))

    def any_deal(self) -> Batch:
        """One table for the policy, to which it is all the same where the unseen cards lie."""
        return self._deal(self._unseen[:, None])

    def deals(self, count: int, rng: np.random.Generator, beliefs: Array | None = None) -> Batch:
        """`beliefs` gives, for each card, the log-odds that a rival holds it."""
        keys = rng.logistic(size=(len(self._unseen), count))
        if beliefs is not None:
            keys += beliefs[self._unseen, None]
        cards = self._unseen[np.argsort(-keys, axis=0)]
        held = self._missing[1::2].sum()
        cards[:held] = rng.permuted(cards[:held], axis=0)
        cards[held:] = rng.permuted(cards[held:], axis=0)
        return self._deal(cards)

    def _deal(self, cards: Array) -> Batch:
        """Fills the rivals' hands first, then the other hands, then the draw pile."""
        batch = self._table.take(np.zeros(cards.shape[1], np.intp))
        for seat in (*range(1, batch.seats, 2), *range(0, batch.seats, 2)):
            dealt, cards = np.split(cards, [self._missing[seat]])
            batch.hands[seat] += count_cards(dealt, batch.suits)
        batch.deck[: len(cards)] = cards
        batch.stock[:] = count_cards(cards, batch.suits)
        return batch


def open_table(match: Match, seat: int) -> Batch:
    """The real table with every card in its place, for looking back on a round that is over."""
    batch = _visible(match.view(seat))
    for offset in range(match.seats):
        batch.hands[offset] = _counts(match.hands[(seat + offset) % match.seats], match.suits)
    for side in (0, 1):
        batch.known[side] = _counts(match.knowledge.taken[(seat + side) % 2], match.suits)
    batch.deck[: len(match.deck), 0] = [card_number(card, match.suits) for card in reversed(match.deck)]
    batch.stock[:] = _counts(match.deck, match.suits)
    return batch


def _visible(view: SeatView) -> Batch:
    batch = Batch.empty(view.seats, len(view.suits), 1)
    batch.hands[0] = _counts(view.hand, view.suits)
    for offset in range(1, view.seats):
        batch.hands[offset] = _counts(view.known[(view.seat + offset) % view.seats], view.suits)
    batch.known[1] = batch.hands[1::2].sum(0)
    if view.seats == 4:  # A side's known cards count as the mover's own first, so its copies go in too.
        batch.known[0] = batch.hands[2] + batch.hands[0] * (batch.hands[2] > 0)
    batch.discarded[:] = _counts((card for pile in view.discards.values() for card in pile), view.suits)
    for index, suit in enumerate(view.suits):
        batch.piles[index] = sum((_rank(c) + 1) << 4 * n for n, c in enumerate(reversed(view.discards[suit])))
        for side, expedition in enumerate((view.mine[suit], view.theirs[suit])):
            batch.floor[side, index] = _floor(expedition)
            batch.total[side, index] = number_sum(expedition)
            batch.wagers[side, index] = multiplier(expedition) - 1
            batch.length[side, index] = len(expedition)
    batch.left[:], batch.turn[:] = view.deck, min(view.turns, 1000)
    return batch


def _rank(card: Card) -> int:
    return max(card.rank - 1, 0)


def _floor(expedition: Cards) -> int:
    return expedition[-1].rank if expedition else 0


def _counts(cards: Iterable[Card], suits: str) -> Array:
    return count_cards(np.array([card_number(card, suits) for card in cards], np.intp)[:, None], len(suits))
