"""How shared code finds a game by its key."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgames.definition import GameDefinition, Paper

# The games are built on the shared code, so this is the one place that looks the other way.
GAMES: dict[str, GameDefinition] = {game.key: game for game in import_module("boardgames.games").DEFINITIONS}


def title(game: str) -> str:
    return str(GAMES[game].title)


def papers() -> dict[str, Paper]:
    """Of the games that can be printed, in the order in which they are offered."""
    found = ((key, game.paper) for key, game in GAMES.items() if game.paper)
    return dict(sorted(found, key=lambda each: not each[1].comes_first))


def cover(game: str) -> str:
    """The home screen's picture, under resources/art."""
    return f"{GAMES[game].folder}/cover.svg"
