"""Every player's sheet in miniature, the warning of the end or a hint, and the table's buttons."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.difficulty import Targets
from boardgames.games.pletrix.engine.sheet import A
from boardgames.games.pletrix.host.ending import warning
from boardgames.games.pletrix.host.prompt import aside_candidate
from boardgames.games.pletrix.host.readout import summary
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.medals import paint_targets
from boardgames.games.pletrix.views.miniature import paint_miniature
from boardgames.host.assistance import Assistance
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import columns, cut_bottom, cut_top, grown, square
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.head_start_tag import HeadStartTag, tag_width
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lesson_button import HEIGHT as LESSON
from boardgames.views.common.lesson_button import LessonButton
from boardgames.views.common.lettering import RIGHT, paragraph, wrapped, write_bold, write_lines
from boardgames.views.common.player_name import write_name
from boardgames.views.common.portraits import Face, paint_face, seat_face
from boardgames.views.common.sprite import BUBBLES, PIECES, PLATES, Sprite
from boardgames.views.common.table_button import CommonButtons, Hotspot

_BUTTON, _NOTE, _GAP = 38, 50, 6
_HEADING, _TALLEST_CARD, _TARGETS = 25, 138, 32
_TAG, _TAG_LINE, _ROOM_FOR_A_LINE = 11, 16, 56


@dataclass(frozen=True)
class _Seat:
    title: str
    level: Assistance | None
    colour: str | None
    face: Face | None
    total: int
    errors: int
    active: bool
    moving: bool
    enlarged: bool


class SideBar(CommonButtons):
    def __init__(self, table: BaseTable) -> None:
        self._table = table
        model = table.model
        seats = range(model.view.seats)
        self._cards = [Sprite(table, PLATES, bleed=6) for _ in seats]
        self._sheets = [Sprite(table, PIECES) for _ in seats]
        self._head_starts = [HeadStartTag(table, PIECES + 1) for _ in seats]
        self._best, self._note = Sprite(table, PLATES, bleed=2), Sprite(table, BUBBLES, bleed=2)
        self.note = ""
        super().__init__(table)
        self.lesson = LessonButton(table)
        self.links = [self.moves, self.help, self.home]
        self.seats = [Hotspot(table, partial(model.enlarge, seat)) for seat in seats]

    def refresh(self) -> None:
        table, model, side = self._table, self._table.model, self._table.places.side
        if table.narrow:
            for picture in (*self._cards, *self._sheets, *self._head_starts, self._note):
                picture.hide()
            for widget in (self.undo, self.take_back, self.hint, self.lesson, *self.links, *self.seats):
                widget.hide()
            return
        buttons = 0 if model.studying else 2 * _BUTTON + _GAP
        count = model.view.seats
        note = self._refresh_note(side.adjusted(0, 0, 0, -buttons))
        room = side.height() - buttons - max(note, _NOTE)
        height = min(_TALLEST_CARD, room / count - _GAP)
        news = model.news
        for seat, look in enumerate(self._seats()):
            box = QRectF(side.left(), side.top() + seat * (height + _GAP), side.width(), height)
            self._cards[seat].display(box, _paint_seat, look)
            board, body = model.sheets()[seat], box.adjusted(8, _HEADING, -8, -6)
            body = self._show_head_start(seat, body)
            self._sheets[seat].hide()
            if body.height() > 10:  # A long hint can leave six players only their names.
                marks = news[seat], self._left_for(seat)
                paint = partial(paint_miniature, board=board, room=body, news=marks[0], ringed=marks[1])
                self._sheets[seat].depict(grown(body, 3), (board.pieces, marks), paint)
            name = tr("{name}'s sheet", name=look.title) + ". " + summary(board, model.view.head_start[seat])
            self.seats[seat].place(
                box, name, tr("Click to enlarge this sheet") if seat != model.shown else ""
            )
        if count == 1 and not model.studying and model.tutorial is None:
            box = QRectF(side.left(), side.top() + height + _GAP, side.width(), 66)
            has_help = model.timeline.assisted or Assistance.COACH in model.assistance_shown.values()
            targets = None if has_help else model.targets
            box.setHeight(box.height() + _TARGETS * bool(targets))
            if model.timeline.is_challenge:
                self._best.display(box, _paint_challenge)
            elif has_help:
                self._best.display(box, _paint_helped)
            else:
                self._best.display(box, _paint_best, sum(model.board.scores()), model.best, targets)
        lower = QRectF(side.left() - 1, side.bottom() - _BUTTON + 1, side.width() + 2, _BUTTON)
        halves = columns(lower, 2, 2)
        boxes = [*columns(lower.translated(0, -_BUTTON - 2), 2, 2), halves[0], *columns(halves[1], 3, 0)]
        for button, box in zip((self.undo, self.take_back, self.hint, *self.links), boxes, strict=True):
            table.pin(button, box)
            button.setVisible(not model.studying)
        self.undo.setEnabled(model.can_undo)
        self.undo.explain(model.why_no_undo)
        self.take_back.setEnabled(model.can_take_back)
        self.hint.setEnabled(self.hint_is_usable)
        self.show_hint_button()

    def _show_head_start(self, seat: int, body: QRectF) -> QRectF:
        """Under the total. Gives the room that is left for the sheet, which is the same in every card."""
        given, brief = self._table.model.view.head_start, body.height() < _ROOM_FOR_A_LINE
        if not any(given) or body.height() < _TAG_LINE - 4:
            self._head_starts[seat].hide()
            return body
        centre = QPointF(body.right() - tag_width(given[seat], _TAG, brief) / 2, body.top() + 6)
        self._head_starts[seat].show_at(centre, given[seat], _TAG, brief)
        if brief:
            return body.adjusted(0, 0, -tag_width(max(given), _TAG, brief) - 3, 0)
        return body.adjusted(0, _TAG_LINE, 0, 0)

    def _left_for(self, seat: int) -> list[int]:
        """While a group is being set aside, the panels that the other two would go in."""
        game, candidate = self._table.model.view, aside_candidate(self._table.model.situation)
        if candidate is None or seat == game.active:
            return []
        return [panel for panel in game.on_offer() if panel != candidate]

    def _seats(self) -> list[_Seat]:
        model = self._table.model
        game, boards = model.view, model.sheets()
        return [
            _Seat(
                title,
                model.assistance_shown.get(seat),
                model.colours[seat],
                seat_face(model.timeline, seat),
                sum(boards[seat].scores(), game.head_start[seat]),
                boards[seat].errors,
                active=seat == game.active and game.seats > 1 and not game.over,
                moving=seat == game.to_move,
                enlarged=seat == model.enlarged,
            )
            for seat, title in enumerate(model.titles)
        ]

    def _refresh_note(self, room: QRectF) -> float:
        """Shows a hint, or else the warning, at the foot of the room. Returns the height that it takes."""
        model = self._table.model
        if model.hint:
            move, other = model.hint_moves(model.hint)
            texts = [move, str(model.hint.reason)]
            if other:
                texts.append(tr("Next best, in thin dashes: {move}", move=other))
        else:
            texts = [tr("Looking for a hint…") if model.seeking_hint else warning(model.view, model.names)]
        explaining = not any(texts) and sum(model.board.scores()) < 0 and not model.reviewing
        if explaining:
            start = points(-model.view.sheet.panels[A].cells.bit_count())
            texts = [
                tr("Panel A starts at {points}.", points=start),
                tr("Each cell that you fill there adds 2."),
            ]
        self.note = " ".join(texts)
        if not self.note:
            self._note.hide()
            self.lesson.hide()
            return 0
        hinting = bool(model.hint or model.seeking_hint or explaining)
        blocks = [wrapped(text, room.width() - 44, 13, bold=not index) for index, text in enumerate(texts)]
        height = sum(len(lines) * 17 + 5 for lines in blocks) + 9 + (LESSON + 2) * bool(model.hinted_rule)
        box = QRectF(room.left(), room.bottom() - height, room.width(), height)
        self._note.display(box, _paint_note, blocks, hinting)
        self.lesson.follow(box.adjusted(6, height - LESSON - 5, -6, 0))
        return height


def _paint_seat(painter: QPainter, box: QRectF, seat: _Seat) -> None:
    panes.glass(painter, box, theme.FOCUS if seat.enlarged else theme.GOLD if seat.moving else None, 10)
    line = QRectF(box.left() + 9, box.top() + 2, box.width() - 18, _HEADING - 2)
    write_bold(painter, points(seat.total), line.adjusted(line.width() - 36, 0, 0, 0), 16, align=RIGHT)
    panes.error_boxes(painter, QPointF(line.right() - 39, line.center().y()), 9, seat.errors)
    if seat.face:
        paint_face(painter, QRectF(box.left() - 5, box.top() - 5, 34, 34), seat.face)
        line.setLeft(box.left() + 33)
    if seat.active:
        paint_icon(painter, "dice", square(QPointF(line.left() + 7, line.center().y()), 18), theme.GOLD)
    name = line.adjusted(19 if seat.active else 0, 0, -74, 0)
    write_name(
        painter,
        seat.title,
        seat.level,
        name,
        13.5,
        seat.colour or (theme.GOLD if seat.moving else theme.TEXT),
        smallest=11,
    )


def _paint_note(painter: QPainter, box: QRectF, blocks: list[list[str]], hinting: bool) -> None:
    colour = theme.ADVICE if hinting else theme.BAD
    plate(painter, box, 10, "#102c3a" if hinting else "#43192a", colour, 1.5)
    paint_icon(
        painter, "hint" if hinting else "warning", QRectF(box.left() + 8, box.top() + 6, 20, 20), colour
    )
    top = box.top() + 7
    for index, lines in enumerate(blocks):
        place = QRectF(box.left() + 35, top, box.width() - 42, len(lines) * 17)
        write_lines(painter, lines, place, 13, "#d5deee" if index else theme.TEXT, bold=not index)
        top = place.bottom() + 5


def _paint_challenge(painter: QPainter, box: QRectF) -> None:
    panes.glass(painter, box, radius=10)
    paint_icon(painter, "calendar", QRectF(box.left() + 9, box.top() + 7, 20, 20), theme.GOLD)
    room = box.adjusted(35, 7, -8, -4)
    write_bold(painter, tr("Daily challenge"), cut_top(room, 20), 13.5, theme.GOLD)
    paragraph(painter, tr("One try, without hints or taking back."), room, 13, theme.TEXT)


def _paint_helped(painter: QPainter, box: QRectF) -> None:
    panes.glass(painter, box, radius=10)
    paint_icon(painter, "hint", QRectF(box.left() + 9, box.top() + 9, 20, 20), theme.MUTED)
    words = tr("With help, this game wins no medal and sets no record.")
    paragraph(painter, words, box.adjusted(35, 6, -8, -6), 13, theme.TEXT)


def _paint_best(
    painter: QPainter, box: QRectF, total: int, best: int | None, targets: Targets | None
) -> None:
    panes.glass(painter, box, radius=10)
    if targets:
        box = QRectF(box)
        paint_targets(painter, cut_bottom(box, _TARGETS).adjusted(6, 0, -6, -9), targets, total)
    paint_icon(painter, "trophy", QRectF(box.left() + 9, box.top() + 9, 20, 20), theme.GOLD)
    line = QRectF(box.left() + 35, box.top() + 8, box.width() - 46, 22)
    if best is None:
        words = tr("Finish this game to set a score to beat on this sheet.")
        paragraph(painter, words, box.adjusted(35, 6, -8, -6), 13, theme.TEXT)
        return
    write_bold(painter, tr("pletrix|Your best"), line.adjusted(0, 0, -50, 0), 13.5)
    write_bold(painter, points(best), line, 18, theme.GOLD, align=RIGHT)
    track = QRectF(box.left() + 11, box.bottom() - 24, box.width() - 22, 11)
    plate(painter, track, 5.5, faded("#b9c4ff", 0.16))
    if total > 0:
        track.setWidth(max(11.0, track.width() * min(1.0, total / max(best, 1))))
        plate(painter, track, 5.5, theme.GOOD if total > best else theme.GOLD)
