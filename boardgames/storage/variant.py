"""The way that a game was set up, as far as it bears on the score. Each game words its own."""

from collections.abc import Mapping
from typing import cast

from boardgames.engine.game import State
from boardgames.engine.games import game_module

Options = Mapping[str, int | str]


def comparable_options(game: str, state: State) -> Options:
    return cast(Options, game_module("storage", game, "variant").options(state))


def describe_variant(game: str, options: Options, seats: int) -> str:
    return " · ".join(game_module("storage", game, "variant").describe(options, seats))
