"""Paints one game of the history: its cover, who played, the score and the date."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.app.history import wording
from boardgames.app.history.model import AnyIndex, HistoryModel
from boardgames.catalogue import cover, title
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.storage.entry import Entry
from boardgames.views.common import theme
from boardgames.views.common.art import cached, paint_cropped, rendered
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import CENTRE, RIGHT, text_width, write, write_bold
from boardgames.views.common.portraits import face_of, paint_face

_HEIGHT = 68
_COVER = QSizeF(76, 48)
_DATE_WIDTH = 124
_GAP = 16


class RowPainter(QStyledItemDelegate):
    def __init__(self, model: HistoryModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        return QSize(600, _HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        entry, row = self._model.entries[index.row()], QRectF(option.rect).adjusted(6, 2, -6, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_ground(painter, row, option.state)
        cover = _cover(entry.game, painter.device().devicePixelRatioF())
        painter.drawPixmap(QPointF(row.left() + 8, row.top() + 8), cover)
        seat = max(range(len(entry.players)), key=lambda seat: bool(entry.players[seat].level))
        if face := face_of(entry.game, entry.players, seat):
            paint_face(painter, QRectF(row.left() + _COVER.width() - 20, row.bottom() - 39, 36, 36), face)
        line = QRectF(row.right() - _GAP - _DATE_WIDTH, row.top() + 10, _DATE_WIDTH, 22)
        write(painter, wording.day(entry), line, 15, align=RIGHT)
        write(painter, wording.time_of_day(entry), _below(line), 13, theme.MUTED, align=RIGHT)
        line.setWidth(row.width() * 0.25)
        line.moveRight(row.right() - 2 * _GAP - _DATE_WIDTH)
        _paint_score(painter, line, entry)
        line.setRight(line.left() - _GAP)
        line.setLeft(row.left() + 8 + _COVER.width() + _GAP)
        _paint_players(painter, line, entry)
        _paint_details(painter, _below(line), entry)
        painter.restore()


def _below(line: QRectF) -> QRectF:
    return line.translated(0, 23)


def _paint_ground(painter: QPainter, row: QRectF, state: QStyle.StateFlag) -> None:
    if state & QStyle.StateFlag.State_Selected:
        plate(painter, row, 10, theme.RAISED)
        plate(painter, QRectF(row.left(), row.top() + 14, 3.5, row.height() - 28), 1.75, theme.GOLD)
    elif state & QStyle.StateFlag.State_MouseOver:
        plate(painter, row, 10, "#232e42")
    if state & QStyle.StateFlag.State_HasFocus:
        plate(painter, row, 10, None, theme.FOCUS, 1.5)


def _cover(game: str, ratio: float) -> QPixmap:
    box = QRectF(QPointF(), _COVER)

    def paint(painter: QPainter) -> None:
        picture = rendered(_COVER, ratio, lambda inner: paint_cropped(inner, cover(game), box))
        plate(painter, box, 7, theme.INK)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawPixmap(box, picture, QRectF(picture.rect()))

    return cached(f"history-{game}", _COVER, ratio, paint)


def _paint_players(painter: QPainter, line: QRectF, entry: Entry) -> None:
    """Short names are shown whole, and the long ones share the room that is left."""
    names = wording.side_names(entry)
    between = tr("history|vs")
    gap = text_width(between, 13) + 16
    widths = [text_width(name, 16, True) for name in names]
    room = line.width() - gap * (len(names) - 1)
    for done, side in enumerate(sorted(range(len(names)), key=widths.__getitem__)):
        widths[side] = min(widths[side], room / (len(names) - done))
        room -= widths[side]
    left = line.left()
    for side, name in enumerate(names):
        if side:
            write(
                painter, between, QRectF(left, line.top(), gap, line.height()), 13, theme.MUTED, align=CENTRE
            )
            left += gap
        left += write_bold(
            painter, name, QRectF(left, line.top(), widths[side], line.height()), 16, smallest=16
        )


def _paint_details(painter: QPainter, line: QRectF, entry: Entry) -> None:
    marks = [(mark, text_width(mark, 12) + 16) for mark in wording.marks(entry)]
    room = line.adjusted(0, 0, -sum(width + 8 for _, width in marks), 0)
    details = f"{title(entry.game)} · {wording.variant(entry)}"
    left = line.left() + write(painter, details, room, 13, theme.MUTED, smallest=13)
    for mark, width in marks:
        chip = QRectF(left + 8, line.top() + 1.5, width, line.height() - 3)
        plate(painter, chip, chip.height() / 2, theme.HOVER)
        write(painter, mark, chip, 12, align=CENTRE)
        left = chip.right()


def _paint_score(painter: QPainter, line: QRectF, entry: Entry) -> None:
    contest = len(entry.winners) < len(entry.totals) and entry.over
    parts = []
    for side, total in enumerate(entry.totals):
        parts += [(":", theme.MUTED)] if side else []
        parts.append((points(total), theme.GOLD if contest and side in entry.winners else theme.TEXT))
    whole = " ".join(text for text, _ in parts)
    size = next((size for size in range(19, 10, -1) if text_width(whole, size, True) < line.width() - 12), 10)
    left = line.center().x() - text_width(whole, size, True) / 2
    for text, colour in parts:
        write_bold(painter, text, QRectF(left, line.top(), line.width(), line.height()), size, colour)
        left += text_width(text, size, True) + 4
    line, outcome = _below(line), wording.outcome(entry)
    if contest:
        left = line.center().x() - min(text_width(outcome, 13) + 20, line.width()) / 2
        paint_icon(painter, "trophy", QRectF(left, line.center().y() - 7.5, 15, 15), theme.GOLD)
        line.setLeft(left + 20)
        write(painter, outcome, line, 13, theme.MUTED, smallest=13)
    else:
        write(painter, outcome, line, 13, theme.MUTED, align=CENTRE, smallest=13)
