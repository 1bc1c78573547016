"""Plays moves out on sampled deals, with the policy in every seat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from boardgames.games.lost_cities.ai.batch import RANK_AXIS, VALUES, Array, Batch
from boardgames.games.lost_cities.ai.heuristics import Option
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.sampling import encode
from boardgames.games.lost_cities.ai.stakes import appraise
from boardgames.games.lost_cities.engine.view import SeatView

_NUDGE = 4.0  # Points. About the luck of one draw.


class Depth(NamedTuple):
    """The critic is asked after every turn. Early answers are steady and late ones are true, so all count."""

    turns: int
    trace: float  # The share of its weight that each answer passes on to the later ones.


DEEP = Depth(13, 0.93)
# It gives nearly the same gaps between moves in half the time, and with less noise.
SHALLOW = Depth(5, 0.7)


def play_out(policy: Policy, deals: Batch, moves: Sequence[Option], depth: Depth = DEEP) -> Array:
    """Tries every move on every deal. The mover's results are as `appraise` counts, by move and deal."""
    tables = deals.take(np.tile(np.arange(deals.tables), len(moves)))
    card_luck = np.tile(top_luck(policy.view, deals, *policy.network.evaluate(deals).forecast()), len(moves))
    return play_each(policy, tables, moves, card_luck, depth)


def play_each(policy: Policy, batch: Batch, moves: Sequence[Option], card_luck: Array, depth: Depth) -> Array:
    """Each move gets an equal stretch of the tables. `card_luck` is that of the top card of each draw pile.

    The luck of each draw is taken out as it happens. That luck averages zero whatever the critic
    believes, so the results stay fair, and a quarter as many deals do.
    """
    view, network = policy.view, policy.network
    lays, thens = (np.repeat(part, batch.tables // len(moves)) for part in encode(moves, view.suits))
    luck = card_luck * (thens == 0)
    batch.step(lays, thens)
    results, running = np.zeros_like(luck), np.arange(batch.tables)
    for turn in range(depth.turns + 1):
        sign, weight = 1 if turn % 2 else -1, depth.trace**turn
        if (ending := batch.left <= 1).any():
            final = appraise(view, sign * final_margin(batch), 0) - luck
            results[:, running[ending]] += weight * final[:, ending]
            running, luck, batch = running[~ending], luck[:, ~ending], batch.take(np.flatnonzero(~ending))
            if not running.size:
                break
        evaluation = network.evaluate(batch)
        margins, card_luck = (sign * part for part in evaluation.forecast())
        share = 1 - depth.trace if turn < depth.turns else 1
        results[:, running] += weight * share * (appraise(view, margins, batch.left) - luck)
        if turn < depth.turns:
            lay, then = evaluation.favourite()
            luck += top_luck(view, batch, margins, card_luck) * (then == 0)
            batch.step(lay, then)
    return np.asarray(results.reshape(len(results), len(moves), -1))


def top_luck(view: SeatView, batch: Batch, margins: Array, card_luck: Array) -> Array:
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
