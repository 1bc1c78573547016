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
        return {
            "rules": self._leaf(paint_rules),
            "dice_faces": self._leaf(partial(paint_dice_faces, sheet=self.sheet)),
        }

    def outcome(self, count: int) -> str:
        return trn("Makes {count} sheet", "Makes {count} sheets", count)

    def _leaf(self, paint: Callable[..., None]) -> Leaf:
        """Adds the panels' colours to the ink."""
        return lambda painter, rect, ink: paint(
            painter, rect, COLOUR.of(self.sheet) if ink.solid else INK_SAVING
        )


class BlankSheet(_OfSheet):
    @property
    def is_blank(self) -> bool:
        return True

    def leaves(self, per_page: int) -> list[Leaf]:
        return [self._leaf(partial(paint_sheet, board=Board(self.sheet)))] * per_page


@dataclass(frozen=True, kw_only=True)
class FilledSheets(_OfSheet):
    boards: tuple[Board, ...]
    names: tuple[str, ...]
    date: str
    head_start: tuple[int, ...]
    scored: bool = True

    @property
    def is_blank(self) -> bool:
        return False

    def leaves(self, per_page: int) -> list[Leaf]:
        paint = partial(paint_sheet, date=self.date, scored=self.scored)
        return [
            self._leaf(partial(paint, board=board, name=name, head_start=points))
            for board, name, points in zip(self.boards, self.names, self.head_start, strict=True)
        ]


def as_it_stands(timeline: Timeline[Any]) -> Subject:
    """A tally doesn't know what was drawn. Its sheets are blank, but for names and head starts."""
    view = timeline.view(None)
    is_tally = isinstance(view, Scored)
    game = start(view.seats, timeline.options) if is_tally else view
    if is_tally and (view.over or not any(game.head_start)):
        return BlankSheet(game.sheet)
    names, date = tuple(seat_names(timeline.players, timeline.game)), date_of(timeline.started)
    return FilledSheets(
        game.sheet,
        boards=game.boards,
        names=names,
        date=date,
        head_start=game.head_start,
        scored=not is_tally,
    )
