"""A Lost Cities player that follows the strategy card to the letter.

It reads its hand, the expeditions, the top discards and the size of the draw pile. It remembers nothing.
"""

from boardgames.games.lost_cities.ai.heuristics import gain, playable, turns_left
from boardgames.games.lost_cities.coach import limits
from boardgames.games.lost_cities.engine.cards import Card, without
from boardgames.games.lost_cities.engine.expedition import can_play
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Turn


def choose(view):
    lay = choose_lay(view)
    return str(Turn(lay, choose_source(view, lay)))


def choose_lay(view):
    """The card's steps, in its order. Between equals, it takes the lowest card."""
    ready = waiting(view.mine, view.hand)
    if view.deck <= 2 and ready:
        return Lay(max(ready, key=lambda card: gain(view.mine, card)), True)
    going, starts = next_cards(view)
    if hurried(view):
        return Lay(smallest_skip(view, going), True)
    if wagers := [card for card in view.hand if backed(view, card)]:
        return Lay(max(wagers, key=lambda card: points(view.hand, card.suit)), True)
    if close := [card for card in going if not skipped(view, card)]:
        return Lay(smallest_skip(view, close), True)
    if safe := [card for card in view.hand if is_safe(view, card)]:
        return Lay(min(safe, key=lambda card: (helps_rival(view, card), card.rank)), False)
    if allowed := [card for card in going + starts if not skips_too_many(view, card)]:
        return Lay(smallest_skip(view, allowed), True)
    return Lay(min(view.hand, key=lambda card: harm(view, card)), False)


def choose_source(view, lay):
    piles = [source for source in view.sources(lay) if source != DECK and view.deck > 1]
    if wanted := [suit for suit in piles if worth_taking(view, lay, view.discards[suit][-1])]:
        return max(wanted, key=lambda suit: view.discards[suit][-1].rank)
    return piles[0] if piles and short_of_turns(view) else DECK


def numbers(hand, suit):
    return [card for card in hand if card.suit == suit and not card.is_wager]


def points(hand, suit):
    return sum(card.rank for card in numbers(hand, suit))


def has_wager(expeditions, suit):
    return any(card.is_wager for card in expeditions[suit])


def thin(view):
    return view.deck <= limits.THIN_PILE


def waiting(expeditions, hand):
    """The numbers that fit an expedition under way."""
    return [c for c in hand if not c.is_wager and expeditions[c.suit] and can_play(expeditions[c.suit], c)]


def hurried(view):
    count = len(waiting(view.mine, view.hand))
    return count > 0 and turns_left(view) - count <= limits.SPARE_TURNS


def short_of_turns(view):
    return turns_left(view) < len(waiting(view.mine, view.hand))


def may_start(view, suit):
    return not thin(view) and len(numbers(view.hand, suit)) >= limits.TO_START


def next_cards(view):
    """The lowest number that fits each expedition, and the lowest of each suit that may be started."""
    lowest = [card for suit in view.suits for card in playable(view.mine, numbers(view.hand, suit), suit)[:1]]
    return (
        [card for card in lowest if view.mine[card.suit]],
        [card for card in lowest if not view.mine[card.suit] and may_start(view, card.suit)],
    )


def skipped(view, card):
    """Numbers that the rival has played don't count."""
    top = max([1, *(each.rank for each in view.mine[card.suit])])
    return sum(Card(card.suit, rank) not in view.theirs[card.suit] for rank in range(top + 1, card.rank))


def skips_too_many(view, card):
    return has_wager(view.mine, card.suit) and skipped(view, card) > limits.WAGERED_SKIP


def smallest_skip(view, cards):
    """A skip under a wager counts double."""
    return min(
        cards, key=lambda card: (skipped(view, card) * (1 + has_wager(view.mine, card.suit)), card.rank)
    )


def backed(view, card):
    if not card.is_wager or not can_play(view.mine[card.suit], card) or thin(view):
        return False
    least = limits.EARLY_WAGER if view.deck >= limits.THICK_PILE else limits.LATER_WAGER
    return points(view.hand, card.suit) >= least + limits.CONTESTED * bool(view.theirs[card.suit])


def needed(view, card):
    if not can_play(view.mine[card.suit], card):
        return False
    if view.mine[card.suit] and not card.is_wager:
        return True
    least = limits.TO_START if card.is_wager else limits.TO_COLLECT
    return not thin(view) and len(numbers(view.hand, card.suit)) >= least


def helps_rival(view, card):
    """With a thin pile, the rival won't start anything either."""
    return can_play(view.theirs[card.suit], card) and bool(view.theirs[card.suit] or not thin(view))


def is_gift(view, card):
    small = not card.is_wager and card.rank <= limits.SMALL_CARD and not has_wager(view.theirs, card.suit)
    return helps_rival(view, card) and not small


def is_safe(view, card):
    return not needed(view, card) and not is_gift(view, card)


def harm(view, card):
    own = needed(view, card) and bool(view.mine[card.suit])
    return own, helps_rival(view, card) and has_wager(view.theirs, card.suit), card.rank


def worth_taking(view, lay, card):
    expedition = view.with_card(view.side_of(view.seat), lay).mine[card.suit]
    if not can_play(expedition, card):
        return False
    if card.is_wager:
        return not thin(view) and len(numbers(without(view.hand, lay.card), card.suit)) >= limits.TO_COLLECT
    return bool(expedition) and card.rank >= limits.TO_TAKE
