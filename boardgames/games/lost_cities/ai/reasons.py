"""Why one move is worse than another.

The position supplies the facts of each possible cause. Its weight comes from playing both moves out: a card
counts only as far as it really gets played after one move and not after the other. So few deals can miss a
plain fault, so that has a least weight. The size of the draw pile is told only where counting is allowed.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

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
from boardgames.games.lost_cities.engine.table import Piles
from boardgames.games.lost_cities.engine.view import SeatView

_NOTICEABLE = 0.08  # The least change in the chance of playing a card that is worth a mention.
_CLEARLY = 0.25  # The least difference between two chances that can tell two moves apart.
_A_CARD = 0.3  # The least difference in the cards that get played that is worth a mention.
_MOST_NAMED = 3
_PLAIN = 0.4  # Of the points that are plainly given up: the least weight of their cause.
_PLAIN_TURN = 1.5  # The least weight of a turn that is plainly needed, and not bought.
_BARE, _BARE_WAGER = 10, 2.5  # A wager on fewer points in the hand than the first weighs at least the second.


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
            card, causes = worse.lay.card, list(self._gifts(worse))
            if worse.lay != _lay(better):
                causes += (
                    (*self._shut_out(card), *self._opening(card)) if worse.lay.play else self._lost(card)
                )
            yield from _as_one_wager(causes, card) if card.is_wager and not worse.lay.play else causes
        if isinstance(better, Turn):
            yield from self._missed_discard(better)
            if better.lay.play and better.lay != _lay(worse):
                yield from self._missed_play(better.lay.card)

    # Faults of the worse move.

    def _shut_out(self, card: Card) -> Iterator[Cause]:
        view, expedition = self.view, self.view.mine[card.suit]
        mine = self._mine_after(self.better) if isinstance(self.better, Turn) else view.mine
        laid = {each for each in mine[card.suit] if each not in expedition}  # By the better move.
        held, discarded, unseen = (
            in_order({c for c in (*playable(mine, cards, card.suit), *laid & {*cards}) if c.rank < card.rank})
            for cards in (view.hand, view.discards[card.suit], view.unseen())
        )
        discarded = self._missed(discarded)  # One that lies deep is out of reach anyway.
        skipped = {*held, *discarded, *unseen}
        numbers, wagers = (
            self._stake(MINE, {c for c in skipped if c.is_wager == kind}) for kind in (False, True)
        )
        if not held and not self._missed(skipped):
            return
        # A bonus that goes with the skipped cards is part of what they cost.
        points = numbers + wagers + max(self._bonus_lost(card.suit), 0)
        starts_alone = not expedition and not self._better_plays_to(card)
        if starts_alone and self.bad.repaid[MINE, view.suits.index(card.suit)] < 0.5:
            points /= 2  # That the expedition is started at all matters more.
        elif not starts_alone and self._change_of(held) >= _NOTICEABLE:
            points = max(points, 2 * _PLAIN * number_sum(held) * multiplier(expedition))
        wager = next((each for each in skipped if each.is_wager), None)
        if wager and not number_sum(held) and (wagers > numbers or skipped == {wager}):
            kind = "shuts out a wager" if wager in held else "shuts out wagers"
            found = finding(kind, card=str(card), held=self._held(card), suit=card.suit)
            yield _cause("wager shut out", points, [found], card, wager)
            return
        places = {"in_hand": held, "discarded": discarded, "unseen": unseen}
        places = {key: tuple(each for each in cards if each.rank) for key, cards in places.items()}
        if named := in_order({each for cards in places.values() for each in cards}):
            found = finding("shuts out", card=str(card), **{key: _spelled(c) for key, c in places.items()})
            kind = "skipped with wagers" if multiplier(expedition) > 1 else "skipped"
            worth = finding(kind, points=number_sum(named) * multiplier(expedition))
            too = [finding("and wagers")] if wager and wagers > numbers else []
            yield _cause("shut out", points, [found, worth, *too], card, *named)

    def _opening(self, card: Card) -> Iterator[Cause]:
        view, suit = self.view, self.view.suits.index(card.suit)
        if not card.is_wager and (view.mine[card.suit] or self._better_plays_to(card)):
            return
        followers = self._followers(card)
        if isinstance(self.worse, Turn) and self.worse.source == card.suit:
            followers += playable({card.suit: (card,)}, view.discards[card.suit][-1:], card.suit)
        held = card.rank + number_sum(followers)
        points = float(self.good.scores[MINE, suit] - self.bad.scores[MINE, suit])
        doubtful = self.bad.repaid[MINE, suit] < 0.5
        if doubtful and not self._stakes_as_much(card):
            # Such an expedition also eats up turns and draws, which shows in other suits.
            points = max(points, min(2 * points, self._ahead(MINE) - self._ahead(THEIRS)))
        elif not doubtful and self.good.played[MINE, card_number(card, view.suits)] < 0.75:
            waits = card.is_wager or self.good.started[MINE, suit] < 0.9
            points = min(points, self._ahead(MINE)) * 0.8 * waits
        else:
            points = 0.0
        if card.is_wager and held < _BARE:
            points = max(points, _BARE_WAGER)
        if held >= COST and not doubtful:
            return
        if held >= COST:
            outlook = finding("no time to repay")
        elif not number_sum(followers):
            outlook = finding("no number yet" if card.is_wager else "lone card")
        elif doubtful:
            outlook = finding(
                "unlikely to repay", count=min(round(10 * (1 - self.bad.repaid[MINE, suit])), 9)
            )
        else:
            outlook = finding("better to wait")
        stake = finding(
            "wager stake" if card.is_wager else "stake", card=str(card), held=held, suit=card.suit
        )
        cause = "unbacked wager" if card.is_wager else "weak start"
        yield _cause(cause, points, [stake, outlook], card, *followers)

    def _lost(self, card: Card) -> Iterator[Cause]:
        mine, lay = self.view.mine, _lay(self.better)
        if not can_play(mine[card.suit], card) or not self._missed([card]):
            return
        points = self._stake(MINE, [card])
        if card.is_wager:
            found = finding("discards a wager", card=str(card), held=self._held(card), suit=card.suit)
        elif mine[card.suit]:
            found = finding("discards points", card=str(card), points=gain(mine, card))
            points += max(self._bonus_lost(card.suit), 0) / 2
        else:
            held = number_sum(tuple(set(playable(mine, self.view.hand, card.suit))))
            found = finding("discards a prospect", card=str(card), held=held, suit=card.suit)
        if lay and not lay.play:  # Nothing but the choice of the discard tells the two apart.
            suit = self.view.suits.index(card.suit)
            points = max(points, 0.8 * float(self.good.scores[MINE, suit] - self.bad.scores[MINE, suit]))
        yield _cause("thrown away", points, [found], card)

    def _gifts(self, worse: Turn) -> Iterator[Cause]:
        theirs, offered = self.view.theirs, self._tops_after(worse) - self._tops_after(self.better)
        for card in in_order(offered):
            if not can_play(theirs[card.suit], card) or self._change(THEIRS, card) > -_NOTICEABLE:
                continue
            if not theirs[card.suit] and self._is_taken_to_play(card):
                continue  # That it suits the mover is plainer.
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
                worth = finding("may double theirs" if card.is_wager else "helps them start", suit=card.suit)
            points = -self._stake(THEIRS, [card]) + max(-self._bonus_lost(card.suit, THEIRS), 0)
            yield _cause("gift", points, [found, worth], card, *theirs[card.suit][-1:])

    def _poor_draw(self, worse: Turn) -> Iterator[Cause]:
        if worse.source == DECK or (isinstance(self.better, Turn) and self.better.source == worse.source):
            return
        card = self.view.discards[worse.source][-1]
        given, mine = -self._ahead(THEIRS), self._mine_after(worse)
        if given > max(self._ahead(MINE), self.draw_cost / 2):
            hand = without(self.view.hand, worse.lay.card)
            ready = sum(len(playable(mine, hand, suit)) for suit in mine if mine[suit])
            found = finding("longer round", card=str(card), ready=ready)
        elif not can_play(mine[card.suit], card):
            found = finding("unplayable draw", card=str(card))
        elif self.bad.played[MINE, card_number(card, self.view.suits)] < 0.5:
            found = finding("useless draw", card=str(card))
        elif mine[card.suit] and card.rank:
            found = finding("small draw", card=str(card), points=gain(mine, card))
        else:
            held = number_sum(tuple({*playable(mine, self.view.hand, card.suit), card} - {worse.lay.card}))
            found = finding("weak draw", card=str(card), held=held, suit=card.suit)
        yield _cause(
            "longer round" if found.kind == "longer round" else "poor draw",
            self.draw_cost * 0.95,
            [found],
            card,
        )

    def _stranded(self) -> Iterator[Cause]:
        view, lay = self.view, _lay(self.worse)
        ready = {c for c in view.hand if view.mine[c.suit] and can_play(view.mine[c.suit], c) and c.rank}
        spare, waiting = turns_left(view) - len(ready), in_order(ready)
        if lay and lay != _lay(self.better):  # The card itself, and those that it skips, have other causes.
            kept = (c for c in waiting if c.suit != lay.card.suit or c.rank > lay.card.rank * lay.play)
            waiting = tuple(c for c in kept if c != lay.card)
        if spare < 0 and lay == _lay(self.better) and lingers(self.better) and not lingers(self.worse):
            yield _cause(
                "time not bought",
                _PLAIN_TURN,
                [finding("pile drawn down"), finding("cards outnumber turns", count=len(ready))],
                *ready,
            )
        if spare > 2 or not (cards := self._missed(waiting)):
            return
        kind = "no turn to spare" if spare <= 0 else "few turns to spare"
        if view.deck <= view.seats and not lingers(self.worse):
            kind = "stays unplayed"
        found = [finding(kind, cards=_spelled(cards))]
        if view.counting and kind != "stays unplayed":
            found.insert(0, finding("turns left", turns=turns_left(view), count=len(ready)))
        cause = "too few turns"
        if lingers(self.better) and not lingers(self.worse):
            cause, found = "time not bought", [finding("pile drawn down"), *found]
        yield _cause(cause, self._stake(MINE, waiting), found, *cards)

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
                cause, lay = "bonus", _lay(self.worse)
                if lay and lay.card.suit == suit and lay != _lay(self.better):
                    cause = "bonus shut out" if lay.play else "bonus thrown away"
                elif lingers(self.better) and not lingers(self.worse):
                    taken = isinstance(self.better, Turn) and self.better.source == suit
                    cause = "bonus left lying" if taken else "time not bought"
                yield _cause(cause, points * (1.6 if points > BONUS / 2 else 1), [found], *expedition, *held)

    # Merits of the better move that the worse one lacks.

    def _missed_discard(self, better: Turn) -> Iterator[Cause]:
        if better.source == DECK or (isinstance(self.worse, Turn) and self.worse.source == better.source):
            return
        card, mine = self.view.discards[better.source][-1], self._mine_after(better)
        if not can_play(mine[card.suit], card):
            if self._fewer_played() >= _A_CARD and not lingers(self.worse):
                findings = [finding("pile drawn down"), finding("fewer cards played")]
                yield _cause("time not bought", 0.6 * self._ahead(MINE), findings)
            return
        points = self._stake(MINE, [card]) + max(self._bonus_lost(card.suit), 0)
        if mine[card.suit] and not card.is_wager:
            found = finding("points on the pile", card=str(card), points=gain(mine, card))
            points = max(points, _PLAIN * min(gain(mine, card), self._ahead(MINE)))
        else:
            points += max(-self._stake(THEIRS, [card]), 0) * (not self.view.theirs[card.suit])
            held = number_sum(tuple({*playable(mine, self.view.hand, card.suit), card} - {_discard(better)}))
            kind = "wager on the pile" if card.is_wager else "prospect on the pile"
            found = finding(kind, card=str(card), held=held, suit=card.suit)
        yield _cause("missed discard", points, [found], card)

    def _missed_play(self, card: Card) -> Iterator[Cause]:
        view, lay = self.view, _lay(self.worse)
        fewer = self._fewer_played()
        idle = min(self._ahead(MINE), 4 * fewer) if lay and not lay.play and fewer >= _A_CARD else 0.0
        opens, elsewhere = card.is_wager or not view.mine[card.suit], not lay or lay.card.suit != card.suit
        if (
            opens
            and number_sum(self._followers(card))
            and (elsewhere or (lay and not lay.play and lay.card not in self._followers(card)))
        ):
            suit = view.suits.index(card.suit)
            whole = float(self.good.scores[MINE, suit] - self.bad.scores[MINE, suit])
            points = max(0.9 * self._stake(MINE, [card]), 0.7 * min(whole, self._ahead(MINE)) * elsewhere)
            kind = "wager held back" if card.is_wager else "start held back"
            found = finding(kind, card=str(card), held=self._held(card), suit=card.suit)
            yield _cause(kind, max(points, idle * elsewhere), [found], card, *self._followers(card))
        elif idle:
            yield _cause("lost turn", idle, [finding("turn used up", card=str(card))], card)

    # What the position says.

    def _followers(self, card: Card) -> Cards:
        """The number cards in the hand that can be played after this one."""
        return in_order({c for c in self.view.hand if c.suit == card.suit and c.rank > card.rank})

    def _held(self, card: Card) -> int:
        return card.rank + number_sum(self._followers(card))

    def _is_taken_to_play(self, card: Card) -> bool:
        better = self.better
        if not isinstance(better, Turn) or self.view.discards.get(better.source, ())[-1:] != (card,):
            return False
        return can_play(self._mine_after(better)[card.suit], card)

    def _mine_after(self, move: Turn) -> Piles:
        side = self.view.side_of(self.view.seat)
        return self.view.with_card(side, move.lay).expeditions[side]

    # What the two sets of playouts say.

    def _change(self, side: int, card: Card) -> float:
        """How much likelier the side is to play the card after the better move."""
        number = card_number(card, self.view.suits)
        return float(self.good.played[side, number] - self.bad.played[side, number])

    def _fewer_played(self) -> float:
        return float((self.good.played[MINE] - self.bad.played[MINE]).sum())

    def _change_of(self, cards: Cards) -> float:
        return max((self._change(MINE, card) for card in cards), default=0.0)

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


def _discard(move: Turn) -> Card | None:
    return None if move.lay.play else move.lay.card


def _as_one_wager(causes: list[Cause], wager: Card) -> Iterator[Cause]:
    """To lose a wager and to hand it over are two sides of one fault."""
    own = [each for each in causes if each.reason.findings[0].facts["card"] == str(wager)]
    yield from (each for each in causes if each not in own)
    if own:
        main = max(own, key=lambda each: each.points).reason
        yield Cause(sum(max(each.points, 0) for each in own), replace(main, cause="wager discarded"))


def _cause(name: str, points: float, findings: Iterable[Finding], *cards: Card) -> Cause:
    return Cause(points, Reason(name, tuple(findings), _spelled(in_order(set(cards)))))


def _spelled(cards: Cards) -> tuple[str, ...]:
    return tuple(map(str, cards))
