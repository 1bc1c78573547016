"""The luck of a roll: what it is worth with the best play, against the rolls that might have come instead."""

from math import sqrt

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
        return [_own_share(game) * gain for gain in planner.roll_odds().luck()]
    totals = _all_played_out(planner, game)
    if game.why_not(Move(Verb.REROLL)) is None:  # A poor roll needn't be kept.
        own = np.array([margin(row, game.active) for row in totals.tolist()])
        totals[own < own[1:].mean() - _REROLL_WORTH] = totals[1:].mean(axis=0)
    luck: Floats = totals[0] - totals[1:].mean(axis=0)
    return list(map(float, luck))


def reroll_gains(planner: Planner, game: Game) -> tuple[list[float], float]:
    """What a Re-roll adds to each seat's expected total, and the standard error of its gain in margin.

    This roll and the others are valued in the same way, so an error in the sheets' own values cancels.
    """
    if planner.groups_left > _END_IN_SIGHT:
        return [_own_share(game) * gain for gain in planner.roll_odds().reroll_gains()], 0.0
    totals = _all_played_out(planner, game)
    gains = totals[1:].mean(axis=0) - totals[0]
    gains[game.active] -= _REROLL_WORTH
    others = [margin(row, game.active) for row in totals[1:].tolist()]
    return list(map(float, gains)), float(np.std(others, ddof=1)) / sqrt(len(others))


def _own_share(game: Game) -> float:
    """Of a gain in margin: the part that is the seat's own gain, and not its rivals' loss."""
    return 1 - 1 / game.seats or 1


def _all_played_out(planner: Planner, game: Game) -> Floats:
    """By roll and seat: the expected totals. The roll on the table comes first."""
    return np.array([_played_out(planner, faces) for faces in (game.faces, *_other_rolls(game))])


def _played_out(planner: Planner, faces: Faces) -> tuple[float, ...]:
    return planner.totals(planner.rest.with_faces(faces).played(planner.table))


def _other_rolls(game: Game) -> list[Faces]:
    """Each die shows each face once."""
    rng = np.random.default_rng([game.round, game.rerolls])
    pips = rng.permuted(np.tile(np.arange(_FACES) + 1, (2 * len(game.faces), 1)), axis=1)
    return [tuple(zip(roll[::2], roll[1::2], strict=True)) for roll in pips.T.tolist()]
