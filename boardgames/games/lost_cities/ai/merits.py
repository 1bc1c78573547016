"""What the better of two moves achieves, and the other doesn't. Each finding is checked against the position.

None gives away the size of the draw pile, which the players may have agreed not to count.
"""

from collections.abc import Iterator

from boardgames.engine.review import Finding, finding
from boardgames.games.lost_cities.ai.heuristics import Option, gain, playable, turns_left
from boardgames.games.lost_cities.engine.cards import Card, without
from boardgames.games.lost_cities.engine.expedition import BONUS_LENGTH, can_play, multiplier, number_sum
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Pass, Turn
from boardgames.games.lost_cities.engine.view import SeatView

_PROMISING = 10  # Points of a suit in the hand. Fewer are no reason to start it.
_LATE = 12  # Cards in the draw pile. Anybody can see that it is so thin.


def merits(view: SeatView, better: Option, worse: Option) -> tuple[Finding, ...]:
    """The most telling for the card that is laid, and for the draw, as far as the moves differ there."""
    if isinstance(better, Pass):
        given = worse.cards if isinstance(worse, Pass) else ()
        cards = tuple(str(card) for card in better.cards if card not in given) or (str(better.cards[0]),)
        return (finding("passes", cards=cards),)
    lay, source = (worse.lay, worse.source) if isinstance(worse, Turn) else (None, DECK)
    found: list[Finding | None] = []
    if better.lay != lay:
        own = next((_play if better.lay.play else _discard)(view, better, lay), None)
        found.append(own)
        if own and own.kind in ("wager backed", "start backed") and view.deck > _LATE:
            found.append(_to_come(view, better.lay.card))
        # That a card is cheap to discard doesn't say why it is better not to play one.
        waits = lay and lay.play and not better.lay.play and better.source in (source, DECK)
        if own is None or (waits and own.kind != "can wait"):
            found.append(next(_avoided(view, better.lay, lay), None))
    # That a new card may be better than a discard adds nothing to any other merit.
    if better.source != source and (better.source != DECK or view.deck == 1 or not any(found)):
        draw = _draw(view, better, source)
        is_idle = draw.kind == "take for time" and _ready(view) <= turns_left(view) and any(found)
        found.append(None if is_idle else draw)
    if not any(found) and not better.lay.play:
        found.append(
            next(_spare(view, better.lay.card), finding("easiest to spare", card=str(better.lay.card)))
        )
    return tuple(filter(None, found))


def _play(view: SeatView, move: Turn, other: Lay | None) -> Iterator[Finding]:
    card, rival = move.lay.card, other.card if other and other.play else None
    if _opens(view, card):
        if rival and rival.suit == card.suit and rival.rank > card.rank:
            yield finding(
                "wager first" if card.is_wager else "plays in order", card=str(card), other=str(rival)
            )
        if card.rank and _held(view, card) < _PROMISING and (to_come := _to_come(view, card)):
            yield finding("starts with hope", card=str(card), suit=card.suit, points=to_come.facts["points"])
        kind = "wager backed" if card.is_wager else "start backed"
        yield finding(kind, card=str(card), held=_held(view, card), suit=card.suit)
        return
    points, skipped = gain(view.mine, card), _skipped(view, card)
    adds_more = points > (gain(view.mine, rival) if rival else 0)
    if _is_eighth(view, card) and not (rival and _is_eighth(view, rival)):
        yield finding("eighth card", card=str(card))
    if view.deck <= view.seats and move.source == DECK and adds_more:
        yield finding("last points", card=str(card), points=points)
    if rival and rival.suit == card.suit and rival.rank > card.rank:
        yield finding("plays in order", card=str(card), other=str(rival))
    if not skipped:
        yield finding("skips nothing", card=str(card), points=points)
    if _ready(view) >= turns_left(view) and (rival is None or _opens(view, rival)):
        yield finding("turns short", card=str(card), points=points)
    if rival and not _opens(view, rival) and _skips(view, move.lay) < _skips(view, Lay(rival, play=True)):
        numbers = tuple(f"{card.suit}{rank}" for rank in skipped)
        yield finding("skips less", card=str(card), points=points, numbers=numbers)
    yield finding("adds points", card=str(card), points=points)


def _to_come(view: SeatView, card: Card) -> Finding | None:
    points = number_sum(playable({card.suit: (card,)}, view.unseen(), card.suit))
    return finding("more unseen", points=points) if points else None


