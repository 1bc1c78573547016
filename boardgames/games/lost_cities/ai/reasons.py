"""Why one move is worse than another.

The position supplies the facts of each possible cause. Its weight comes from playing both moves out: a card
counts only as far as it really gets played after one move and not after the other. No sentence gives away
the size of the draw pile, which the players may have agreed not to count.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from boardgames.ai.grading import Cause
from boardgames.engine.review import Finding, Reason, finding
from boardgames.games.lost_cities.ai.heuristics import Option, gain, lingers, playable, turns_left
from boardgames.games.lost_cities.ai.prospects import MINE, THEIRS, Prospects
from boardgames.games.lost_cities.ai.sampling import card_number
from boardgames.games.lost_cities.engine.cards import Card, Cards, in_order, without
from boardgames.games.lost_cities.engine.expedition import (
    BONUS,
    BONUS_LENGTH,
    COST,
    can_play,
    multiplier,
    number_sum,
)
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Turn
from boardgames.games.lost_cities.engine.view import SeatView

_NOTICEABLE = 0.08  # The least change in the chance of playing a card that is worth a mention.
_CLEARLY = 0.25  # The least difference between two chances that can tell two moves apart.
_MOST_NAMED = 3
_COUNTS = {2: "counts double", 3: "counts triple", 4: "counts four times"}


@dataclass(frozen=True)
class Comparison:
    view: SeatView
    better: Option
    worse: Option
    good: Prospects  # After the better move.
    bad: Prospects
    draw_cost: float = 0.0  # What the worse move loses by taking a discard instead of drawing blind.

    def causes(self) -> Iterator[Cause]:
        better, worse = self.better, self.worse
        yield from self._bonus()
        yield from self._stranded()
        if isinstance(worse, Turn):
            yield from self._poor_draw(worse)
            yield from self._gifts(worse)
            if not isinstance(better, Turn) or better.lay != worse.lay:
                card = worse.lay.card
                yield from (
                    (*self._shut_out(card), *self._opening(card)) if worse.lay.play else self._lost(card)
                )
        if isinstance(better, Turn):
            yield from self._missed_discard(better)
            if better.lay.play and better.lay != _lay(worse):
                yield from self._missed_play(better.lay.card)

    # Faults of the worse move.

    def _shut_out(self, card: Card) -> Iterator[Cause]:
        view = self.view
        places = (view.hand, view.discards[card.suit], view.unseen())
        held, discarded, unseen = (
            self._missed(c for c in playable(view.mine, cards, card.suit) if c.rank < card.rank)
            for cards in places
        )
        if not (skipped := {*held, *discarded, *unseen}):
            return
        # Cards in sight are always named. Those that may come are named if they are a good part of the loss.
        if (held or discarded) and 2 * self._stake(MINE, unseen) < self._stake(MINE, {*held, *discarded}):
            unseen = ()
        places_named = {"in_hand": held, "discarded": discarded, "unseen": unseen}
        found = finding(
            "shuts out", card=str(card), **{key: _spelled(cards) for key, cards in places_named.items()}
        )
        if not held and not discarded and all(each.is_wager for each in unseen):
            found = finding("shuts out wagers", card=str(card))
        counts = _COUNTS.get(multiplier(view.mine[card.suit]))
        # A bonus that goes with the skipped cards is part of what they cost.
        points = self._stake(MINE, skipped) + max(self._bonus_lost(card.suit), 0)
        starts_alone = not view.mine[card.suit] and not self._better_plays_to(card)
        if starts_alone and self.bad.repaid[MINE, view.suits.index(card.suit)] < 0.5:
            points /= 2  # That the expedition is started at all matters more.
        yield _cause(
            "shut out",
            points,
            [found, finding(counts)] if counts else [found],
            card,
            *held,
            *discarded,
            *unseen,
        )

    def _opening(self, card: Card) -> Iterator[Cause]:
        view, suit = self.view, self.view.suits.index(card.suit)
        expedition = view.mine[card.suit]
        if not card.is_wager and (expedition or self._better_plays_to(card)):
            return
        held = playable({card.suit: (card,)}, without(view.hand, card), card.suit)
        points = float(self.good.scores[MINE, suit] - self.bad.scores[MINE, suit])
        stake = finding(
            "stake",
            card=str(card),
            cost=COST * multiplier((*expedition, card)),
            held=card.rank + number_sum(tuple(set(held))),
            suit=card.suit,
        )
        if self.bad.repaid[MINE, suit] < 0.5:
            if self._stakes_as_much(card):
                return
            found = finding("unlikely to repay")
            if card.rank + number_sum(held) > COST and turns_left(view) <= len(held):
                found = finding("no time to repay")
            # Such an expedition also eats up turns and draws, which shows in other suits.
            points = max(points, min(2 * points, self._ahead(MINE) - self._ahead(THEIRS)))
            yield _cause("unrepaid", points, [stake, found], card, *held)
        elif (
            self.good.played[MINE, card_number(card, view.suits)] < 0.75
            and self.good.started[MINE, suit] < 0.9
        ):
            found = finding("better to wait")
            yield _cause("too early", min(points, self._ahead(MINE)) * 0.8, [stake, found], card, *held)

    def _lost(self, card: Card) -> Iterator[Cause]:
        mine = self.view.mine
        if not can_play(mine[card.suit], card) or not self._missed([card]):
            return
        if mine[card.suit] and not card.is_wager:
            found = finding("discards points", card=str(card), points=gain(mine, card))
        else:
            found = finding("discards a prospect", card=str(card))
        yield _cause("thrown away", self._stake(MINE, [card]), [found], card)

    def _gifts(self, worse: Turn) -> Iterator[Cause]:
        theirs, offered = self.view.theirs, self._tops_after(worse) - self._tops_after(self.better)
        for card in in_order(offered):
            if not can_play(theirs[card.suit], card) or self._change(THEIRS, card) > -_NOTICEABLE:
                continue
            if worse.lay == Lay(card, play=False):
                found = finding("offers", card=str(card))
            elif worse.source == card.suit:
                found = finding("uncovers", card=str(card))
            else:
                found = finding("leaves on top", card=str(card))
            if theirs[card.suit] and not card.is_wager:
                worth = finding("worth to them", points=gain(theirs, card))
            elif theirs[card.suit]:
                worth = finding("fits their wagers")
            else:
                worth = finding("helps them start", suit=card.suit)
            points = -self._stake(THEIRS, [card]) + max(-self._bonus_lost(card.suit, THEIRS), 0)
            yield _cause("gift", points, [found, worth], card, *theirs[card.suit][-1:])

    def _poor_draw(self, worse: Turn) -> Iterator[Cause]:
        if worse.source == DECK or (isinstance(self.better, Turn) and self.better.source == worse.source):
            return
        card = self.view.discards[worse.source][-1]
        if self.bad.played[MINE, card_number(card, self.view.suits)] < 0.5:
            found = finding("useless draw", card=str(card))
        elif -self._ahead(THEIRS) > self._ahead(MINE):
            found = finding("longer round", card=str(card))
        else:
            found = finding("weak draw", card=str(card))
        yield _cause("poor draw", self.draw_cost, [found], card)

    def _stranded(self) -> Iterator[Cause]:
        view, lay = self.view, _lay(self.worse)
        waiting = [c for c in view.hand if view.mine[c.suit] and can_play(view.mine[c.suit], c) and c.rank]
        spare = turns_left(view) - len(set(waiting))
        if lay and lay != _lay(self.better):  # The card itself, and those that it skips, have other causes.
            waiting = [c for c in waiting if c.suit != lay.card.suit or c.rank > lay.card.rank * lay.play]
            waiting = [c for c in waiting if c != lay.card]
        if spare > 2 or not (cards := self._missed(waiting)):
            return
        found = finding("may stay unplayed", cards=_spelled(cards))
        if view.deck <= view.seats and not lingers(self.worse):
            found = finding("stays unplayed", cards=_spelled(cards))
        remedy = [finding("could gain time")] if lingers(self.better) and not lingers(self.worse) else []
        yield _cause("too few turns", self._stake(MINE, set(waiting)), [found, *remedy], *cards)

    def _bonus(self) -> Iterator[Cause]:
        for suit, expedition in self.view.mine.items():
            held, points = playable(self.view.mine, self.view.hand, suit), self._bonus_lost(suit)
            if (
                expedition
                and len(expedition) + len(held) >= BONUS_LENGTH - 2
                and points >= BONUS * _NOTICEABLE
            ):
                found = finding("bonus slips", suit=suit, count=len(expedition), held=len(held))
                # A bonus that was nearly sure says more than the cards that were to earn it.
                yield _cause(
                    "bonus", points * (1.6 if points > BONUS / 2 else 1), [found], *expedition, *held
                )

    # Merits of the better move that the worse one lacks.

    def _missed_discard(self, better: Turn) -> Iterator[Cause]:
        if better.source == DECK or (isinstance(self.worse, Turn) and self.worse.source == better.source):
            return
        card, mine = self.view.discards[better.source][-1], self.view.mine
        if not can_play(mine[card.suit], card) or not self._missed([card]):
            return
        if mine[card.suit] and not card.is_wager:
            found = finding("points on the pile", card=str(card), points=gain(mine, card))
        else:
            found = finding("prospect on the pile", card=str(card))
        points = self._stake(MINE, [card]) + max(self._bonus_lost(card.suit), 0)
        yield _cause("missed discard", points, [found], card)

    def _missed_play(self, card: Card) -> Iterator[Cause]:
        view, lay = self.view, _lay(self.worse)
        held = tuple(set(playable({card.suit: (card,)}, without(view.hand, card), card.suit)))
        if (card.is_wager or not view.mine[card.suit]) and self._missed([card]):
            found = finding("worth starting", card=str(card), held=number_sum(held), suit=card.suit)
            if number_sum(held):
                yield _cause("missed start", self._stake(MINE, [card]) * 0.9, [found], card, *held)
        fewer = float((self.good.played[MINE] - self.bad.played[MINE]).sum())
        if lay and not lay.play and fewer >= 0.3:
            found = finding("turn used up", card=str(card))
            yield _cause("lost turn", min(self._ahead(MINE), 4 * fewer), [found], card)

    # What the two sets of playouts say.

    def _change(self, side: int, card: Card) -> float:
        """How much likelier the side is to play the card after the better move."""
        number = card_number(card, self.view.suits)
        return float(self.good.played[side, number] - self.bad.played[side, number])

    def _better_plays_to(self, card: Card) -> bool:
        """Whether the better move plays to this card's expedition too."""
        lay = _lay(self.better)
        return bool(lay and lay.play and lay.card.suit == card.suit)

    def _stakes_as_much(self, card: Card) -> bool:
        """Whether the better move makes this stake too, a little later, or one that is as doubtful."""
        view, lay, suit = self.view, _lay(self.better), self.view.suits.index(card.suit)
        spared = -self._change(MINE, card) if card.is_wager else 1 - self.good.started[MINE, suit]
        if lay and lay.play and lay.card.suit != card.suit and not view.mine[lay.card.suit]:
            safer = self.good.repaid[MINE, view.suits.index(lay.card.suit)] - self.bad.repaid[MINE, suit]
            spared = min(spared, safer)
        return bool(spared < _CLEARLY)

    def _missed(self, cards: Iterable[Card]) -> Cards:
        """The few of these that the mover misses most after the worse move."""
        missed = [card for card in dict.fromkeys(cards) if self._change(MINE, card) >= _NOTICEABLE]
        return in_order(sorted(missed, key=lambda card: -self._stake(MINE, [card]))[:_MOST_NAMED])

    def _stake(self, side: int, cards: Iterable[Card]) -> float:
        """The points that these cards bring the side after the better move, and not after the worse."""
        points = 0.0
        for card in in_order(cards):
            expedition = (self.view.mine, self.view.theirs)[side][card.suit]
            if expedition and not card.is_wager:
                points += self._change(side, card) * card.rank * multiplier(expedition)
                continue
            # What a wager or a first card is worth depends on the rest, so the whole expedition tells.
            suit = self.view.suits.index(card.suit)
            whole = float(self.good.scores[side, suit] - self.bad.scores[side, suit])
            most = abs(self._change(side, card)) * (COST if card.is_wager else 1.5 * card.rank)
            points += max(
                -most, min(most, (whole + self._change(side, card) * card.rank) / (1 + bool(card.rank)))
            )
        return points

    def _bonus_lost(self, suit: str, side: int = MINE) -> float:
        index = self.view.suits.index(suit)
        return BONUS * float(self.good.bonus[side, index] - self.bad.bonus[side, index])

    def _ahead(self, side: int) -> float:
        """How much more the side scores after the better move."""
        return float((self.good.scores[side] - self.bad.scores[side]).sum())

    def _tops_after(self, move: Option) -> set[Card]:
        piles = dict(self.view.discards)
        if isinstance(move, Turn):
            piles[move.lay.card.suit] += () if move.lay.play else (move.lay.card,)
            if move.source != DECK:
                piles[move.source] = piles[move.source][:-1]
        return {pile[-1] for pile in piles.values() if pile}


def _lay(move: Option) -> Lay | None:
    return move.lay if isinstance(move, Turn) else None


def _cause(name: str, points: float, findings: Iterable[Finding], *cards: Card) -> Cause:
    return Cause(points, Reason(name, tuple(findings), _spelled(in_order(set(cards)))))


def _spelled(cards: Cards) -> tuple[str, ...]:
    return tuple(map(str, cards))
