"""Solves the last cards of a two-player round, for every way in which the unseen cards can lie.

Each deal is solved by minimax with both hands open. After the first move, only moves that do something
are followed: cards that a side can't use are all one to it, and a discard is taken only to play it, or
to gain a turn for another card.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from math import exp, inf

import numpy as np

from boardgames.games.lost_cities.ai.batch import Array
from boardgames.games.lost_cities.ai.heuristics import Option
from boardgames.games.lost_cities.ai.sampling import card_number
from boardgames.games.lost_cities.engine.cards import Card, Cards, without
from boardgames.games.lost_cities.engine.expedition import COST, can_play, score
from boardgames.games.lost_cities.engine.moves import DECK, Turn
from boardgames.games.lost_cities.engine.table import Piles
from boardgames.games.lost_cities.engine.view import SeatView

LAST_CARDS = 3
MOST_POSITIONS = 4000

Side = tuple[Cards, Piles]  # The useful cards in a hand, and the expeditions.
Deck = tuple[Card | None, ...]  # Top first. None for a card that can't matter.


class TooLarge(Exception):
    """The position has more lines than the budget allows."""


def solve(view: SeatView, moves: Sequence[Option], beliefs: Array) -> tuple[Array, Array]:
    """The mover's final margin as (moves, deals), and each deal's chance. Raises TooLarge."""
    solver = _Solver(view)
    deals = solver.deals(beliefs)
    margin = sum(map(score, view.mine.values())) - sum(map(score, view.theirs.values()))
    changes = [[solver.first(move, *deal) for deal in deals] for move in moves if isinstance(move, Turn)]
    chances = np.array(list(deals.values()))
    return margin + np.array(changes), chances / chances.sum()


@lru_cache(maxsize=4096)
def _gain(expedition: Cards, card: Card) -> int:
    return score((*expedition, card)) - score(expedition)


def _useful(cards: Cards, expeditions: Piles) -> Cards:
    """The cards that fit an expedition under way, or could pay for a new one."""
    return tuple(
        card
        for card in cards
        if can_play(expeditions[card.suit], card)
        and (expeditions[card.suit] or sum(c.rank for c in cards if c.suit == card.suit) > COST)
    )


def _best_gain(side: Side) -> int:
    hand, expeditions = side
    return max([0, *(_gain(expeditions[card.suit], card) for card in hand)])


def _play(side: Side, card: Card) -> Side:
    expedition = (*side[1][card.suit], card)
    kept = tuple(c for c in without(side[0], card) if c.suit != card.suit or can_play(expedition, c))
    return kept, {**side[1], card.suit: expedition}


def _wants(side: Side, card: Card | None) -> bool:
    if card is None or not can_play(side[1][card.suit], card):
        return False
    return bool(side[1][card.suit]) or card.rank + sum(c.rank for c in side[0] if c.suit == card.suit) > COST


def _draw(side: Side, card: Card | None) -> Side:
    return ((*side[0], card), side[1]) if card and _wants(side, card) else side


class _Solver:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.positions = 0

    def deals(self, beliefs: Array) -> dict[tuple[Cards, Deck], float]:
        """The rival's useful cards and the draw pile, with the weight of all deals that come to the same."""
        view, unseen = self.view, self.view.unseen()
        odds = {card: exp(-beliefs[card_number(card, view.suits)]) for card in unseen}
        me = (view.hand, view.mine)
        deals: dict[tuple[Cards, Deck], float] = Counter()  # type: ignore[assignment]
        for pile in combinations(unseen, view.deck):
            hand = _useful((*view.known[1 - view.seat], *without(unseen, *pile)), view.theirs)
            live = [c if _wants(me, c) or _wants((hand, view.theirs), c) else None for c in pile]
            weight = float(np.prod([odds[card] for card in pile]))
            for order in permutations(live):  # Whoever draws one of the last two cards never plays it.
                deals[hand, (*order[:-2], None, None)[-view.deck :]] += weight
        return deals

    def first(self, move: Turn, their_hand: Cards, deck: Deck) -> float:
        view, card = self.view, move.lay.card
        me: Side = (without(view.hand, card), view.mine)
        piles, points = dict(view.discards), 0
        if move.lay.play:
            me, points = _play((view.hand, view.mine), card), _gain(view.mine[card.suit], card)
        else:
            piles[card.suit] += (card,)
        if move.source == DECK:
            drawn, deck = deck[0], deck[1:]
        else:
            drawn, piles[move.source] = piles[move.source][-1], piles[move.source][:-1]
        me = (_useful((*me[0], drawn) if drawn else me[0], me[1]), me[1])
        return points - self._value((their_hand, view.theirs), me, piles, deck, -inf, inf)

    def _value(self, me: Side, you: Side, piles: Piles, deck: Deck, low: float, high: float) -> float:
        """What the mover will still gain on the other side, by alpha-beta."""
        if len(deck) <= 1:
            return _best_gain(me) if deck else 0
        self.positions += 1
        if self.positions > MOST_POSITIONS:
            raise TooLarge
        best: float = _best_gain(me) - _best_gain(you) if len(deck) == 2 else -inf
        for points, after, piles_after, deck_after in self._moves(me, you, piles, deck):
            if best >= high:
                break
            floor = max(low, best)
            reply = self._value(you, after, piles_after, deck_after, points - high, points - floor)
            best = max(best, points - reply)
        return best

    def _moves(
        self, me: Side, you: Side, piles: Piles, deck: Deck
    ) -> Iterator[tuple[int, Side, Piles, Deck]]:
        lays = [(_gain(me[1][card.suit], card), _play(me, card)) for card in dict.fromkeys(me[0])]
        for points, after in (*lays, (0, me)):
            if len(deck) > 2:
                yield points, _draw(after, deck[0]), piles, deck[1:]
            spare_tried = False
            for suit, pile in piles.items():
                if not pile or not (_wants(after, pile[-1]) or (after is not me and after[0])):
                    continue
                if not any(_wants(after, card) or _wants(you, card) for card in pile[-2:]):
                    if spare_tried:
                        continue
                    spare_tried = True
                yield points, _draw(after, pile[-1]), {**piles, suit: pile[:-1]}, deck
