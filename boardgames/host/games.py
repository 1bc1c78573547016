"""How each game is hosted. A game is imported only when it is needed."""

from collections.abc import Callable
from typing import Any

from boardgames.host.hosted_game import HostedGame


def _lost_cities() -> HostedGame[Any, Any]:
    from boardgames.games.lost_cities.host.hosted import HostedCities

    return HostedCities()


def _pletrix() -> HostedGame[Any, Any]:
    from boardgames.games.pletrix.host.hosted import HostedPletrix

    return HostedPletrix()


HOSTED: dict[str, Callable[[], HostedGame[Any, Any]]] = {"lost-cities": _lost_cities, "pletrix": _pletrix}


def hosted(game: str) -> HostedGame[Any, Any]:
    return HOSTED[game]()
