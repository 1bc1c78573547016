"""What to print, and the pages that it makes."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter

from boardgames.engine.tally import Scored
from boardgames.games.lost_cities.engine.cards import SUITS
from boardgames.games.lost_cities.engine.tally import entered_rounds
from boardgames.games.lost_cities.paper.score_pad import ROUNDS_A_LEAF, Pad, paint_score_pad
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.rules import Game, start
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.paper.dice_faces import paint_dice_faces
from boardgames.games.pletrix.paper.rules_page import paint_rules
from boardgames.games.pletrix.paper.sheet_page import paint_sheet
from boardgames.games.pletrix.views.sheet.style import COLOUR, INK_SAVING
from boardgames.host.names import seat_names
from boardgames.host.timeline import Timeline
from boardgames.language import speaking, tr
from boardgames.views.common.boxes import columns
from boardgames.views.common.drawing import draw, frame, strokes
from boardgames.views.common.widgets import local_time
from boardgames.views.paper import parts

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
MARGIN = 10.6  # 10 mm stay clear even of the outer half of a stroke.
_HALF_PAGE_SCALE = 0.73
_LETTER_LANDS = frozenset(
    ["US", "CA", "MX", "PH", "PR", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ"]
)


def local_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_LANDS else "a4"


@dataclass(frozen=True)
class FilledSheets:
    boards: tuple[Board, ...]
    names: tuple[str, ...]
    date: str


Subject = Sheet | FilledSheets | Pad


def as_it_stands(timeline: Timeline[Any]) -> Subject:
    """What lies open on a game's table. A tally of Pletrix has only its blank sheet to show."""
    view, names, date = (
        timeline.view(None),
        seat_names(timeline.players, timeline.game),
        local_time(timeline.started or "").toString("yyyy-MM-dd"),
    )
    if isinstance(view, Game):
        return FilledSheets(view.boards, tuple(names), date)
    if isinstance(view, Scored) and "suits" not in view.options:
        return start(view.seats, timeline.options).sheet
    first, second = (
        " & ".join(name for seat, name in enumerate(names) if view.side_of(seat) == side) for side in (0, 1)
    )
    if isinstance(view, Scored):
        rounds, suits = int(view.options["rounds"]), SUITS[: int(view.options["suits"])]
        return Pad(tuple(entered_rounds(view)), rounds, suits, (first, second), date)
    views = (timeline.view(None, made) for made in range(1, timeline.length + 1))
    return Pad(
        tuple({each.round: each for each in views}.values()), view.rounds, view.suits, (first, second), date
    )


@dataclass(frozen=True)
class Page:
    leaves: tuple[parts.Leaf, ...]
    halved: bool = False  # Turned on its side, with room for two leaves.


@dataclass(frozen=True)
class Job:
    """A blank sheet, a blank score pad or a game as it stands. Only that is copied, not the extra pages."""

    subject: Subject
    paper: str = "a4"
    language: str = "en"
    per_page: int = 1
    copies: int = 1
    ink_saving: bool = False
    rules: bool = False
    dice_faces: bool = False

    @property
    def sheet(self) -> Sheet | None:
        """None for Lost Cities."""
        if isinstance(self.subject, FilledSheets):
            return self.subject.boards[0].sheet
        return self.subject if isinstance(self.subject, Sheet) else None

    def title(self) -> str:
        with speaking(self.language):
            return tr("Pletrix sheet") if self.sheet else tr("Lost Cities score pad")

    def pages(self) -> list[Page]:
        with speaking(self.language):
            leaves = self._leaves()
        starts = range(0, len(leaves), self.per_page)
        pages = [Page(tuple(leaves[n : n + self.per_page]), self.per_page == 2) for n in starts] * self.copies
        if self.sheet and self.rules:
            pages.append(Page((paint_rules,)))
        if self.sheet and self.dice_faces:
            pages.append(Page((partial(paint_dice_faces, sheet=self.sheet),)))
        return pages

    def sheet_count(self) -> int:
        """How many sheets or score pads come out, without the added pages."""
        return len(self._leaves()) * self.copies

    def size(self, page: Page) -> QSizeF:
        """In whole points, as a PDF has it, turned into millimetres."""
        upright = QSizeF(QPageSize(PAPERS[self.paper]).sizePoints()) * (25.4 / 72)
        return upright.transposed() if page.halved else upright

    def paint(self, painter: QPainter, page: Page) -> None:
        """In millimetres from the corner of the paper."""
        style, paper = INK_SAVING if self.ink_saving else COLOUR, QRectF(QPointF(), self.size(page))
        room = paper.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        scale = _HALF_PAGE_SCALE if page.halved else 1
        with speaking(self.language):
            for leaf, place in zip(page.leaves, columns(room, 1 + page.halved, 12), strict=False):
                with frame(painter, place.topLeft(), scale):
                    leaf(painter, QRectF(QPointF(), place.size() / scale), style)
        if page.halved:
            x, tops = room.center().x(), range(round(room.top()), round(room.bottom()) - 2, 4)
            with frame(painter, QPointF()):
                draw(painter, strokes(*((x, y, x, y + 2) for y in tops)), None, parts.RULE, parts.HAIRLINE)

    def _leaves(self) -> list[parts.Leaf]:
        subject = self.subject
        if isinstance(subject, Sheet):
            return [partial(paint_sheet, board=Board(subject))] * self.per_page
        if isinstance(subject, FilledSheets):
            boards = zip(subject.boards, subject.names, strict=True)
            return [partial(paint_sheet, board=board, name=name, date=subject.date) for board, name in boards]
        firsts = range(0, subject.rounds, ROUNDS_A_LEAF) if any(subject.names) else [0] * self.per_page
        return [partial(paint_score_pad, pad=subject, first_round=first) for first in firsts]
