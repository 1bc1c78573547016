"""What to print, and the pages that it makes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from PySide6.QtCore import QLocale, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter

from boardgames.language import speaking
from boardgames.views.common.boxes import columns
from boardgames.views.common.drawing import draw, frame, strokes
from boardgames.views.paper import parts
from boardgames.views.paper.ink import COLOURED, SAVING

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
MARGIN = 10.6  # 10 mm stay clear even of the outer half of a stroke.
_HALF_PAGE_SCALE = 0.73
_LETTER_LANDS = frozenset(
    ["US", "CA", "MX", "PH", "PR", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ"]
)


def local_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_LANDS else "a4"


class Subject(ABC):
    """What a game puts on paper: a blank, or a game as it stands."""

    @property
    @abstractmethod
    def is_blank(self) -> bool: ...

    @abstractmethod
    def title(self) -> str: ...

    def detail(self) -> str:
        """What follows the title in the name of a PDF."""
        return ""

    @abstractmethod
    def leaves(self, per_page: int) -> list[parts.Leaf]:
        """Of one copy. A blank fills its page."""

    def extras(self) -> dict[str, parts.Leaf]:
        """The pages that can be added, by their keys."""
        return {}

    @abstractmethod
    def outcome(self, count: int) -> str:
        """Such as "Makes 8 sheets"."""


@dataclass(frozen=True)
class Page:
    leaves: tuple[parts.Leaf, ...]
    halved: bool = False  # Turned on its side, with room for two leaves.


@dataclass(frozen=True)
class Job:
    """Only the subject is copied, not the extra pages."""

    subject: Subject
    paper: str = "a4"
    language: str = "en"
    per_page: int = 1
    copies: int = 1
    ink_saving: bool = False
    extras: tuple[str, ...] = ()  # Those that the subject lacks are left out.

    def title(self) -> str:
        with speaking(self.language):
            return self.subject.title()

    def pages(self) -> list[Page]:
        with speaking(self.language):
            leaves = self.subject.leaves(self.per_page)
        starts = range(0, len(leaves), self.per_page)
        pages = [Page(tuple(leaves[n : n + self.per_page]), self.per_page == 2) for n in starts] * self.copies
        return pages + [Page((leaf,)) for leaf in self.added().values()]

    def added(self) -> dict[str, parts.Leaf]:
        """The extra pages, which come last."""
        return {key: leaf for key, leaf in self.subject.extras().items() if key in self.extras}

    def leaf_count(self) -> int:
        """How many of the subject's leaves come out, without the extra pages."""
        return len(self.subject.leaves(self.per_page)) * self.copies

    def size(self, page: Page) -> QSizeF:
        """In whole points, as a PDF has it, turned into millimetres."""
        upright = QSizeF(QPageSize(PAPERS[self.paper]).sizePoints()) * (25.4 / 72)
        return upright.transposed() if page.halved else upright

    def paint(self, painter: QPainter, page: Page) -> None:
        """In millimetres from the corner of the paper."""
        ink, paper = SAVING if self.ink_saving else COLOURED, QRectF(QPointF(), self.size(page))
        room = paper.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        scale = _HALF_PAGE_SCALE if page.halved else 1
        with speaking(self.language):
            for leaf, place in zip(page.leaves, columns(room, 1 + page.halved, 12), strict=False):
                with frame(painter, place.topLeft(), scale):
                    leaf(painter, QRectF(QPointF(), place.size() / scale), ink)
        if page.halved:
            x, tops = room.center().x(), range(round(room.top()), round(room.bottom()) - 2, 4)
            with frame(painter, QPointF()):
                draw(painter, strokes(*((x, y, x, y + 2) for y in tops)), None, parts.RULE, parts.HAIRLINE)
