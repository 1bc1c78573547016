"""The daily challenge. It depends on the date alone, and must stay the same in every release."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from boardgames.engine.codes import code_from_seed
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player, Record, daily_kind
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.host.hosted_game import Setup
from boardgames.host.names import COMPUTER

_WEEK = (Difficulty.EASY,) * 2 + (Difficulty.MEDIUM,) * 3 + (Difficulty.HARD,) * 2  # From Monday.


class Challenge(NamedTuple):
    setup: Callable[[date, Player], Setup]
    gold: int  # The most points that one may be behind Expert for the medal.
    silver: int


def difficulty(day: date) -> Difficulty:
    return _WEEK[day.weekday()]


def _one_round(day: date, player: Player) -> Setup:
    # These two levels use no clock, no chance and no NumPy, so they play alike on every computer.
    rival = Player(COMPUTER, "beginner" if difficulty(day) is Difficulty.EASY else "casual")
    return Setup((player, rival), {"rounds": 1})


def _solo_game(day: date, player: Player) -> Setup:
    sheet = generate_sheet(new_sheet_code(difficulty(day), "daily", day))
    return Setup((player,), {"sheet": sheet_to_json(sheet)})


CHALLENGES = {"lost-cities": Challenge(_one_round, 10, 40), "pletrix": Challenge(_solo_game, 20, 50)}


def challenge(game: str, day: date, player: Player) -> Record:
    setup = CHALLENGES[game].setup(day, player)
    return Record(
        game, setup.players, setup.options, code=code_from_seed("daily", game, day), kind=daily_kind(day)
    )


def score(totals: Sequence[int]) -> int:
    """The total, less that of any rival."""
    return totals[0] - sum(totals[1:])


def medal(game: str, own: int, experts: int) -> Medal:
    """Whoever finishes has bronze."""
    limits = CHALLENGES[game]
    return Medal((own >= experts - limits.silver) + (own >= experts - limits.gold))
