"""A player in plain Python, who weighs each move by what it does to the likely score of one expedition."""

from dataclasses import dataclass
from functools import cache

from boardgames.games.lost_cities.ai.heuristics import (
    brisk_moves,
    playable,
    sensible_moves,
    sure_score,
    turns_left,
)
from boardgames.games.lost_cities.engine.cards import Card, Cards, without
from boardgames.games.lost_cities.engine.expedition import (
    BONUS,
    BONUS_LENGTH,
    COST,
    can_play,
    multiplier,
    number_sum,
)
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Pass, Turn
from boardgames.games.lost_cities.engine.view import SeatView


@dataclass(frozen=True)
class Style:
    hope: float = 0.8  # The part of the cards still to come that is expected to arrive in time.
    eagerness: float = 2.5  # Points that playing a card is worth, just to get on.
    greed: float = 0.0  # How much better points seem now than later.
    wariness: float = 0.7  # How much a discard's worth to the rival counts.
    pickiness: float = 2.5  # Points that a discard must add to be taken.
    smallest: int = 2  # The lowest number that seems worth a turn.
    daring: float = 0.0  # Points that a wager seems worth, whatever follows it.
    careful: bool = True  # Whether it watches the end of the round coming.


def choose(view: SeatView) -> str:
    return str(ranked(view)[0])


def ranked(view: SeatView, style: Style = Style()) -> list[Turn]:
    """The turns worth considering, best first. It never passes cards."""
    judge = _Judge(view, style)
    moves = sensible_moves(view) if style.careful else brisk_moves(view)
    turns = [move for move in moves if not isinstance(move, Pass)]
    lays = {lay: judge.lay(lay) for lay in {turn.lay for turn in turns}}
    return sorted(turns, key=lambda turn: -lays[turn.lay] - judge.draw(turn))


class _Judge:
    def __init__(self, view: SeatView, style: Style) -> None:
        self.view, self.style = view, style
        unseen = view.unseen()
        self.unseen = {suit: playable(view.mine, unseen, suit) for suit in view.suits}
        valued = [card for card in view.hand if card.is_wager or card.rank >= style.smallest]
        self.held = {suit: playable(view.mine, valued, suit) for suit in view.suits}
        self.prospect = cache(self._prospect)
        self.turns = turns_left(view)
        reach = self.turns - 1 + (8 if view.seats == 4 and self.turns > 4 else 0)
        self.share = style.hope * reach / max(len(unseen), 1)
        self.now = {suit: self.prospect(suit, view.mine[suit], self.held[suit]) for suit in view.suits}
        waiting = sum(len(self.held[suit]) for suit in view.suits if view.mine[suit] or self.now[suit] > 0)
        self.spare_turns = self.turns - waiting
        self.hurried = style.careful and self.spare_turns <= 0 and self.turns <= 10
        self.greed = style.greed + style.careful * max(0, 0.5 - self.spare_turns / 16)

    def lay(self, lay: Lay) -> float:
        view, card = self.view, lay.card
        expedition = (*view.mine[card.suit], card) if lay.play else view.mine[card.suit]
        change = self.prospect(card.suit, expedition, without(self.held[card.suit], card))
        change -= self.now[card.suit]
        if self.hurried:
            after = {**view.mine, card.suit: expedition}
            change = change / 4 + sure_score(after, without(view.hand, card), self.turns - 1)
        change += self.style.daring * (lay.play and card.is_wager)
        if lay.play and not view.mine[card.suit]:
            return change + self.style.eagerness * 0.4
        if lay.play:
            lowest = card in self.held[card.suit][:1]
            return change + self.style.eagerness + lowest * self.greed * card.rank * multiplier(expedition)
        useful = can_play(view.mine[card.suit], card)
        return change - self.style.wariness * self._worth_to_rival(card) - 0.1 * useful * (card.rank + 1)

    def draw(self, turn: Turn) -> float:
        if turn.source == DECK:
            return 0
        suit, laid = turn.source, turn.lay.card
        card, expedition = self.view.discards[suit][-1], self.view.mine[suit]
        if turn.lay.play and laid.suit == suit:
            expedition = (*expedition, laid)
        held = without(self.held[suit], laid) if laid.suit == suit else self.held[suit]
        added = self.prospect(suit, expedition, (*held, card)) - self.prospect(suit, expedition, held)
        extra_turn = self.hurried and self.spare_turns < 0 and turn.lay.play
        return added - self.style.pickiness + 3 * extra_turn

    def _prospect(self, suit: str, expedition: Cards, held: Cards) -> float:
        """The likely final score of an expedition, or 0 if it is better left unopened."""
        held = tuple(card for card in held if can_play(expedition, card))
        numbers = {card for card in held if not card.is_wager}
        coming = {c for c in self.unseen[suit] if not c.is_wager and can_play(expedition, c)} - numbers
        profit = number_sum((*expedition, *numbers)) + self.share * number_sum(tuple(coming)) - COST
        wagers = sum(card.is_wager for card in held) if profit > 0 else 0
        length = len(expedition) + len(numbers) + wagers + self.share * len(coming)
        bonus = BONUS * min(max((length - BONUS_LENGTH + 2) / 3, 0), 1)
        points = profit * (multiplier(expedition) + 0.8 * wagers) + bonus
        return points if expedition else max(points, 0)

    def _worth_to_rival(self, card: Card) -> float:
        expedition = self.view.theirs[card.suit]
        if not can_play(expedition, card) or self.view.deck <= 2:
            return 0
        points = card.rank or 8 * self.share / self.style.hope * 2
        return points * (multiplier(expedition) if expedition else 0.3)
