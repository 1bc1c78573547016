"""Each game's computer players. They are imported on demand, since most of them load NumPy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from boardgames.ai.contract import ComputerPlayer, RuleBased
from boardgames.ai.grading import Scale
from boardgames.games.lost_cities.ai import scale as lost_cities
from boardgames.games.pletrix.ai import scale as pletrix


@dataclass(frozen=True)
class GameAi:
    player: Callable[[], ComputerPlayer]
    rule_based: Callable[[], RuleBased]
    request_key: str  # Marks a request of the bot protocol as this game's.
    scale: Scale


def _lost_cities_player() -> ComputerPlayer:
    from boardgames.games.lost_cities.ai import player

    return player


def _lost_cities_rule_based() -> RuleBased:
    from boardgames.games.lost_cities.ai import rule_based

    return rule_based


def _pletrix_player() -> ComputerPlayer:
    from boardgames.games.pletrix.ai import player

    return player


def _pletrix_rule_based() -> RuleBased:
    from boardgames.games.pletrix.ai import rule_based

    return rule_based


AIS = {
    "lost-cities": GameAi(_lost_cities_player, _lost_cities_rule_based, "hand", lost_cities.SCALE),
    "pletrix": GameAi(_pletrix_player, _pletrix_rule_based, "record", pletrix.SCALE),
}


def computer_player(game: str) -> ComputerPlayer:
    return AIS[game].player()


def game_of_request(request: Mapping[str, object]) -> str:
    """A request with no game's key goes to the first game, which names what it lacks."""
    return next((game for game in reversed(AIS) if AIS[game].request_key in request), next(iter(AIS)))
