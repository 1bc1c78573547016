"""The luck of a roll: what it is worth with the best play, against the rolls that might have come instead."""

import numpy as np

from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.planner import Planner, margin
from boardgames.games.pletrix.engine.moves import Faces, Move, Verb
from boardgames.games.pletrix.engine.rules import Game

# With more groups than this still to draw, the end is out of sight, and a quick look at many rolls is enough.
_END_IN_SIGHT = 3
_FACES = 6
_REROLL_WORTH = 1.0


def roll_luck(planner: Planner, game: Game) -> list[float]:
    """What the roll on the table adds to each seat's expected total."""
    if planner.groups_left > _END_IN_SIGHT:
        share = 1 - 1 / game.seats or 1
        return [share * gain for gain in planner.roll_odds().luck()]
    totals = np.array([_played_out(planner, faces) for faces in (game.faces, *_other_rolls(game))])
    if game.why_not(Move(Verb.REROLL)) is None:  # A poor roll needn't be kept.
        own = np.array([margin(row, game.active) for row in totals.tolist()])
        totals[own < own[1:].mean() - _REROLL_WORTH] = totals[1:].mean(axis=0)
    luck: Floats = totals[0] - totals[1:].mean(axis=0)
    return list(map(float, luck))


def _played_out(planner: Planner, faces: Faces) -> tuple[float, ...]:
    return planner.totals(planner.rest.with_faces(faces).played(planner.table))


def _other_rolls(game: Game) -> list[Faces]:
    """Each die shows each face once."""
    rng = np.random.default_rng([game.round, game.rerolls])
    pips = rng.permuted(np.tile(np.arange(_FACES) + 1, (2 * len(game.faces), 1)), axis=1)
    return [tuple(zip(roll[::2], roll[1::2], strict=True)) for roll in pips.T.tolist()]
