"""The list of games. Each layer keeps a game's code in a folder of the same name."""

from importlib import import_module
from types import ModuleType
from typing import cast

from boardgames.engine.game import Rules

GAMES = {
    "lost-cities": "lost_cities",
    "pletrix": "pletrix",
}


def game_module(layer: str, game: str, module: str) -> ModuleType:
    return import_module(f"boardgames.{layer}.{GAMES[game]}.{module}")


def rules(game: str) -> Rules:
    return cast(Rules, game_module("engine", game, "rules"))
