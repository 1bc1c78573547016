"""The score card of a finished game: each panel's score, the totals and any tie-break."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.head_start import totals
from boardgames.games.pletrix.engine.scoring import leaders, ranks
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.host.end_note import EndNote
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import paint_cropped
from boardgames.views.common.boxes import grown, square
from boardgames.views.common.drawing import downwards, faded, frame, plate, rounded
from boardgames.views.common.end_notes import notes_height, paint_notes
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import CENTRE, RIGHT, paragraph, write_bold, write_title

WIDTH = 780
_ART, _WORDS, _HEAD, _ROW, _FOOT = 128, 62, 34, 42, 20
_COLUMN, _NARROW_COLUMN, _HEAD_START, _TOTAL = 72, 60, 84, 96


class ScoreCard(NamedTuple):
    """Its tuples are by seat."""

    verdict: str
    words: str
    titles: tuple[str, ...]
    colours: tuple[str | None, ...]
    parts: tuple[tuple[int, ...], ...]
    head_start: tuple[int, ...]
    errors: tuple[int, ...]  # Empty where they aren't known.
    notes: tuple[EndNote, ...]
    style: Style

    @property
    def notes_top(self) -> float:
        return _ART + (_WORDS if self.words.strip() else 16)

    @property
    def height(self) -> float:
        return self.row(QRectF(), len(self.titles)).top() + _FOOT

    def row(self, box: QRectF, place: int) -> QRectF:
        top = box.top() + self.notes_top + notes_height(self.notes) + _HEAD + place * _ROW
        return QRectF(box.left() + 22, top, box.width() - 44, _ROW - 4)

    def ranking(self) -> list[int]:
        return sorted(
            range(len(self.parts)), key=ranks(self.parts, self.head_start).__getitem__, reverse=True
        )

    def cell(self, row: QRectF, panel: int) -> QRectF:
        right, width = self.head_start_cell(row).left(), _NARROW_COLUMN if any(self.head_start) else _COLUMN
        return QRectF(right - (len(LETTERS) - panel) * width, row.top(), width, row.height())

    def head_start_cell(self, row: QRectF) -> QRectF:
        width = _HEAD_START * any(self.head_start)
        return QRectF(row.right() - _TOTAL - width, row.top(), width, row.height())


def paint_whole_card(painter: QPainter, room: QRectF, card: ScoreCard) -> None:
    """As large as fits, with its scores."""
    box, inside = QRectF(0, 0, WIDTH, card.height), grown(room, -2 * panes.GLOW)
    scale = min(inside.width() / WIDTH, inside.height() / card.height)
    with frame(painter, room.center() - box.center() * scale, scale):
        paint_card(painter, box, card)
        paint_scores(painter, box, card)


def paint_frame(painter: QPainter, box: QRectF, verdict: str) -> QRectF:
    """An empty card under its picture. Returns the room that is left."""
    plate(painter, box, 18, downwards(box, "#1f2650", "#131735"))
    art = QRectF(box.left(), box.top(), box.width(), _ART)
    painter.save()
    painter.setClipPath(rounded(box, 18))
    paint_cropped(painter, "pletrix/finish.svg", art)
    painter.restore()
    panes.glow(painter, grown(box, -1), theme.GOLD, 17)
    write_title(painter, verdict, art.adjusted(150, 0, -150, 0), 36, theme.GOLD, smallest=18)
    return box.adjusted(0, _ART, 0, 0)


def paint_card(painter: QPainter, box: QRectF, card: ScoreCard) -> None:
    room = paint_frame(painter, box, card.verdict)
    under = QRectF(box.left() + 30, room.top() + 8, box.width() - 60, _WORDS - 12)
    paragraph(painter, card.words, under, 15, theme.TEXT, CENTRE)
    paint_notes(painter, box.adjusted(22, card.notes_top - 2, -22, 0), card.notes)
    head = card.row(box, 0).translated(0, -_HEAD - 2)
    for panel in range(len(LETTERS)):
        paint_badge(painter, panel, card.cell(head, panel).center(), 24, card.style)
    write_bold(painter, tr("pletrix|Total"), head.adjusted(0, 0, -14, 0), 14, theme.MUTED, align=RIGHT)
    if any(card.head_start):
        write_bold(painter, tr("Head start"), card.head_start_cell(head), 14, theme.MUTED, align=CENTRE)
    contest, (winners, _) = len(card.parts) > 1, leaders(card.parts, card.head_start)
    for place, seat in enumerate(card.ranking()):
        row, won = card.row(box, place), contest and seat in winners
        fill = faded(theme.GOLD, 0.16) if won else faded("#b9c4ff", 0.08)
        plate(painter, row, 9, fill, theme.GOLD if won else None, 1.3)
        if won:
            paint_icon(painter, "trophy", square(QPointF(row.left() + 21, row.center().y()), 22), theme.GOLD)
        name = QRectF(row.topLeft() + QPointF(40 if contest else 16, 0), card.cell(row, 0).bottomLeft())
        ink = card.colours[seat] or theme.TEXT
        write_bold(painter, card.titles[seat], name.adjusted(0, 0, -50, 0), 16, ink, smallest=13)
        if card.errors:
            panes.error_boxes(painter, QPointF(name.right(), row.center().y()), 12, card.errors[seat])


def paint_scores(painter: QPainter, box: QRectF, card: ScoreCard, progress: float = 1) -> None:
    """The panels are counted in turn, and the totals grow with them."""
    winners, tie_break = leaders(card.parts, card.head_start)
    final = totals(card.parts, card.head_start)
    for place, seat in enumerate(card.ranking()):
        row, total = card.row(box, place), card.head_start[seat]
        if total:
            write_title(painter, f"+{total}", card.head_start_cell(row), 18, theme.TEXT)
        for panel, score in enumerate(card.parts[seat]):
            shown = round(score * max(0.0, min(1.0, progress * len(LETTERS) - panel)))
            total += shown
            if panel == tie_break and final[seat] == max(final):
                plate(painter, card.cell(row, panel).adjusted(10, 5, -10, -5), 8, None, theme.TEXT, 1.5)
            write_title(painter, points(shown), card.cell(row, panel), 18, card.style.panels[panel].light)
        colour = theme.GOLD if seat in winners else theme.TEXT
        write_bold(
            painter, points(total), row.adjusted(row.width() - _TOTAL, 0, -14, 0), 23, colour, align=RIGHT
        )
