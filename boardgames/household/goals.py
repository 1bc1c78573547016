"""Goals that teach good play. Like the rating, they are worked out from the history."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from boardgames.engine.levels import LEVELS
from boardgames.household.statistics import Play, WinLoss
from boardgames.language import Text


class Goal(NamedTuple):
    aim: Text | str  # A string is a level to beat.
    is_met: Callable[[Play], bool]


def _at_least(fact: str, least: int) -> Callable[[Play], bool]:
    return lambda play: play.facts.get(fact, least - 1) >= least


def _beats(level: str, play: Play) -> bool:
    return play.outcome is WinLoss.WIN and any(play.entry.players[r.seat].level == level for r in play.rivals)


def _every_wager_pays(play: Play) -> bool:
    return play.facts.get("wagers_paid", 0) == play.facts.get("wagered", 0) >= 4


_SKILLS = {
    "lost-cities": (
        Goal(Text("A wager that pays"), _at_least("wagers_paid", 1)),
        Goal(Text("A round in which no expedition loses"), _at_least("rounds_without_loss", 1)),
        Goal(Text("An expedition of eight cards"), _at_least("eight_cards", 1)),
        Goal(Text("An expedition of 60 points"), _at_least("best_expedition", 60)),
        Goal(Text("A round of 100 points"), _at_least("best_round", 100)),
        Goal(Text("Three wagers that pay on one expedition"), _at_least("three_wagers_paid", 1)),
        Goal(Text("Wager on four expeditions, and gain on all"), _every_wager_pays),
    ),
    "pletrix": (
        Goal(Text("Bring panel A above zero"), _at_least("A", 1)),
        Goal(Text("A game without an error"), lambda play: play.facts.get("errors") == 0),
        Goal(Text("25 points in every panel"), lambda play: all(_at_least(p, 25)(play) for p in "ABCDE")),
        Goal(Text("A total of 200"), lambda play: play.score >= 200),
        Goal(Text("A perfect panel C"), _at_least("C", 70)),
        Goal(Text("A total of 250"), lambda play: play.score >= 250),
        Goal(
            Text("200 points against two rivals or more"),
            lambda play: play.score >= 200 and len(play.rivals) >= 2,
        ),
    ),
}


def goals_reached(plays: Iterable[Play], game: str) -> dict[Goal, Play | None]:
    """Every goal of the game, with the first of one person's plays that met it."""
    goals = (*_SKILLS.get(game, ()), *(Goal(level, partial(_beats, level)) for level in LEVELS))
    unaided = [
        play
        for play in plays
        if play.entry.game == game and play.entry.category in ("regular", "daily") and not play.entry.assisted
    ]
    return {goal: next(filter(goal.is_met, unaided), None) for goal in goals}
