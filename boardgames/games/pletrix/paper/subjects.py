"""A blank sheet, or the sheets of a game, with the pages that go with either."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from boardgames.engine.tally import Scored
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.rules import start
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.paper.dice_faces import paint_dice_faces
from boardgames.games.pletrix.paper.rules_page import paint_rules
from boardgames.games.pletrix.paper.sheet_page import paint_sheet
from boardgames.games.pletrix.views.sheet.style import COLOUR, INK_SAVING
from boardgames.host.names import seat_names
from boardgames.host.timeline import Timeline
from boardgames.language import tr, trn
from boardgames.views.paper.job import Subject
from boardgames.views.paper.parts import Leaf, date_of


@dataclass(frozen=True)
class _OfSheet(Subject):
    sheet: Sheet = field(default_factory=orbit)

    def title(self) -> str:
        return tr("Pletrix sheet")

    def detail(self) -> str:
        return sheet_title(self.sheet)

    def extras(self) -> dict[str, Leaf]:
        return {"rules": _leaf(paint_rules), "dice_faces": _leaf(partial(paint_dice_faces, sheet=self.sheet))}

    def outcome(self, count: int) -> str:
        return trn("Makes {count} sheet", "Makes {count} sheets", count)


class BlankSheet(_OfSheet):
    @property
    def is_blank(self) -> bool:
        return True

    def leaves(self, per_page: int) -> list[Leaf]:
        return [_leaf(partial(paint_sheet, board=Board(self.sheet)))] * per_page


@dataclass(frozen=True, kw_only=True)
class FilledSheets(_OfSheet):
    boards: tuple[Board, ...]
    names: tuple[str, ...]
    date: str

    @property
    def is_blank(self) -> bool:
        return False

    def leaves(self, per_page: int) -> list[Leaf]:
        boards = zip(self.boards, self.names, strict=True)
        return [_leaf(partial(paint_sheet, board=board, name=name, date=self.date)) for board, name in boards]


def as_it_stands(timeline: Timeline[Any]) -> Subject:
    """A tally doesn't know what was drawn, so it has only its blank sheet to show."""
    view = timeline.view(None)
    if isinstance(view, Scored):
        return BlankSheet(start(view.seats, timeline.options).sheet)
    names = tuple(seat_names(timeline.players, timeline.game))
    return FilledSheets(view.sheet, boards=view.boards, names=names, date=date_of(timeline.started))


def _leaf(paint: Callable[..., None]) -> Leaf:
    """Adds the panels' colours to the ink."""
    return lambda painter, rect, ink: paint(painter, rect, COLOUR if ink.solid else INK_SAVING)
