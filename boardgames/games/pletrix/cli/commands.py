"""The choice of a sheet in `arena` and `sheet`, and the pages that go with one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.cli.game_commands import GameCommands
from boardgames.cli.inputs import InputName
from boardgames.engine.game import GameError
from boardgames.games.pletrix.cli.sheets import chosen_sheet, coded_sheet
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.language import Text

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _ArgumentGroup
    from collections.abc import Callable

    from boardgames.games.pletrix.engine.sheet import Sheet
    from boardgames.views.paper.job import Subject


class PletrixCommands(GameCommands):
    def add_arena_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--sheet", type=InputName, metavar="SHEET", help="Pletrix: a sheet file or the name of a sheet"
        )

    def refuse_arena_arguments(self, args: Namespace) -> None:
        if args.sheet is not None:
            raise GameError(Text("--sheet is only for Pletrix."))

    def arena_options(self, args: Namespace) -> dict[str, Any]:
        return {} if args.sheet is None else {"sheet": sheet_to_json(chosen_sheet(args.sheet))}

    def add_blank_arguments(self, group: _ArgumentGroup) -> None:
        group.add_argument(
            "--sheet",
            type=InputName,
            metavar="SHEET",
            help="a sheet file or the name of a sheet, in place of Orbit",
        )
        group.add_argument("--code", help="a sheet's code; or new, easy, medium or hard for a fresh one")

    def blank(self, args: Namespace) -> Callable[[], Subject] | None:
        if args.sheet is not None:
            return partial(_blank, chosen_sheet(args.sheet))
        return None if args.code is None else partial(_blank, coded_sheet(args.code))

    def add_extra_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rules", action="store_true", help="add the rules of Pletrix on one page")
        parser.add_argument("--dice-faces", action="store_true", help="add faces to stick on dice")

    def extras(self, args: Namespace) -> tuple[str, ...]:
        return tuple(key for key in ("rules", "dice_faces") if getattr(args, key))

    def refuse_extras(self, args: Namespace) -> None:
        if self.extras(args):
            raise GameError(Text("The rules page and the dice faces go with Pletrix only."))


def _blank(sheet: Sheet) -> Subject:
    from boardgames.games.pletrix.paper.subjects import BlankSheet

    return BlankSheet(sheet)
