"""The network's ranking of the moves, before any search."""

import numpy as np

from boardgames.games.lost_cities.ai.batch import Array
from boardgames.games.lost_cities.ai.heuristics import Option, sensible_moves
from boardgames.games.lost_cities.ai.layers import BELIEF, then_places
from boardgames.games.lost_cities.ai.network import Network
from boardgames.games.lost_cities.ai.sampling import DealSampler, encode
from boardgames.games.lost_cities.engine.view import SeatView


class Policy:
    """`moves` are the sensible ones, best first, and `chances` says how sure the policy is of each."""

    def __init__(self, network: Network, view: SeatView) -> None:
        self.network, self.view = network, view
        self.sampler = DealSampler(view)
        table = self.sampler.any_deal()
        output = network.evaluate(table).output()[:, 0]
        self.beliefs = output[BELIEF * table.suits :]

        moves = sensible_moves(view)
        lays, thens = encode(moves, view.suits)
        then_logits = output[then_places(lays, table.seats, table.suits)].astype(np.float64)
        legal = table.take(np.zeros(len(moves), np.intp)).brisk_thens(lays)
        logs = output[lays] + _log_shares(np.where(legal, then_logits, -1000))[thens, np.arange(len(moves))]
        order = np.argsort(-logs, kind="stable")
        self.moves: list[Option] = [moves[index] for index in order]
        self.chances: Array = np.exp(_log_shares(logs))[order]


def _log_shares(logits: Array) -> Array:
    shifted = logits - logits.max(0)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(0)))
