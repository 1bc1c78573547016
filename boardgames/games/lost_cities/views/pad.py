"""The score pad that ends a round, and the result that ends a match."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from boardgames.engine.head_start import totals as added_up
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, Cards
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.engine.table import Table
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host import wording
from boardgames.games.lost_cities.host.places import left_in_hand
from boardgames.games.lost_cities.views.art import STYLES, paint_picture, paint_symbol
from boardgames.games.lost_cities.views.plates import paint_chip
from boardgames.host.end_note import EndNote
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, columns, grown
from boardgames.views.common.drawing import faded, frame, halo, plate, rounded
from boardgames.views.common.end_notes import NOTES_ROW, notes_height, paint_notes
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import CENTRE, LEFT, RIGHT, text_width, write, write_bold, write_title

WIDTH = 1040
_BANNER, _NAMES, _ROW, _TOTAL, _FOOTER = 144, 44, 39, 66, 74
_MIDDLE, _BUTTONS = 190, 58
_MOST_LINES_HEIGHT = 9 * (_ROW - 4)
_SOFT, _LOSS, _RULE = "#5b6272", "#b3261e", "#ddd3b8"


class PadText(NamedTuple):
    """Pairs run from left to right."""

    title: str
    subtitle: str
    names: tuple[str, ...]
    colours: tuple[tuple[str, ...], ...]  # Of the people on each side.
    rows: tuple[tuple[str, tuple[Cards | None, ...]], ...]  # None where only the round's score is known.
    round_name: str
    scores: tuple[int, ...]  # Of this round.
    earlier: tuple[tuple[int, ...], ...]
    head_start: tuple[int, ...]
    won: tuple[bool, ...]
    notes: tuple[EndNote, ...]
    hands: tuple[Cards, ...]  # What each side was left with, where that is known.

    @property
    def banner(self) -> float:
        """It has room for one row of notes."""
        return _BANNER + max(0, notes_height(self.notes) - NOTES_ROW)

    @property
    def carried(self) -> tuple[int, ...]:
        """The totals as this round began."""
        return added_up(self.earlier, self.head_start)

    @property
    def sums(self) -> list[wording.SumLine]:
        return wording.sum_lines(self.round_name, self.scores, self.earlier, self.head_start)

    @property
    def lines(self) -> int:
        return len(self.rows) + len(self.sums) + bool(self.hands)

    @property
    def row(self) -> float:
        return _ROW if self.lines < 8 else min(_ROW - 4, _MOST_LINES_HEIGHT / self.lines)

    @property
    def height(self) -> float:
        return self.banner + _NAMES + self.row * self.lines + _TOTAL + _FOOTER


def pad_text(
    match: Table,
    names: Sequence[str],
    colours: Sequence[str | None],
    notes: tuple[EndNote, ...] = (),
    right_side: int = 1,
) -> PadText:
    """`names` and `colours` are by seat."""
    sides = (1 - right_side, right_side)
    piles = [match.expeditions[side] if match.has_cards(side) else None for side in sides]
    return PadText(
        *wording.round_summary(match, names),
        tuple(wording.side_names(names)[side] for side in sides),
        tuple(tuple(filter(None, colours[side::2])) for side in sides),
        tuple((suit, tuple(own[suit] if own else None for own in piles)) for suit in match.suits),
        tr("Round {number}", number=match.round),
        tuple(map(match.round_score, sides)),
        tuple(match.earlier[side] for side in sides),
        tuple(match.head_start[side] for side in sides),
        tuple(side in match.result().winners for side in sides),
        notes if match.over else (),
        _left_in_hand(match, sides),
    )


def paint_whole_pad(painter: QPainter, room: QRectF, text: PadText) -> None:
    """As large as fits, with its totals and without room for buttons."""
    scale = min((room.width() - 20) / WIDTH, (room.height() - 20) / (text.height - _BUTTONS))
    box = QRectF(0, 0, WIDTH, text.height)
    with frame(painter, room.center() - QPointF(WIDTH, text.height - _BUTTONS) * scale / 2, scale):
        paint_pad(painter, box.adjusted(0, 0, 0, -_BUTTONS), text)
        paint_totals(painter, total_box(box), text.won, *map(add, text.carried, text.scores))


def _left_in_hand(match: Table, sides: Sequence[int]) -> tuple[Cards, ...]:
    if not isinstance(match, SeatView) or match.in_round:
        return ()
    return tuple(left_in_hand(match, side) for side in sides)


def total_box(pad: QRectF) -> QRectF:
    return QRectF(pad.left() + 24, pad.bottom() - _FOOTER - _TOTAL + 14, pad.width() - 48, _TOTAL - 8)


def corner_box(pad: QRectF, right: bool) -> QRectF:
    return around(QPointF(pad.right() - 46 if right else pad.left() + 46, pad.top() + 52), 48, 48)


def footer_box(pad: QRectF) -> QRectF:
    return QRectF(pad.left() + 22, pad.bottom() - _FOOTER + 10, pad.width() - 44, 48)


def paint_pad(painter: QPainter, box: QRectF, text: PadText) -> None:
    halo(painter, box.translated(0, 4), 18, "#000000", 8, 0.7)
    plate(painter, box, 18, theme.PAPER)
    _paint_banner(painter, box, text)
    foot = QRectF(QPointF(0, text.height - _FOOTER - _TOTAL + 4), QPointF(box.width(), box.height()))
    plate(painter, foot, 17, theme.NIGHT)
    painter.fillRect(foot.adjusted(0, 0, 0, -20), QColor(theme.NIGHT))
    plate(painter, box.adjusted(1, 1, -1, -1), 17, None, theme.PAPER, 3)
    row = QRectF(24, text.banner + 3, box.width() - 48, _NAMES - 3)
    for column, name in enumerate(text.names):
        half, align = _half(row, column), LEFT if column else RIGHT
        width = write_bold(painter, name, half, 20, theme.INK, align=align, smallest=16)
        line = QRectF(half.left() if column else half.right() - width, half.bottom() - 8, width, 4)
        for colour, part in zip(
            text.colours[column], columns(line, len(text.colours[column]) or 1), strict=False
        ):
            plate(painter, part, 2, colour)
    row = QRectF(24, text.banner + _NAMES, box.width() - 48, text.row)
    for column, cards in enumerate(text.rows[0][1]):
        if cards is None:
            half = _half(row.translated(0, 2 * text.row), column)
            write(painter, tr("Only the round's score was entered"), half, 17, _SOFT, align=CENTRE)
    for suit, sides in text.rows:
        _paint_suit(painter, row, suit)
        for column, cards in enumerate(sides):
            if cards is None:
                continue
            working = wording.working(cards)
            _paint_entry(painter, row, column, score(cards), working, bool(cards))
            _paint_cards(painter, _half(row, column), column, cards)
        row.translate(0, text.row)
    if text.hands:
        _paint_heading(painter, row, tr("Left in hand"), _SOFT)
        for column, cards in enumerate(text.hands):
            _paint_hand(painter, _half(row, column), column, cards)
        row.translate(0, text.row)
    if text.sums:
        rule = QRectF(row.left(), row.top(), row.width(), 2)
        for name, entries in text.sums:
            _paint_heading(painter, row, name, theme.INK)
            for column, (value, working) in enumerate(entries):
                _paint_entry(painter, row, column, value, working)
            row.translate(0, text.row)
        painter.fillRect(rule, QColor(theme.INK))


def paint_totals(painter: QPainter, box: QRectF, won: tuple[bool, ...], *totals: int) -> None:
    write_title(painter, tr("Total"), around(box.center(), _MIDDLE - 20, 30), 19, theme.MUTED)
    for column, total in enumerate(totals):
        half, colour = _half(box, column), theme.GOLD if won[column] else theme.TEXT
        write_bold(painter, points(total), half, 38, colour, align=LEFT if column else RIGHT)
        if won[column]:
            beyond = text_width(points(total), 38, True) + 30
            x = half.left() + beyond if column else half.right() - beyond
            paint_icon(painter, "trophy", around(QPointF(x, box.center().y()), 32, 32), theme.GOLD)


def _paint_banner(painter: QPainter, box: QRectF, text: PadText) -> None:
    banner, outline = QRectF(0, 0, box.width(), text.banner), rounded(grown(box, -1), 17)
    shade = QLinearGradient(banner.topLeft(), banner.topRight())
    for stop, opacity in ((0, 0.1), (0.3, 0.72), (0.7, 0.72), (1, 0.1)):
        shade.setColorAt(stop, faded("#140f26", opacity))
    painter.save()
    painter.setClipPath(outline)
    paint_picture(painter, banner, "cover")
    painter.fillRect(banner, shade)
    painter.restore()
    paint_notes(painter, QRectF(24, _BANNER - NOTES_ROW - 3, box.width() - 48, 0), text.notes)
    lift = 14 if text.notes else 0
    for shadow, colours in ((2, ("#140f26",) * 2), (0, (theme.GOLD_HOVER, theme.TEXT))):
        write_title(
            painter,
            text.title,
            QRectF(80, 26 + shadow - lift, box.width() - 160, 50),
            40,
            colours[0],
            smallest=32,
        )
        write_title(
            painter,
            text.subtitle,
            QRectF(80, 80 + shadow - lift, box.width() - 160, 28),
            20,
            colours[1],
            smallest=16,
        )


def _paint_heading(painter: QPainter, row: QRectF, name: str, colour: str) -> None:
    painter.fillRect(QRectF(row.left(), row.top(), row.width(), 1), QColor(_RULE))
    write_title(painter, name, around(row.center(), _MIDDLE - 20, _ROW), 17, colour, smallest=14)


def _paint_hand(painter: QPainter, half: QRectF, column: int, cards: Cards) -> None:
    """Each card has its suit's sign under it, as colour alone doesn't tell everybody."""
    step = min(28.0, half.width() / max(1, len(cards)))
    left = half.left() if column else half.right() - step * len(cards)
    for position, card in enumerate(cards):
        style, x = STYLES[card.suit], left + step * (position + 0.5)
        edge = QColor(style.banner).darker(130)
        plate(painter, around(QPointF(x, half.center().y() + 1), step - 2, 32), 4, style.banner, edge)
        paint_chip(painter, around(QPointF(x, half.center().y() - 5), step - 5, 19), card, style.banner)
        paint_symbol(painter, around(QPointF(x, half.center().y() + 10), 9, 9), card.suit, style.ink)


def _paint_suit(painter: QPainter, row: QRectF, suit: str) -> None:
    style, chip = STYLES[suit], around(row.center(), _MIDDLE - 36, _ROW - 9)
    painter.fillRect(QRectF(row.left(), row.top(), row.width(), 1), QColor(_RULE))
    plate(painter, chip, 8, style.banner, QColor(style.banner).darker(130))
    paint_symbol(painter, around(QPointF(chip.left() + 19, chip.center().y()), 18, 18), suit, style.ink)
    write_title(painter, str(SUIT_NAMES[suit]), chip.adjusted(32, 0, -10, 0), 16, style.ink)


def _paint_entry(
    painter: QPainter, row: QRectF, column: int, value: int, working: str, started: bool = True
) -> None:
    half, align = _half(row, column), LEFT if column else RIGHT
    colour = _LOSS if value < 0 else theme.INK if started else _SOFT
    write(painter, points(value), half, 23, colour, bold=started, align=align)
    write(painter, working, half.adjusted(76, 0, -76, 0), 17, _SOFT, align=align)


def _paint_cards(painter: QPainter, half: QRectF, column: int, cards: Cards) -> None:
    step = min(23.0, (half.width() - 226) / max(1, len(cards)))
    left = half.right() - step * len(cards) if column else half.left()
    for position, card in enumerate(cards):
        chip = around(QPointF(left + step * (position + 0.5), half.center().y()), step - 2, 27)
        paint_chip(painter, chip, card, QColor(STYLES[card.suit].banner).darker(130))


def _half(row: QRectF, column: int) -> QRectF:
    width = (row.width() - _MIDDLE) / 2
    return QRectF(row.right() - width if column else row.left(), row.top(), width, row.height())
