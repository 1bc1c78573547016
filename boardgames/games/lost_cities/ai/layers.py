"""The shape of the network, written once for NumPy's arrays and PyTorch's tensors.

One small tower looks at each suit, and hears a summary of all suits at every layer. So suits are exactly
interchangeable, and a sixth needs no new weights. Activations are (units, suits, tables).
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from boardgames.games.lost_cities.ai.batch import PLAY, RANKS, Array
from boardgames.games.lost_cities.ai.features import HIDDEN_INPUTS, SUIT_INPUTS, TABLE_INPUTS

WIDTH = 96
DEPTH = 4
POINTS = 20.0  # One unit of the critic's output.

# The rows of the policy's output, for each suit. The first 30 play, discard or pass each rank.
DECK = 30  # Draw from the draw pile, after playing or discarding each rank.
TAKE_SAME = 50  # Take this suit's discard, after playing each rank in it.
TAKE = 60  # Take this suit's discard, after laying in another.
BELIEF = 61  # The log-odds that an unseen card of each rank is in a rival's hand.
OUTPUTS = 71


def shapes() -> dict[str, tuple[int, int]]:
    square = (WIDTH, WIDTH)
    blocks = [*map(str, range(DEPTH)), "critic"]
    return {
        "suit_in": (WIDTH, SUIT_INPUTS),
        "table_in": (WIDTH, TABLE_INPUTS),
        **{f"{part}_{block}": square for block in blocks for part in ("gather", "spread", "mix")},
        **{f"table_{block}": (2 * WIDTH, TABLE_INPUTS) for block in blocks},
        "policy_out": (OUTPUTS, WIDTH),
        "critic_in": square,
        "hidden_in": (WIDTH, HIDDEN_INPUTS),
        "critic_out": (1 + RANKS, WIDTH),
    }


class Layers:
    """Works in place wherever it can: passes over memory cost as much as the multiplications."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self.weights = weights

    def trunk(self, suits: Any, table: Any) -> Any:
        units = self.layer(self.weights["suit_in"], suits, self.weights["table_in"] @ table)
        for block in range(DEPTH):
            units = self._block(str(block), units, table)
        return units

    def policy(self, trunk: Any) -> Any:
        return each_suit(self.weights["policy_out"], trunk)

    def critic(self, trunk: Any, table: Any, hidden: Any) -> Any:
        """Row 0 is each suit's change in margin still to come. The rest is the worth of drawing each rank."""
        weights = self.weights
        units = self.relu(each_suit(weights["critic_in"], trunk) + each_suit(weights["hidden_in"], hidden))
        return each_suit(weights["critic_out"], self._block("critic", units, table))

    def _block(self, name: str, units: Any, table: Any) -> Any:
        gather, spread, mix = (self.weights[f"{part}_{name}"] for part in ("gather", "spread", "mix"))
        bias = self.weights[f"table_{name}"]
        return self.residual(units, gather * 0.2, spread, mix, bias[:WIDTH] @ table, bias[WIDTH:] @ table)

    def relu(self, units: Any) -> Any:
        return units.clip(0, np.inf, out=units)  # Four times as fast as `maximum` with a scalar.

    def layer(self, matrix: Any, units: Any, shared: Any) -> Any:
        result = each_suit(matrix, units)
        result += shared[:, None]
        return self.relu(result)

    def residual(self, units: Any, gather: Any, spread: Any, mix: Any, before: Any, after: Any) -> Any:
        summary = self.relu(gather @ sum_suits(units) + before)
        result = self.layer(mix, units, spread @ summary + after)
        result += units
        return result


def each_suit(matrix: Any, units: Any) -> Any:
    inputs, suits, tables = units.shape
    return (matrix @ units.reshape(inputs, suits * tables)).reshape(-1, suits, tables)


def sum_suits(units: Any) -> Any:
    total = units[:, 0] + units[:, 1]
    for suit in range(2, units.shape[1]):
        total += units[:, suit]
    return total


def then_places(lay: Array, seats: int, suits: int) -> Array:
    """(thens, tables): where in the policy's output, as (rows * suits, tables), each `then` is scored."""
    cards = RANKS * suits
    kind, card = np.divmod(lay, cards)
    suit = np.arange(suits)[:, None]
    same = (suit == card % suits) & (kind == PLAY)
    rows = [
        DECK * suits + lay[None] % (2 * cards),
        np.where(same, TAKE_SAME * suits + card, TAKE * suits + suit),
    ]
    if seats == 4:
        rows.append(np.broadcast_to(np.arange(2 * cards, 3 * cards)[:, None], (cards, len(lay))))
    return np.concatenate(rows)