def _discard(view: SeatView, move: Turn, other: Lay | None) -> Iterator[Finding]:
    card, top = move.lay.card, view.discards[move.lay.card.suit][-1:]
    if (
        top
        and (other is None or other.play or other.card.suit != card.suit)
        and _given(view, top[0]) > _given(view, card)
    ):
        yield finding("covers", card=str(card), other=str(top[0]))
    if other and other.play and view.deck > view.seats and other.card != card:
        ready = {c for c in view.hand if can_play(view.mine[c.suit], c) and gain(view.mine, c) > 0} - {card}
        later = (view.deck - (move.source == DECK)) // view.seats
        if other.card in ready and len(ready) <= later <= len(ready) + 2:
            yield finding("can wait", card=str(card), other=str(other.card))
    alike = {each.kind for each in _spare(view, other.card)} if other and not other.play else set()
    yield from (each for each in _spare(view, card) if each.kind not in alike)
    if other and not other.play:
        given, instead = (_given(view, each) for each in (card, other.card))
        yield from [finding("small gift", card=str(card), points=given)] if 0 < given < instead else []


def _given(view: SeatView, card: Card) -> int:
    """What it would add to an expedition that the other side has started."""
    theirs = view.theirs[card.suit]
    return gain(view.theirs, card) if theirs and card.rank and can_play(theirs, card) else 0


def _spare(view: SeatView, card: Card) -> Iterator[Finding]:
    """Why a card is cheap to discard."""
    mine, theirs = view.mine[card.suit], view.theirs[card.suit]
    if not can_play(theirs, card) and not can_play(mine, card):
        yield finding("dead card", card=str(card))
    if not can_play(theirs, card):
        yield finding("no use to rivals" if view.seats == 4 else "no use to the rival", card=str(card))
    if not can_play(mine, card):
        yield finding("no use to you", card=str(card))
    if not theirs and card.rank:
        yield finding("costs them a start", card=str(card), suit=card.suit)


def _avoided(view: SeatView, lay: Lay, other: Lay | None) -> Iterator[Finding]:
    """A move may be best only because it puts off something worse."""
    if other is None:
        return
    card, same = other.card, other.card == lay.card
    if other.play:
        if not same and view.mine[card.suit] and _skips(view, other) > _skips(view, lay):
            yield finding("waits for lower", other=str(card))
        if _opens(view, card) and not (lay.play and _opens(view, lay.card)):
            yield (
                finding("no further wager")
                if view.mine[card.suit]
                else finding("stakes nothing", suit=card.suit)
            )
        return
    if can_play(view.theirs[card.suit], card) and (
        lay.play or not can_play(view.theirs[lay.card.suit], lay.card)
    ):
        yield finding("not offered", other=str(card))
    mine = view.with_card(view.side_of(view.seat), lay).expeditions[view.side_of(view.seat)]
    if not same and can_play(mine[card.suit], card) and (lay.play or card.rank > lay.card.rank):
        yield finding("kept", other=str(card))


def _draw(view: SeatView, move: Turn, other: str) -> Finding:
    lay = move.lay
    mine = {**view.mine, lay.card.suit: (*view.mine[lay.card.suit], lay.card)} if lay.play else view.mine
    if move.source == DECK:
        if view.deck == 1:
            return finding("ends the round")
        hand = without(view.hand, lay.card)
        if not any(playable(mine, hand, suit) for suit in mine if mine[suit]) and view.deck <= _LATE:
            return finding("ends sooner")
        return finding("new card", other=str(view.discards[other][-1]))
    card = view.discards[move.source][-1]
    if mine[card.suit] and card.rank and can_play(mine[card.suit], card):
        return finding("take for points", card=str(card), points=gain(mine, card))
    held = number_sum(playable(mine, without(view.hand, lay.card), card.suit))
    if card.rank and held and can_play(mine[card.suit], card):
        return finding("take to collect", card=str(card), suit=card.suit, held=held + card.rank)
    if can_play(mine[card.suit], card):
        return finding("take to play", card=str(card))
    if view.theirs[card.suit] and can_play(view.theirs[card.suit], card):
        return finding("take first", card=str(card))
    return finding("take for time", card=str(card))


def _ready(view: SeatView) -> int:
    """The cards in the hand that fit an expedition under way."""
    return sum(len(playable(view.mine, view.hand, suit)) for suit in view.suits if view.mine[suit])


def _opens(view: SeatView, card: Card) -> bool:
    """Whether playing it raises the stake: it is a wager, or a first card."""
    return card.is_wager or not view.mine[card.suit]


def _is_eighth(view: SeatView, card: Card) -> bool:
    return len(view.mine[card.suit]) + 1 == BONUS_LENGTH


def _held(view: SeatView, card: Card) -> int:
    """This card, and those in the hand that can follow it."""
    return card.rank + number_sum(tuple(set(playable({card.suit: (card,)}, view.hand, card.suit))))


def _skipped(view: SeatView, card: Card) -> list[int]:
    """The lower numbers that its player could still get."""
    known = (held for hand in view.known for held in hand)
    around = playable(view.mine, (*view.hand, *view.unseen(), *view.discards[card.suit], *known), card.suit)
    return sorted({other.rank for other in around if 0 < other.rank < card.rank})


def _skips(view: SeatView, lay: Lay) -> int:
    """In points."""
    return sum(_skipped(view, lay.card)) * multiplier(view.mine[lay.card.suit]) if lay.play else 0
