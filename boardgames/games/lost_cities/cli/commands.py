"""Rounds and suits in `arena`, and the score pad in `sheet`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from boardgames.cli.game_commands import GameCommands
from boardgames.engine.game import GameError
from boardgames.language import Text, tr

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _ArgumentGroup
    from collections.abc import Callable, Sequence

    from boardgames.host.arena.figures import Standing
    from boardgames.host.arena.games import PlayedGame
    from boardgames.views.paper.job import Subject


class CitiesCommands(GameCommands):
    def add_arena_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--rounds", type=int, choices=range(1, 10), metavar="N", help="Lost Cities (default 3)"
        )
        parser.add_argument("--suits", type=int, choices=(5, 6), help="Lost Cities (default 5)")

    def refuse_arena_arguments(self, args: Namespace) -> None:
        if self.arena_options(args):
            raise GameError(Text("--rounds and --suits are only for Lost Cities."))

    def arena_options(self, args: Namespace) -> dict[str, Any]:
        return {key: value for key in ("rounds", "suits") if (value := getattr(args, key))}

    def refuse_bots(self, seats: int) -> None:
        if seats == 4:
            raise GameError(Text("Bots play Lost Cities only with two players."))

    def side_lines(self, figures: Standing, outcomes: Sequence[PlayedGame]) -> list[str]:
        if len(outcomes[0].result.parts[0]) <= 1:
            return []
        return [
            tr("rounds won: {share}", share=figures.part_share),
            tr("mean margin a round: {mean}", mean=f"{figures.part_margin}"),
        ]

    def closing_lines(self, outcomes: Sequence[PlayedGame]) -> list[str]:
        count = sum(outcome.cut_short for outcome in outcomes)
        return [tr("Rounds stopped after 300 turns: {count}", count=count)]

    def add_blank_arguments(self, group: _ArgumentGroup) -> None:
        group.add_argument("--score-pad", action="store_true", help="a blank Lost Cities score pad")

    def blank(self, args: Namespace) -> Callable[[], Subject] | None:
        return _pad if args.score_pad else None


def _pad() -> Subject:
    from boardgames.games.lost_cities.paper.score_pad import Pad

    return Pad()
