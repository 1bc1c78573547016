"""What a game adds to the commands. It overrides only what it has."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from boardgames.catalogue import GAMES

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _ArgumentGroup
    from collections.abc import Callable, Sequence

    from boardgames.host.arena.figures import Standing
    from boardgames.host.arena.games import PlayedGame
    from boardgames.views.paper.job import Subject


class GameCommands:
    """A `refuse` method raises a GameError if it finds fault. Nothing here may load Qt."""

    # `arena`.

    def add_arena_arguments(self, parser: ArgumentParser) -> None:
        """Its options."""

    def refuse_arena_arguments(self, args: Namespace) -> None:
        """Another game is to be played."""

    def arena_options(self, args: Namespace) -> dict[str, Any]:
        return {}

    def refuse_bots(self, seats: int) -> None:
        """A bot is to take one of so many seats."""

    def side_lines(self, figures: Standing, outcomes: Sequence[PlayedGame]) -> list[str]:
        """More of the report on one side."""
        return []

    def closing_lines(self, outcomes: Sequence[PlayedGame]) -> list[str]:
        return []

    # `sheet`, for a game with paper.

    def add_blank_arguments(self, group: _ArgumentGroup) -> None:
        """The ways to ask for one of its blanks."""

    def blank(self, args: Namespace) -> Callable[[], Subject] | None:
        """Reads the blank that is asked for, if one is. The answer is called once Qt is loaded."""
        return None

    def add_extra_arguments(self, parser: ArgumentParser) -> None:
        """The ways to ask for its extra pages."""

    def extras(self, args: Namespace) -> tuple[str, ...]:
        return ()

    def refuse_extras(self, args: Namespace) -> None:
        """Another game is to be printed."""


def commands_of(game: str) -> GameCommands:
    return (GAMES[game].commands or GameCommands)()
