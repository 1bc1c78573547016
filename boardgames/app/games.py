"""How the window finds each game in the engine's list. A table is imported only when it is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from boardgames.engine.games import GAMES, game_module

if TYPE_CHECKING:
    from boardgames.app.contract import GamePlugin


def plugin(game: str) -> GamePlugin:
    return cast("GamePlugin", game_module("app", game, "plugin"))


def title(game: str) -> str:
    return str(game_module("engine", game, "about").TITLE)


def tagline(game: str) -> str:
    return str(game_module("engine", game, "about").TAGLINE)


def cover(game: str) -> str:
    return f"{GAMES[game]}/cover.svg"
