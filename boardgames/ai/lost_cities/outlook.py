"""The expected margin of a round, and the luck of its deal and draws. All figures are for side 0."""

from dataclasses import replace

import numpy as np

from boardgames.ai.lost_cities.batch import Array, Batch
from boardgames.ai.lost_cities.heuristics import Option, lingers
from boardgames.ai.lost_cities.network import Network
from boardgames.ai.lost_cities.rollouts import final_margin
from boardgames.ai.lost_cities.sampling import DealSampler, card_number, encode, open_table
from boardgames.engine.lost_cities.rules import Match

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


def open_move(network: Network, before: Match, seat: int, move: Option) -> tuple[float, float]:
    """The outlook after this move, and the luck of its draw against every card that was in the draw pile."""
    cards = 1 if lingers(move) else len(before.deck)
    batch = open_table(before, seat).take(np.zeros(cards, np.intp))
    batch.deck[len(before.deck) - 1] = [card_number(card, before.suits) for card in before.deck[:cards]]
    batch.step(*(np.repeat(part, cards) for part in encode([move], before.suits)))
    margins = -_sign(seat) * _expected(network, batch)
    return float(margins[0]), float(margins[0] - margins.mean())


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
