"""Goals that teach good play. Like the rating, they are worked out from the history."""

from collections.abc import Iterable
from functools import partial

from boardgames.catalogue import GAMES
from boardgames.definition import Goal
from boardgames.engine.levels import LEVELS
from boardgames.household.statistics import REAL_GAMES, Play, WinLoss


def _beats(level: str, play: Play) -> bool:
    """Not from a head start over a rival of that level."""
    entry = play.entry
    given = [entry.head_start[side] if entry.head_start else 0 for side in entry.sides]
    rivals = (rival.seat for rival in play.rivals if entry.players[rival.seat].level == level)
    if all(player.level != level for player in play.entry.players):  # As in most games, and quick to tell.
        return False
    return play.by_level().get(level) is WinLoss.WIN and all(
        given[play.seat] <= given[seat] for seat in rivals
    )


def goals_reached(plays: Iterable[Play], game: str) -> dict[Goal, Play | None]:
    """Every goal of the game, with the first of one person's plays that met it."""
    goals = (*GAMES[game].goals, *(Goal(level, partial(_beats, level)) for level in LEVELS))
    unaided = [
        play
        for play in plays
        if play.entry.game == game and play.entry.category in REAL_GAMES and not play.assisted
    ]
    return {goal: next(filter(goal.is_met, unaided), None) for goal in goals}
