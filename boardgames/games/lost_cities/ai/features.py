"""The network's inputs.

`seen` holds only what the seat to move can see, and is all that the policy gets. `hidden` describes the
other hands, for the critic: real ones in training, and sampled ones in a search.
"""

import numpy as np

from boardgames.games.lost_cities.ai.batch import HAND, RANK_AXIS, RANKS, VALUES, Array, Batch

SUIT_INPUTS = 144
TABLE_INPUTS = 32
HIDDEN_INPUTS = 50

_VALUE_AXIS = VALUES[:, None, None]
_DECK_STEPS = np.array([1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 26, 34])[:, None]


def unseen(batch: Batch) -> Array:
    """(ranks, suits, tables): the cards whose place the seat to move does not know."""
    return np.asarray(batch.stock + _count(batch.hands[1:]) - batch.known[1] - _partner_known(batch))


def seen(batch: Batch) -> tuple[Array, Array]:
    """The inputs for each suit, (inputs, suits, tables), and for the whole table, (inputs, tables)."""
    hand, out = batch.hands[0], unseen(batch)
    fits = (batch.floor[:, None] <= RANK_AXIS).view(np.int8)
    top, second = ((batch.piles >> shift & 15).astype(np.int8) - 1 for shift in (0, 4))
    on_top = (top == RANK_AXIS).view(np.int8)
    known = np.stack([_partner_known(batch), batch.known[1]])
    held = np.stack([hand + known[0], known[1]]) * fits
    planes = [hand, held[0], hand * fits[1], out, out * fits[0], fits[0], fits[1], on_top]
    planes += [(second == RANK_AXIS).view(np.int8), held[1], batch.discarded]

    # Each of these is (2, suits, tables): a row for the side to move, and one for its rivals.
    started = batch.length > 0
    factor = (batch.wagers + 1).astype(np.float32)
    held_count, held_sum = _count(held, 1), _points(held)
    coming = out * fits
    coming_count, coming_sum = _count(coming, 1), _points(coming)
    share = (batch.left / (2 * out.sum((0, 1), dtype=np.int16) + 1e-3)).astype(np.float32)
    sure = (batch.total + held_sum - 20).astype(np.float32)
    likely = sure + coming_sum * share
    likely_length = batch.length + held_count + coming_count * share
    top_fits = top >= batch.floor
    sides = [
        started,
        factor - 1,
        batch.length * np.float32(1 / 4),
        (batch.total - 20) * np.float32(1 / 15),
        held_count * np.float32(1 / 2),
        sure * factor / 30,
        likely * factor / 30,
        likely / 15,
        np.clip(likely_length - 5, 0, 4) / 2,
        coming_sum * factor / 50,
        top_fits,
        top_fits * (top + 1) * (top > 0) * factor / 10,
        _points(hand * fits) * factor / 25,
        _count(batch.discarded * fits, 1) * np.float32(1 / 2),
        _points(batch.discarded * fits) * factor / 20,
        _count(known, 1) * np.float32(1 / 2),
        _count(coming * _below_lowest(held), 1) * share,
    ]
    suits = np.concatenate([*planes, *sides], dtype=np.float32)
    return suits, _table_inputs(batch, _count(held_count * started, 1), _count(held_count * (sure > 0), 1))


def _table_inputs(batch: Batch, waiting: Array, worthwhile: Array) -> Array:
    sizes = batch.hands.sum((1, 2), dtype=np.int8) - HAND
    turns = np.stack([(batch.left + 1) // 2, batch.left // 2])
    ones = np.ones((1, batch.tables), np.int8)
    rows: list[Array] = [
        ones,
        ones * (batch.seats == 4),
        ones * (batch.suits == 6),
        batch.left[None] / 22 - 1,
        batch.left[None] % 2,
        batch.left[None] % 2 * (batch.left <= 12),
        batch.left % 4 // 2 * ones * (batch.seats == 4),
        batch.left <= _DECK_STEPS,
        waiting / 4,
        np.clip(turns - waiting, -4, 8) / 4,
        np.clip(turns - worthwhile, -4, 8) / 4,
        turns <= worthwhile,
        sizes[np.arange(4) % batch.seats] / 2,
    ]
    return np.concatenate(rows, dtype=np.float32)


def hidden(batch: Batch) -> Array:
    """(inputs, suits, tables)"""
    fits = (batch.floor[:, None] <= RANK_AXIS).view(np.int8)
    hands = np.stack([_count(batch.hands[0::2]), _count(batch.hands[1::2])])
    held = hands * fits
    factor = (batch.wagers + 1).astype(np.float32)
    sure = (batch.total + _points(held) - 20).astype(np.float32)
    coming = _points(batch.stock * fits)
    sides = [
        sure * factor / 30,
        np.maximum(sure + coming / np.float32(2), 0) * factor / 30,
        coming * factor / 50,
        _count(held, 1) * np.float32(1 / 2),
        np.clip(batch.length + _count(held, 1) + _count(batch.stock * fits, 1) / np.float32(2) - 5, 0, 4) / 2,
    ]
    planes = [hands[1], held[1], batch.stock * fits[0], held[0] - batch.hands[0] * fits[0]]
    return np.concatenate([*planes, *sides], dtype=np.float32)


def _partner_known(batch: Batch) -> Array:
    return np.asarray(np.maximum(batch.known[0] - batch.hands[0], 0))


def _count(cards: Array, axis: int = 0) -> Array:
    return np.asarray(cards.sum(axis, dtype=np.int8))


def _points(cards: Array) -> Array:
    return _count(cards * _VALUE_AXIS, -3)


def _below_lowest(held: Array) -> Array:
    """The ranks that playing the lowest number held would skip."""
    lowest = RANKS - ((held[:, 1:] > 0) * (RANKS - RANK_AXIS[1:])).max(1, keepdims=True)
    return np.asarray(lowest > RANK_AXIS)
