"""The list of games. ai/, host/ and app/ each have a games.py like this, with what they add to a game."""

from collections.abc import Callable
from dataclasses import dataclass

from boardgames.engine.game import Rules
from boardgames.language import Text


@dataclass(frozen=True)
class GameType:
    title: Text
    tagline: Text
    rules: Callable[[], Rules]  # Imports them, so that the home screen needn't wait for any game.


def _lost_cities() -> Rules:
    from boardgames.engine.lost_cities import rules

    return rules


def _pletrix() -> Rules:
    from boardgames.engine.pletrix import rules

    return rules


GAMES = {
    "lost-cities": GameType(
        Text("Lost Cities"), Text("Daring expeditions in cards, for 2 or 4"), _lost_cities
    ),
    "pletrix": GameType(Text("Pletrix"), Text("Roll, draw and fit the figures, for 1 to 6"), _pletrix),
}


def rules(game: str) -> Rules:
    return GAMES[game].rules()


def title(game: str) -> str:
    return str(GAMES[game].title)
