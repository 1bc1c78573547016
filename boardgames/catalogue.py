"""How shared code finds a game by its key."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgames.definition import GameDefinition

# The games are built on the shared code, so this is the one place that looks the other way.
GAMES: dict[str, GameDefinition] = {game.key: game for game in import_module("boardgames.games").DEFINITIONS}


def title(game: str) -> str:
    return str(GAMES[game].title)


def cover(game: str) -> str:
    """The home screen's picture, under resources/art."""
    return f"{GAMES[game].folder}/cover.svg"
