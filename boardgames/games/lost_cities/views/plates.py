"""Painters of the table's numbers and names. Each takes a box and plain values."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.engine.expedition import BONUS, BONUS_LENGTH
from boardgames.games.lost_cities.views.art import STYLES, paint_symbol
from boardgames.games.lost_cities.views.card_painter import CORNER_SHARE
from boardgames.host.assistance import Assistance
from boardgames.host.names import points
from boardgames.language import tr, trn
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, square
from boardgames.views.common.drawing import faded, halo, plate
from boardgames.views.common.head_start_tag import paint_tag, tag_width
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import (
    CENTRE,
    LEFT,
    RIGHT,
    pill,
    text_width,
    wrapped,
    write,
    write_bold,
    write_title,
)
from boardgames.views.common.player_name import write_name
from boardgames.views.common.portraits import Face, paint_face

_HINT_LINE, _HINT_MARGINS = 18, 62


def score_colour(score: int) -> str:
    return theme.BAD if score < 0 else theme.TEXT


def paint_expedition_score(
    painter: QPainter, box: QRectF, suit: str, multiplier: int, length: int, score: int
) -> None:
    centre, bright = box.center(), STYLES[suit].bright
    if not length:
        paint_symbol(painter, around(centre, 26, 26), suit, faded(bright, 0.45))
        return
    write_title(painter, points(score), around(centre - QPointF(0, 13), 84, 34), 31, score_colour(score))
    line = centre + QPointF(0, 18)
    wagered = multiplier > 1
    fill, ink = (theme.GOLD, theme.INK) if wagered else (theme.RAISED, theme.MUTED)
    pill(painter, line - QPointF(23, 0), f"×{multiplier}", 14, fill, ink)
    if length >= BONUS_LENGTH:
        pill(painter, line + QPointF(20, 0), points(BONUS, signed=True), 14, theme.GOOD)
        return
    for dot in range(BONUS_LENGTH):
        spot = around(line + QPointF(4 + dot % 4 * 10, dot // 4 * 10 - 5), 7, 7)
        plate(painter, spot, 3.5, bright if dot < length else None, faded(bright, 0.6))


def paint_scoreboard(
    painter: QPainter,
    box: QRectF,
    title: str,
    note: str,
    carried: tuple[int, ...],
    head_start: tuple[int, ...],
    *scores: int,
) -> None:
    """The numbers run from left to right. `carried` is empty where it would add nothing."""
    plate(painter, box.adjusted(4, 3, -4, -3), 14, "#0e131d", faded(theme.GOLD, 0.35))
    raised = 0 if not note else 17 if any(head_start) else 9  # The lowest line is for the head starts.
    middle = around(box.center() - QPointF(0, raised), 104, 20)
    write_title(painter, title, middle, 15, theme.GOLD, smallest=12)
    write(painter, note, middle.translated(0, 19), 13, theme.MUTED, align=CENTRE, smallest=11)
    size, lift, below = (25, 17, 19) if any(head_start) else (32, 8 * bool(carried), 24)
    for column, score in enumerate(scores):
        centre = box.center() + QPointF(94 if column else -94, -lift)
        write_title(painter, points(score), around(centre, 80, size + 4), size, score_colour(score))
        if carried:
            total = tr("Match {points}", points=points(carried[column] + score))
            write(painter, total, around(centre + QPointF(0, below), 84, 16), 14, theme.MUTED, align=CENTRE)
        if given := head_start[column]:
            paint_tag(painter, around(centre + QPointF(0, 37), tag_width(given, 12), 16), given, 12)


class SeatLook(NamedTuple):
    title: str
    level: Assistance | None
    colour: str | None
    face: Face | None
    caption: tuple[str, ...]
    on_left: bool
    to_move: bool

    @property
    def align(self) -> float:
        return LEFT if self.on_left else RIGHT


def paint_seat(painter: QPainter, box: QRectF, seat: SeatLook, text_share: float) -> None:
    """A player's name and last move, in the outer `text_share` of the box."""
    on_left, face = seat.on_left, seat.face
    _paint_seat_plate(painter, box, on_left, seat.to_move)
    indent = 66 if face else 30
    width = box.width() * text_share - indent - 4
    line = QRectF(indent if on_left else box.right() - indent - width, box.center().y() - 11, width, 22)
    line.translate(0, -8.5 * len(seat.caption))
    _paint_name_line(painter, box, line, seat, size=19, smallest=15, lamp_inset=16)
    for number, text in enumerate(seat.caption):
        under = line.translated(0, 20 + 16 * number)
        write(painter, text, under, 14, theme.MUTED, align=seat.align, smallest=11)
    if face:
        paint_face(painter, square(QPointF(32 if on_left else box.right() - 32, box.center().y()), 56), face)


def paint_team_seat(painter: QPainter, box: QRectF, seat: SeatLook) -> None:
    """The name stands above the cards, and the last move under them."""
    on_left, face = seat.on_left, seat.face
    _paint_seat_plate(painter, box, on_left, seat.to_move)
    indent = 50 if face else 26
    line = QRectF(indent if on_left else 8, 2, box.width() - indent - 8, 20)
    _paint_name_line(painter, box, line, seat, size=15, smallest=12, lamp_inset=14)
    under = QRectF(8, box.bottom() - 18, box.width() - 16, 17)
    write(painter, " · ".join(seat.caption), under, 13, theme.MUTED, align=seat.align, smallest=10)
    if face:
        paint_face(painter, square(QPointF(25 if on_left else box.right() - 25, 29), 42), face)


