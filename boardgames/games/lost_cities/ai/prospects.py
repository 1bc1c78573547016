"""How a round tends to end after a move: which cards get played, and what each expedition scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from boardgames.games.lost_cities.ai.batch import RANKS, Array, Batch
from boardgames.games.lost_cities.ai.heuristics import Option
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.sampling import encode
from boardgames.games.lost_cities.engine.expedition import BONUS_LENGTH

MINE, THEIRS = range(2)  # The first axis of every array here.


@dataclass(frozen=True)
class Prospects:
    """Means over the deals."""

    played: Array  # (2, cards): the copies of each card that a side plays from now on.
    scores: Array  # (2, suits)
    started: Array  # (2, suits): how often the expedition has a card.
    repaid: Array  # (2, suits): how often it ends above zero.
    bonus: Array  # (2, suits): how often it reaches eight cards.


def prospects(policy: Policy, deals: Batch, moves: Sequence[Option]) -> list[Prospects]:
    """Plays each move on each deal to the end of the round, with the policy in every seat."""
    batch = deals.take(np.tile(np.arange(deals.tables), len(moves)))
    lay, then = (np.repeat(part, deals.tables) for part in encode(moves, policy.view.suits))
    cards, running = RANKS * batch.suits, np.arange(batch.tables)
    played = np.zeros((2, cards, batch.tables))
    scores, lengths = np.zeros((2, 2, batch.suits, batch.tables))
    side = MINE
    while True:
        played[side, lay[lay < cards], running[lay < cards]] += 1
        batch.step(lay, then)
        side = 1 - side
        order = [side, 1 - side]
        scores[..., running], lengths[..., running] = batch.scores()[order], batch.length[order]
        if not (going := np.flatnonzero(batch.left)).size:
            break
        running, batch = running[going], batch.take(going)
        lay, then = policy.network.evaluate(batch).favourite()
    figures = (played, scores, lengths > 0, scores > 0, lengths >= BONUS_LENGTH)
    by_move = (figure.reshape(2, -1, len(moves), deals.tables).mean(-1) for figure in figures)
    return [Prospects(*means) for means in zip(*(np.moveaxis(f, -1, 0) for f in by_move), strict=True)]
