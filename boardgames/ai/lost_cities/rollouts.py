"""Plays moves out on sampled deals, with the policy in every seat."""

from collections.abc import Sequence

import numpy as np

from boardgames.ai.lost_cities.batch import RANK_AXIS, VALUES, Array, Batch
from boardgames.ai.lost_cities.heuristics import Option
from boardgames.ai.lost_cities.policy import Policy
from boardgames.ai.lost_cities.sampling import encode
from boardgames.ai.lost_cities.stakes import appraise
from boardgames.engine.lost_cities.view import SeatView

TURNS = 13
# The critic is asked after every turn. Early answers are steady and late ones are true, so all count:
# each passes this share of its weight on to the later ones.
TRACE = 0.93
_NUDGE = 4.0  # Points. About the luck of one draw.


def play_out(policy: Policy, deals: Batch, moves: Sequence[Option]) -> Array:
    """Tries every move on every deal, and returns the mover's results as `appraise` does, by move and deal.

    The luck of each draw is taken out as it happens. That luck averages zero whatever the critic
    believes, so the results stay fair, and a quarter as many deals do.
    """
    view, network = policy.view, policy.network
    lays, thens = (np.repeat(part, deals.tables) for part in encode(moves, view.suits))
    tables = np.tile(np.arange(deals.tables), len(moves))
    luck = _luck(view, deals, *network.evaluate(deals).forecast())[:, tables] * (thens == 0)
    batch = deals.take(tables)
    batch.step(lays, thens)
    results, running = np.zeros_like(luck), np.arange(batch.tables)
    for turn in range(TURNS + 1):
        sign, weight = 1 if turn % 2 else -1, TRACE**turn
        if (ending := batch.left <= 1).any():
            final = appraise(view, sign * final_margin(batch), 0) - luck
            results[:, running[ending]] += weight * final[:, ending]
            running, luck, batch = running[~ending], luck[:, ~ending], batch.take(np.flatnonzero(~ending))
            if not running.size:
                break
        evaluation = network.evaluate(batch)
        margins, card_luck = (sign * part for part in evaluation.forecast())
        share = 1 - TRACE if turn < TURNS else 1
        results[:, running] += weight * share * (appraise(view, margins, batch.left) - luck)
        if turn < TURNS:
            lay, then = evaluation.favourite()
            luck += _luck(view, batch, margins, card_luck) * (then == 0)
            batch.step(lay, then)
    return np.asarray(results.reshape(len(results), len(moves), -1))


def _luck(view: SeatView, batch: Batch, margins: Array, card_luck: Array) -> Array:
    """Of the top card of each draw pile, as `appraise` counts."""
    rise = appraise(view, margins + _NUDGE, batch.left) - appraise(view, margins - _NUDGE, batch.left)
    return np.asarray(card_luck[batch.top_of_deck(), np.arange(batch.tables)] * rise / (2 * _NUDGE))


def final_margin(batch: Batch) -> Array:
    """The mover's exact margin where at most one card is left: it makes its best play and ends the round."""
    numbers = batch.hands[0, 1:] * (batch.floor[0] <= RANK_AXIS[1:]) > 0
    highest = (numbers * VALUES[1:, None, None]).max(0).astype(np.int16)
    length = batch.length[0]
    gains = (highest * (batch.wagers[0] + 1) + 20 * (length == 7)) * ((highest > 0) & (length > 0))
    return np.asarray(batch.margin() + gains.max(0) * (batch.left == 1))
