"""The Lost Cities rules of thumb, as tests.benchmarks.strategy measures them.

Each takes a view, and sorts its moves into those that keep the rule and those that break it.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.rollouts import SHALLOW, play_out
from boardgames.games.lost_cities.ai.stakes import FOR_THE_MATCH, IN_POINTS
from boardgames.games.lost_cities.engine.moves import DECK, parse_move
from tests.benchmarks import card_player as card

DEALS = 16
FAR = 40  # Points ahead or behind, after earlier rounds.


def network_move(view, seed):
    return str(Policy(shipped("expert"), view).moves[0])


def _split(view, breaks, keeps=None):
    moves = view.moves()
    broken = [move for move in moves if breaks(move)]
    return [move for move in moves if move not in broken and (keeps is None or keeps(move))], broken


def _never(view, breaks):
    return _split(view, lambda move: breaks(move.lay))


def _always(view, keeps):
    return _split(view, lambda move: not keeps(move.lay))


def _opens(view, lay):
    return lay.play and not lay.card.is_wager and not view.mine[lay.card.suit]


def no_needless_skip(view):
    going = [] if card.hurried(view) else card.next_cards(view)[0]

    def calm(move):
        held = move.lay.card
        return held in going if move.lay.play else card.is_safe(view, held)

    return _split(view, lambda move: move.lay.play and calm(move) and card.skipped(view, move.lay.card), calm)


def no_long_skip(view):
    going = [] if card.hurried(view) else card.next_cards(view)[0]
    return _never(view, lambda lay: lay.play and lay.card in going and card.skips_too_many(view, lay.card))


def no_weak_start(view):
    return _never(view, lambda lay: _opens(view, lay) and not card.may_start(view, lay.card.suit))


def start_in_time(view):
    chosen = card.choose_lay(view)
    return _split(
        view, lambda move: _opens(view, chosen) and not move.lay.play, lambda move: move.lay == chosen
    )


def play_a_backed_wager(view):
    return _always(view, lambda lay: lay.play and card.backed(view, lay.card))


def no_weak_wager(view):
    return _never(view, lambda lay: lay.play and lay.card.is_wager and not card.backed(view, lay.card))


def keep_wagers(view):
    return _never(view, lambda lay: not lay.play and lay.card.is_wager and not card.is_safe(view, lay.card))


def keep_numbers(view):
    return _never(view, lambda lay: not lay.play and not lay.card.is_wager and card.needed(view, lay.card))


def no_gift(view):
    def gives(lay):
        return not (lay.play or lay.card.is_wager or card.needed(view, lay.card)) and card.is_gift(
            view, lay.card
        )

    return _never(view, gives)


def _wanted(view, move):
    return move.source != DECK and card.worth_taking(view, move.lay, view.discards[move.source][-1])


def take_what_fits(view):
    return _split(view, lambda move: view.deck > 1 and not _wanted(view, move))


def leave_the_rest(view):
    short = card.short_of_turns(view)
    return _split(view, lambda move: not short and move.source != DECK and not _wanted(view, move))


def play_when_hurried(view):
    return _split(view, lambda move: card.hurried(view) and not move.lay.play)


def draw_for_time(view):
    return _split(view, lambda move: view.deck > 1 and card.short_of_turns(view) and move.source == DECK)


def eighth_card_at_once(view):
    return _always(view, lambda lay: lay.play and len(view.mine[lay.card.suit]) == 7)


def take_what_the_rival_needs(view):
    def denies(move):
        top = view.discards[move.source][-1] if move.source != DECK else None
        return top and card.is_gift(view, top) and view.theirs[top.suit] and not _wanted(view, move)

    return _split(view, lambda move: move.source == DECK, denies)


def wager_when_behind(view):
    def bold(lay):
        return lay.play and lay.card.is_wager and not card.backed(view, lay.card) and not card.thin(view)

    return _always(view, lambda lay: view.lead <= -FAR and bold(lay))


def no_wager_when_ahead(view):
    return _never(view, lambda lay: view.lead >= FAR and lay.play and card.backed(view, lay.card))


# By the key of a rule, a measure for each of its parts.
KEPT = {
    "shutting-out": [no_needless_skip, no_long_skip],
    "risky-starts": [no_weak_start],
    "late-starts": [start_in_time],
    "wagers": [play_a_backed_wager, no_weak_wager],
    "keeping-wagers": [keep_wagers],
    "throwing-away": [keep_numbers],
    "gifts": [no_gift],
    "taking-discards": [take_what_fits, leave_the_rest],
    "too-few-turns": [play_when_hurried],
    "buying-time": [draw_for_time],
}
DROPPED = [eighth_card_at_once, take_what_the_rival_needs, wager_when_behind, no_wager_when_ahead]


_OF_THE_DRAW = (take_what_fits, leave_the_rest, draw_for_time, take_what_the_rival_needs)
_OF_THE_MATCH = (wager_when_behind, no_wager_when_ahead)


def trial(rule, match, played):
    """Whether the move played keeps the rule, and how to find the cost. None where the rule has no say."""
    view, move = match.view(match.to_move), parse_move(played[0])
    if rule in _OF_THE_DRAW:
        view = replace(view, laid=move.lay)
    keeping, breaking = rule(view)
    if not keeping or not breaking:
        return None
    return move not in breaking, partial(_cost, view, rule, keeping, breaking)


def _cost(view, rule, keeping, breaking):
    """Between the network's favourite moves of the two kinds. None if it wouldn't consider one of them."""
    policy = Policy(shipped("expert"), view)
    moves = [next((move for move in policy.moves if move in kind), None) for kind in (keeping, breaking)]
    if None in moves:
        return None
    deals = policy.sampler.deals(DEALS, np.random.default_rng(view.turns), policy.beliefs)
    counted = FOR_THE_MATCH if rule in _OF_THE_MATCH else IN_POINTS
    kept, broken = play_out(policy, deals, moves, SHALLOW)[counted].mean(1)
    return float(kept - broken)
