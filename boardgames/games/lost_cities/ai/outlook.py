"""The expected margin of a round, and the luck of its deal, draws and hidden cards. All are for side 0."""

from dataclasses import replace

import numpy as np

from boardgames.games.lost_cities.ai.batch import Array, Batch
from boardgames.games.lost_cities.ai.heuristics import Option, lingers
from boardgames.games.lost_cities.ai.judgement import Judge
from boardgames.games.lost_cities.ai.network import Network
from boardgames.games.lost_cities.ai.rollouts import final_margin, play_each, top_luck
from boardgames.games.lost_cities.ai.sampling import DealSampler, open_table
from boardgames.games.lost_cities.ai.stakes import IN_POINTS
from boardgames.games.lost_cities.engine.rules import Match

DEALS = 256


def _sign(seat: int) -> int:
    return -1 if seat % 2 else 1


def _expected(network: Network, batch: Batch) -> Array:
    """For the mover, on each table."""
    return np.where(batch.left <= 1, final_margin(batch), network.evaluate(batch).forecast()[0])


def open_deal(network: Network, match: Match, rng: np.random.Generator) -> tuple[float, float]:
    """The outlook after this deal, and its luck against the average deal."""
    dealt = float(_expected(network, open_table(match, match.starter))[0])
    average = float(_expected(network, Batch.dealt(match.seats, len(match.suits), 2 * DEALS, rng)).mean())
    return _sign(match.starter) * dealt, _sign(match.starter) * (dealt - average)


def open_move(judge: Judge, before: Match, move: Option, best: Option) -> tuple[float, float]:
    """The outlook after this move, and its luck.

    The move is measured against the best one twice: on the real hands and with the card that it really drew,
    and on all the deals that its player could imagine. Luck is the difference, so it averages zero. A discard
    that the rival happens to need is bad luck of this kind.
    """
    policy, count, left = judge.policy, judge.effort.shuffles, len(before.deck)
    tables = open_table(before, policy.view.seat).take(np.zeros(2 * count, np.intp))
    # Each card keeps its keys all round, so that one move's shuffles carry on into the next move's.
    keys = np.tile(np.random.default_rng(before.round).random((len(tables.deck), count))[:left], 2)
    if not lingers(move):
        keys[-1, :count] = 1  # In the first half, the real top card stays on top.
    tables.deck[:left] = np.take_along_axis(tables.deck[:left], np.argsort(keys, axis=0), axis=0)
    card_luck = top_luck(policy.view, tables, *policy.network.evaluate(tables).forecast())
    card_luck[:, :count] = 0
    played, usual = play_each(policy, tables, [move, best], card_luck, judge.effort.depth)[IN_POINTS].mean(1)
    sign = _sign(policy.view.seat)
    return sign * float(played), sign * (float(played - usual) - judge.gap(move, best))


def masked(network: Network, match: Match, viewer: int | None, rng: np.random.Generator) -> float:
    """The outlook from what one seat can see, or with no viewer from the table alone."""
    seat = viewer or 0
    view = match.view(seat)
    if viewer is None:
        view = replace(view, hand=(), known=((),) * match.seats)
    batch = DealSampler(view).deals(DEALS, rng)
    mover = match.to_move or 0
    for _ in range((mover - seat) % match.seats):
        batch.rotate()
    return _sign(mover) * float(_expected(network, batch).mean())
