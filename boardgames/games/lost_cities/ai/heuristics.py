"""Plain arithmetic on what a seat can see, and the moves that no careful player would make."""

from collections.abc import Iterable
from functools import lru_cache

from boardgames.games.lost_cities.engine.cards import Card, Cards, full_deck, without
from boardgames.games.lost_cities.engine.expedition import can_play, score
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Pass, Turn
from boardgames.games.lost_cities.engine.table import Piles
from boardgames.games.lost_cities.engine.view import SeatView

Option = Turn | Pass

# Once a round is bound to last this long, computer players only draw from the draw pile, so it ends.
LONGEST_ROUND = 110
# They also do after this many turns in a row on which nobody did.
LONGEST_LULL = 8
# With no more cards than this to draw, a discard is of use only to an expedition under way.
TOO_LATE_TO_OPEN = 6


def gain(expeditions: Piles, card: Card) -> int:
    """The change in score from playing this card now."""
    expedition = expeditions[card.suit]
    return score((*expedition, card)) - score(expedition)


def playable(expeditions: Piles, cards: Iterable[Card], suit: str) -> Cards:
    return tuple(sorted([card for card in cards if card.suit == suit and can_play(expeditions[suit], card)]))


def turns_left(view: SeatView) -> int:
    """For the side to move, this turn included, if everybody draws from the draw pile."""
    return (view.deck + 1) // 2


@lru_cache(maxsize=4096)
def best_scores(expedition: Cards, cards: Cards) -> tuple[int, ...]:
    """The most that the expedition can score with at most 0, 1, 2... of these playable cards."""
    wagers = [card for card in cards if card.is_wager]
    numbers = sorted({card for card in cards if not card.is_wager})
    best = [score(expedition)]
    for count in range(1, len(wagers) + len(numbers) + 1):
        splits = range(max(0, count - len(numbers)), min(count, len(wagers)) + 1)
        runs = ((*expedition, *wagers[:n], *numbers[len(numbers) - count + n :]) for n in splits)
        best.append(max(best[-1], *map(score, runs)))
    return tuple(best)


def sure_score(expeditions: Piles, hand: Cards, turns: int) -> int:
    """The best round score that this hand reaches in so many turns, with no help from the draws."""
    turns = min(turns, len(hand))
    best = [0] * (turns + 1)
    for suit, expedition in expeditions.items():
        scores = best_scores(expedition, playable(expeditions, hand, suit))
        best = [max(best[n - k] + s for k, s in enumerate(scores[: n + 1])) for n in range(turns + 1)]
    return best[turns]


def can_only_lose(view: SeatView, card: Card) -> bool:
    """Whether opening with this card ends below zero, even if the very best cards come."""
    suit = card.suit
    if view.mine[suit]:
        return False
    opened = {suit: (card,)}
    rivals_hold = (held for hand in view.known[1 - view.seat % 2 :: 2] for held in hand if held.suit == suit)
    possible = without(full_deck(suit, view.seats), card, *view.theirs[suit], *rivals_hold)
    if max(best_scores((card,), playable(opened, possible, suit))[: turns_left(view)]) >= 0:
        return False
    # Cards already held can be given extra turns by drawing discards.
    held = (*without(view.hand, card), *view.known[(view.seat + 2) % view.seats])
    return max(best_scores((card,), playable(opened, held, suit))[: view.deck]) < 0


def is_harmless(view: SeatView, card: Card) -> bool:
    """Whether discarding this card costs nothing, and gives nothing away."""
    needed = can_play(view.mine[card.suit], card) and not can_only_lose(view, card)
    return not needed and (view.deck <= 2 or not can_play(view.theirs[card.suit], card))


def lingers(move: Option) -> bool:
    return isinstance(move, Pass) or move.source != DECK


def brisk_moves(view: SeatView) -> list[Option]:
    """The legal moves, less those that would let a round drag on."""
    if view.deck == 1 or view.turns + view.deck >= LONGEST_ROUND or view.idle_turns >= LONGEST_LULL:
        return [Turn(lay, DECK) for lay in view.lays()]
    return view.moves()


def sensible_moves(view: SeatView) -> list[Option]:
    """The moves that the stronger levels choose from. There is always one."""
    moves = brisk_moves(view)
    if view.laid is None:
        foolish = _hopeless_openings(view)
        wasteful = _wasteful_last_lays(view)
        moves = [
            move
            for move in moves
            if isinstance(move, Pass)
            or not (move.lay in foolish or (move.source == DECK and move.lay in wasteful))
        ]
    return [move for move in moves if not only_stalls(view, move)]


def _hopeless_openings(view: SeatView) -> set[Lay]:
    hopeless = {lay for lay in view.lays() if lay.play and can_only_lose(view, lay.card)}
    return hopeless if hopeless and any(is_harmless(view, card) for card in view.hand) else set()


def _wasteful_last_lays(view: SeatView) -> set[Lay]:
    """The lays that leave points in the hand, if drawing blind makes this the last turn."""
    if view.deck > view.seats:
        return set()
    gains = {lay: gain(view.mine, lay.card) if lay.play else 0 for lay in view.lays()}
    best = max(gains.values())
    if best == 0 and view.deck > 2:  # The partner may still make something of an opening.
        return set()
    return {lay for lay, points in gains.items() if points < best or (best == 0 and lay.play)}


def only_stalls(view: SeatView, move: Option) -> bool:
    """Whether the move throws one card away to take another that nobody can use, with time in hand."""
    if isinstance(move, Pass) or move.source == DECK or move.lay.play:
        return False
    wanted = (
        can_play(side[move.source], card) and (side[move.source] or view.deck > TOO_LATE_TO_OPEN)
        for card in view.discards[move.source][-2:]
        for side in (view.mine, view.theirs)
    )
    return not any(wanted)
