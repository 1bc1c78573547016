"""A score pad for Lost Cities, blank or filled in from a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames.games.lost_cities.engine import expedition
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, SUITS, Cards
from boardgames.games.lost_cities.engine.table import Table
from boardgames.games.lost_cities.views.art import STYLES, paint_symbol
from boardgames.host.names import points
from boardgames.language import tr, trn
from boardgames.views.common.boxes import columns, cut_bottom, cut_left, cut_top, rows, square
from boardgames.views.common.drawing import draw, plate, strokes
from boardgames.views.common.lettering import CENTRE, RIGHT, write, write_bold
from boardgames.views.paper import parts
from boardgames.views.paper.ink import Ink
from boardgames.views.paper.job import Subject

ROUNDS_A_LEAF = 3
_LABELS = 33.0


@dataclass(frozen=True)
class Pad(Subject):
    """The default is a blank pad."""

    tables: Sequence[Table] = ()  # Each round dealt so far, as it ended or stands.
    rounds: int = ROUNDS_A_LEAF
    suits: str = SUITS
    names: tuple[str, str] = ("", "")
    date: str = ""
    head_start: tuple[int, ...] = (0, 0)

    @property
    def is_blank(self) -> bool:
        return not any(self.names)

    def title(self) -> str:
        return tr("Lost Cities score pad")

    def leaves(self, per_page: int) -> list[parts.Leaf]:
        firsts = [0] * per_page if self.is_blank else range(0, self.rounds, ROUNDS_A_LEAF)
        return [partial(paint_score_pad, pad=self, first_round=first) for first in firsts]

    def outcome(self, count: int) -> str:
        return trn("Makes {count} score pad", "Makes {count} score pads", count)


def paint_score_pad(painter: QPainter, rect: QRectF, style: Ink, pad: Pad, first_round: int = 0) -> None:
    room = QRectF(rect)
    header = cut_top(room, parts.TITLE_HEIGHT, 3)
    title = cut_left(header, rect.width() - 42)
    parts.paint_title(painter, title, tr("Lost Cities"), tr("Score pad"), style)
    parts.paint_blank(painter, header.translated(0, 1), tr("Date"), pad.date, style)
    for place, name in zip(_sides(cut_top(room, 9, 2)), pad.names, strict=True):
        parts.paint_blank(painter, place, tr("Name"), name, style)
    if pad.is_blank or any(pad.head_start):
        _head_start(painter, cut_top(room, 7, 2), pad, style)
    how = tr(
        "Add the numbers, take away 20, multiply by 1 more than the wagers, "
        "then add 20 for eight cards or more. No cards: 0."
    )
    write(painter, how, cut_bottom(room, 5, 2), 3.1, style.soft_ink, align=CENTRE)
    foot = cut_bottom(room, 12, 4)
    shown = range(first_round, min(first_round + ROUNDS_A_LEAF, pad.rounds))
    for index, place in zip(shown, rows(room, ROUNDS_A_LEAF, 4), strict=False):
        _round(painter, place, pad, index, style)
    if len(shown) < ROUNDS_A_LEAF:
        foot.moveTop(place.bottom() + 4)
    final = shown.stop == pad.rounds and (not pad.tables or pad.tables[-1].over)
    write_bold(painter, tr("Total") if final else tr("So far"), foot, 5, style.ink)
    for side, box in enumerate(_sides(foot)):
        plate(painter, box, 2.2, None, style.ink, 0.7)
        if pad.tables:
            total = pad.head_start[side] + sum(table.round_score(side) for table in pad.tables[: shown.stop])
            write_bold(painter, points(total), box.adjusted(0, 0, -3, 0), 6, style.ink, align=RIGHT)


def _sides(rect: QRectF) -> list[QRectF]:
    return columns(rect.adjusted(_LABELS, 0, 0, 0), 2, 4)


def _head_start(painter: QPainter, rect: QRectF, pad: Pad, style: Ink) -> None:
    write_bold(painter, tr("Head start"), rect, 3.4, style.ink)
    for box, own in zip(_sides(rect), pad.head_start, strict=True):
        plate(painter, box, 0, None, style.ink, 0.35)
        if not pad.is_blank:
            write_bold(painter, points(own), box.adjusted(3, 0, -3, 0), 4.4, style.ink, align=RIGHT)


def _round(painter: QPainter, rect: QRectF, pad: Pad, index: int, style: Ink) -> None:
    table = pad.tables[index] if index < len(pad.tables) else None
    head, *lines, foot = rows(rect, len(pad.suits) + 2)
    write_bold(painter, tr("Round {number}", number=index + 1), head, 4.4, style.ink)
    captions = (tr("pad|Sum"), "− 20", tr("pad|Multiplier"), tr("8+ cards"), tr("Score"))
    for suit, line in zip(pad.suits, lines, strict=True):
        colour = QColor(STYLES[suit].bright).darker(160).name() if style.solid else style.ink
        label = QRectF(line)
        paint_symbol(painter, square(cut_left(label, 6, 1.5).center(), 5.4), suit, colour)
        write(painter, str(SUIT_NAMES[suit]), cut_left(label, _LABELS - 9), 3.4, style.ink)
    write_bold(painter, tr("Round total"), foot, 3.4, style.ink)
    for side in (0, 1):
        for box, caption in zip(columns(_sides(head)[side], 5), captions, strict=True):
            write(painter, caption, box.adjusted(0.5, 2, -0.5, 0), 2.8, style.soft_ink, align=CENTRE)
        for suit, line in zip(pad.suits, lines, strict=True):
            entries = (
                _working(table.expeditions[side][suit]) if table and table.has_cards(side) else ("",) * 5
            )
            for column, box in enumerate(columns(_sides(line)[side], 5)):
                plate(painter, box, 0, None, parts.RULE, parts.HAIRLINE)
                inside = box.adjusted(1, 0, -3, 0)
                write(painter, entries[column], inside, 3.8, style.ink, bold=column == 4, align=RIGHT)
        body, total = _sides(lines[0].united(foot))[side], _sides(foot)[side]
        plate(painter, body, 0, None, style.ink, 0.35)
        draw(painter, strokes((total.left(), total.top(), total.right(), total.top())), None, style.ink, 0.35)
        if table:
            score, inside = points(table.round_score(side)), total.adjusted(3, 0, -3, 0)
            write_bold(painter, score, inside, 4.4, style.ink, align=RIGHT)
            if table.in_round:
                write(painter, tr("Not finished"), inside, 3, style.soft_ink)


def _working(cards: Cards) -> tuple[str, ...]:
    if not cards:
        return ("", "", "", "", "0")
    total, bonus = expedition.number_sum(cards), expedition.length_bonus(cards)
    return (
        str(total),
        points(total - expedition.COST),
        f"× {expedition.multiplier(cards)}",
        f"+ {bonus}" if bonus else "",
        points(expedition.score(cards)),
    )
