"""The daily challenge. It depends on the date alone, and must stay the same in every release."""

from collections.abc import Sequence
from datetime import date

from boardgames.catalogue import GAMES
from boardgames.definition import Daily
from boardgames.engine.codes import code_from_seed
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player, Record, daily_kind

_WEEK = (0, 0, 1, 1, 1, 2, 2)  # From Monday.


def challenges() -> dict[str, Daily]:
    return {key: game.daily for key, game in GAMES.items() if game.daily}


def difficulty(day: date) -> int:
    """0 for easy, 1 for medium and 2 for hard."""
    return _WEEK[day.weekday()]


def challenge(game: str, day: date, player: Player) -> Record:
    setup = challenges()[game].setup(day, player)
    return Record(
        game, setup.players, setup.options, code=code_from_seed("daily", game, day), kind=daily_kind(day)
    )


def score(totals: Sequence[int]) -> int:
    """The total, less that of any rival."""
    return totals[0] - sum(totals[1:])


def medal(game: str, own: int, experts: int) -> Medal:
    """Whoever finishes has bronze."""
    limits = challenges()[game]
    return Medal((own >= experts - limits.silver) + (own >= experts - limits.gold))