def _paint_name_line(
    painter: QPainter, box: QRectF, line: QRectF, seat: SeatLook, *, size: int, smallest: int, lamp_inset: int
) -> None:
    """Somebody without a face has a lamp beside their name."""
    colour = seat.colour or (theme.GOLD if seat.to_move else theme.TEXT)
    write_name(painter, seat.title, seat.level, line, size, colour, align=seat.align, smallest=smallest)
    if not seat.face:
        across = lamp_inset if seat.on_left else box.right() - lamp_inset
        _paint_turn_lamp(painter, QPointF(across, line.center().y()), seat.to_move)


def _paint_seat_plate(painter: QPainter, box: QRectF, on_left: bool, to_move: bool) -> None:
    outer, inner = (box.topLeft(), box.topRight()) if on_left else (box.topRight(), box.topLeft())

    def fading(colour: str, start: float, end: float) -> QLinearGradient:
        gradient = QLinearGradient(outer, inner)
        gradient.setColorAt(0, faded(colour, start))
        gradient.setColorAt(1, faded(colour, end))
        return gradient

    painter.setPen(QPen(fading(theme.GOLD, 0.9, 0), 1.5) if to_move else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fading(theme.GOLD, 0.2, 0) if to_move else fading(theme.RAISED, 0.7, 0.1))
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 12, 12)


def _paint_turn_lamp(painter: QPainter, centre: QPointF, lit: bool) -> None:
    lamp = around(centre, 9, 9)
    if lit:
        halo(painter, lamp, 4.5, theme.GOLD, 4, 0.6)
    plate(painter, lamp, 4.5, theme.GOLD if lit else None, theme.GOLD if lit else theme.DISABLED, 1.2)


def paint_pile_edges(painter: QPainter, top: QRectF, layers: int, step: tuple[float, float]) -> None:
    """The edges of the cards under the top one."""
    for layer in range(layers, 0, -1):
        edge = top.translated(layer * step[0], layer * step[1])
        plate(painter, edge, top.height() * CORNER_SHARE, "#f6eed8", "#9a8f74", 0.6)


def paint_chip(painter: QPainter, chip: QRectF, card: Card, edge: str | QColor = theme.PAPER) -> None:
    """A card that is too small for a picture."""
    style = STYLES[card.suit]
    plate(painter, chip, chip.width() / 6, style.banner, edge, chip.width() / 20)
    face = "×" if card.is_wager else str(card.rank)
    write_title(painter, face, chip, min(22, chip.width() * 0.8), style.ink)


def paint_draw_pile_label(painter: QPainter, box: QRectF, cards_left: int | None, thickness: str) -> None:
    line = QRectF(0, box.bottom() - 26, box.width(), 20)
    if cards_left is None:
        write_bold(painter, tr("Draw pile"), line.translated(0, -22), 17)
        write(painter, thickness, line, 14, theme.MUTED)
        return
    write_bold(painter, str(cards_left), line.translated(0, -28), 36)
    write(painter, trn("card left", "cards left", cards_left), line, 15, theme.MUTED)


def paint_prompt(painter: QPainter, box: QRectF, text: str, urgent: bool) -> None:
    colour = theme.TEXT if urgent else theme.MUTED
    write(
        painter,
        text,
        box.adjusted(0, 0, 0, -2),
        box.height() * 0.45,
        colour,
        bold=urgent,
        align=CENTRE,
        smallest=15,
    )


def hint_lines(room: QRectF, move: str, runner_up: str, reason: str) -> tuple[QRectF, list[str]]:
    """The box of a hint, which grows upwards so that no line shrinks, and what `paint_hint` takes."""
    width = room.width() - _HINT_MARGINS
    lines = wrapped(reason, width, 15)
    if _heading_width(move, runner_up) > width:
        lines, runner_up = [*lines, *wrapped(runner_up, width, 15)], ""
    return room.adjusted(0, -_HINT_LINE * (len(lines) - 1), 0, 0), [move, runner_up, *lines]


def hint_plate(box: QRectF, move: str, runner_up: str, *lines: str) -> QRectF:
    widest = max(_heading_width(move, runner_up), *(text_width(line, 15) for line in lines))
    return around(box.center(), min(box.width(), widest + _HINT_MARGINS), box.height() - 2)


def paint_hint(painter: QPainter, box: QRectF, move: str, runner_up: str, *lines: str) -> None:
    note = hint_plate(box, move, runner_up, *lines)
    plate(painter, note, 10, "#12333a", faded(theme.ADVICE, 0.7))
    paint_icon(painter, "hint", around(QPointF(note.left() + 23, note.center().y()), 24, 24), theme.ADVICE)
    line = QRectF(note.left() + 44, note.top() + 2, note.width() - 56, 19)
    taken = write_bold(painter, move, line, 16, theme.ADVICE)
    write(painter, runner_up, line.adjusted(taken + 18, 0, 0, 0), 14, theme.MUTED)
    for number, text in enumerate(lines, 1):
        write(painter, text, line.translated(0, _HINT_LINE * number), 15)


def _heading_width(move: str, runner_up: str) -> float:
    return text_width(move, 16, True) + text_width(runner_up, 14) + 18 * bool(runner_up)
