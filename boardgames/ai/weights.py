"""Reads a game's trained weights, and says what happens without them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from boardgames.engine.game import GameError
from boardgames.language import Text

STAND_IN_NOTICE = Text(
    "The computer player's files are missing or damaged, so a simpler player stands in. "
    "Installing the app again will mend this."
)
STAND_IN_HINT = Text("Expert's files are missing or damaged, so this hint comes from a simpler player.")
NO_REVIEW = Text("The review needs Expert's files, which are missing or damaged. Install the app again.")


class BadWeights(Exception):
    """The weights are missing or damaged."""


def read_weights(path: Path) -> dict[str, NDArray[np.float32]]:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            return {name: stored[name].astype(np.float32) for name in stored.files}
    except Exception as error:  # Damage surfaces as any of a dozen errors, from zipfile, zlib or NumPy.
        raise BadWeights(path) from error


@contextmanager
def needing_weights() -> Iterator[None]:
    """For a review, which no simpler player can stand in for."""
    try:
        yield
    except BadWeights:
        raise GameError(NO_REVIEW) from None
