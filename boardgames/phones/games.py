"""How each game is shown on a phone. A game is imported only when it is needed."""

from collections.abc import Callable
from typing import Any

from boardgames.host.seat_state import SeatState

Json = dict[str, Any]
# Gives a snapshot's `prompt` and `table`, and the `words` that only this game needs.
Describer = Callable[[SeatState[Any]], Json]


def _lost_cities() -> Describer:
    from boardgames.games.lost_cities.phones.table import describe

    return describe


def _pletrix() -> Describer:
    from boardgames.games.pletrix.phones.table import describe

    return describe


DESCRIBERS: dict[str, Callable[[], Describer]] = {"lost-cities": _lost_cities, "pletrix": _pletrix}
