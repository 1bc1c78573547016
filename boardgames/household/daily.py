"""The daily challenge. It depends on the date alone, and must stay the same in every release."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache

from boardgames.catalogue import GAMES
from boardgames.definition import Daily
from boardgames.engine.codes import code_from_seed
from boardgames.engine.record import Player, Record, daily_kind, day_of
from boardgames.language import Text

_WEEK = (0, 0, 1, 1, 1, 2, 2)  # From Monday.
_DAYS_KNOWN_BY_CODE = range(-400, 8)

NOT_EXPORTED = Text("A daily challenge can't be saved as a file while somebody has yet to finish it.")


def challenges() -> dict[str, Daily]:
    return {key: game.daily for key, game in GAMES.items() if game.daily}


def difficulty(day: date) -> int:
    """0 for easy, 1 for medium and 2 for hard."""
    return _WEEK[day.weekday()]


def challenge(game: str, day: date, player: Player) -> Record:
    setup = challenges()[game].setup(day, player)
    return Record(game, setup.players, setup.options, code=_code(game, day), kind=daily_kind(day))


def day_dealt(record: Record, today: date) -> date | None:
    """The challenge whose cards or dice a game has: as a try, or by its code, as when it is practised."""
    if record.game not in challenges():
        return None
    return day_of(record.kind) or _days_by_code(record.game, today).get(record.code or "")


def score(totals: Sequence[int]) -> int:
    """The total, less that of any rival."""
    return totals[0] - sum(totals[1:])


def _code(game: str, day: date) -> str:
    return code_from_seed("daily", game, day)


@cache
def _days_by_code(game: str, today: date) -> dict[str, date]:
    return {_code(game, day): day for day in (today + timedelta(days) for days in _DAYS_KNOWN_BY_CODE)}
