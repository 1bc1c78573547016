"""Plays the network against itself, and works out how much better than expected each move turned out."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch

from boardgames.games.lost_cities.ai import features
from boardgames.games.lost_cities.ai.batch import RANKS, Array, Batch
from boardgames.games.lost_cities.ai.layers import POINTS, then_places
from boardgames.games.lost_cities.training.model import Model
from boardgames.games.lost_cities.training.schedule import Settings
from boardgames.games.lost_cities.training.teacher import teacher_output

TRACE = np.float32(0.7)  # λ, from one turn of a side to its next.


@dataclass
class Turn:
    """One move on every table. Points are for the side that moved, and are kept apart by suit."""

    inputs: tuple[Any, Any, Any]
    legal_lays: Array
    legal_thens: Array
    then_places: Array
    lay: Array
    then: Array
    log_chance: Array
    unseen: Array
    rivals_hold: Array
    surprise: Array  # (ranks, suits, tables): the card drawn, less each card's chance of being drawn.
    value: Array
    luck: Array
    reward: Array
    over: Array
    advantage: Array = field(init=False)
    value_target: Array = field(init=False)
    luck_target: Array = field(init=False)


@torch.no_grad()
def play(model: Model, batch: Batch, count: int, rng: np.random.Generator, settings: Settings) -> list[Turn]:
    """Plays on at these tables, dealing again wherever a round ends."""
    layers = model.layers()
    turns = []
    for _ in range(count + 2):
        suits, table, hidden = map(model.tensor, (*features.seen(batch), features.hidden(batch)))
        trunk = layers.trunk(suits, table)
        output = teacher_output(batch) if settings.imitate else layers.policy(trunk).float().numpy()
        critic = layers.critic(trunk, table, hidden).float().numpy() * POINTS
        output = output.reshape(-1, batch.tables)
        turns.append(_move(batch, (suits, table, hidden), output, critic, rng, settings.brisk))
        ended = np.flatnonzero(turns[-1].over)
        batch.put(ended, Batch.dealt(batch.seats, batch.suits, len(ended), rng))
    _judge(turns, settings.linger_cost)
    return turns[:count]


def _move(
    batch: Batch, inputs: Any, output: Array, critic: Array, rng: np.random.Generator, brisk: bool
) -> Turn:
    legal_lays = batch.legal_lays()
    lay, lay_chance = _sample(output[: len(legal_lays)], legal_lays, rng)
    legal_thens = batch.brisk_thens(lay) if brisk else batch.legal_thens(lay)
    places = then_places(lay, batch.seats, batch.suits)
    then, then_chance = _sample(np.take_along_axis(output, places, 0), legal_thens, rng)

    drawn = (np.arange(RANKS * batch.suits)[:, None] == batch.top_of_deck()).reshape(batch.stock.shape)
    surprise = (drawn - batch.stock / batch.left.astype(np.float32)) * (then == 0)
    unseen, rivals_hold = features.unseen(batch), batch.hands[1::2].sum(0, dtype=np.int8) - batch.known[1]
    before = batch.scores()[0]
    batch.step(lay, then)
    return Turn(
        inputs=inputs,
        legal_lays=legal_lays,
        legal_thens=legal_thens,
        then_places=places,
        lay=lay,
        then=then,
        log_chance=np.log(lay_chance * then_chance),
        unseen=unseen,
        rivals_hold=rivals_hold,
        surprise=surprise,
        value=critic[0],
        luck=(surprise * critic[1:]).sum(0),
        reward=(batch.scores()[1] - before).astype(np.float32),
        over=batch.left == 0,
    )


def _sample(logits: Array, legal: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    masked = logits - np.float32(1000) * ~legal
    weights = np.exp(np.maximum(masked - masked.max(0), -40)) * legal
    running = weights.copy()
    for row in range(1, len(running)):  # Many times faster than cumsum along this axis.
        running[row] += running[row - 1]
    mark = running[-1] * np.asarray(rng.uniform(1e-6, 1 - 1e-6, legal.shape[1]), np.float32)
    choice = (running < mark).sum(0)
    return choice, weights[choice, np.arange(len(choice))] / running[-1]


def _judge(turns: list[Turn], linger_cost: float) -> None:
    """Generalised advantages along each side's own turns.

    The luck of both sides' draws is taken out. It averages zero whatever the critic believes, so this
    removes much noise and adds no bias.
    """
    ahead = [np.zeros_like(turns[0].value)] * 2
    for index in reversed(range(len(turns) - 2)):
        turn, reply, following = turns[index : index + 3]
        goes_on, comes_back = ~turn.over, ~turn.over & ~reply.over
        error = turn.reward - goes_on * (reply.reward - reply.luck) + comes_back * following.value
        turn.luck_target = error - turn.value
        gain = turn.luck_target - turn.luck + TRACE * comes_back * ahead[index % 2]
        ahead[index % 2] = gain
        turn.value_target = turn.value + gain
        turn.advantage = gain.sum(0) - np.float32(linger_cost) * (turn.then > 0)
