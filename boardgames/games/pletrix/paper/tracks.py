"""Where a player ticks off bonuses and errors on paper."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import ERROR_BOXES, Board
from boardgames.games.pletrix.engine.sheet import LETTERS, SAVED_BONUSES, Bonus, C, D
from boardgames.games.pletrix.host.signs import key_name
from boardgames.games.pletrix.host.wording import BONUS_NAMES
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.figures import paint_figure
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.language import tr
from boardgames.views.common.boxes import cut_top, square
from boardgames.views.common.drawing import circle, draw, frame, plate, strokes
from boardgames.views.common.lettering import RIGHT, write, write_bold

_WIDTH, _ROW, _HEADING = 80.0, 7.4, 6.0
_LABEL, _BOX, _FIGURE = 28.0, 7.0, 16.0
_TALLEST = 62.0  # Any more would cost the panels too much.

_Item = Callable[[QPainter, QRectF, Style], None]


def tracks_size(board: Board) -> QSizeF:
    return QSizeF(_WIDTH, min(_flow(board, _WIDTH)[-1][0].bottom() + _HEADING, _TALLEST))


def paint_tracks(painter: QPainter, rect: QRectF, board: Board, style: Style) -> None:
    """A sheet with very many bonuses gets smaller boxes, so that none is left out."""
    room = QRectF(rect)
    room.setWidth(min(rect.width(), _WIDTH * 1.05))
    room.moveLeft(rect.center().x() - room.width() / 2)
    heading = cut_top(room, _HEADING).adjusted(0, 0, 0, -1)
    write_bold(painter, tr("Bonuses"), heading, 3.5, style.ink)
    note = tr("One stroke when earned, a cross when used")
    write(painter, note, heading.adjusted(17, 0, 0, 0), 2.8, style.soft_ink, align=RIGHT)
    scale = room.width() / _WIDTH
    while (items := _flow(board, room.width() / scale))[-1][0].bottom() * scale > room.height() + 0.01:
        scale *= 0.96
    with frame(painter, room.topLeft(), scale):
        for place, paint in items:
            paint(painter, place, style)


def _flow(board: Board, width: float) -> list[tuple[QRectF, _Item]]:
    items: list[tuple[QRectF, _Item]] = []

    def track(label: _Item | None, boxes: list[_Item], step: float, height: float) -> None:
        top, left = items[-1][0].bottom() if items else 0, _LABEL if label else 0
        across = math.floor((width - left) / step + 0.01)
        if label and boxes:
            items.append((QRectF(0, top, _LABEL, height), label))
        for n, box in enumerate(boxes):
            items.append((QRectF(left + n % across * step, top + n // across * height, step, height), box))

    for bonus in SAVED_BONUSES:
        earned, used = board.earned(bonus), board.used.count(bonus)
        marks = [(n < earned) + (n < used) for n in range(board.sheet.bonus_count(bonus))]
        track(partial(_bonus_label, bonus), [partial(_box, count) for count in marks], _BOX, _ROW)
    figures: list[_Item] = [
        partial(_figure, board, panel.index, index)
        for panel in board.sheet.panels
        for index in range(len(panel.highlights))
    ]
    if figures:
        track(None, [_figures_label], width, _ROW - 1)
    track(None, figures, _FIGURE, 9.2)
    errors: list[_Item] = [partial(_error_box, n < board.errors) for n in range(ERROR_BOXES)]
    track(_error_label, errors, _BOX, _ROW + 1)
    return items


def _bonus_label(bonus: Bonus, painter: QPainter, rect: QRectF, style: Style) -> None:
    icons.paint_bonus(painter, bonus, QPointF(rect.left() + 3, rect.center().y()), 7.2, style)
    write(painter, str(BONUS_NAMES[bonus]), rect.adjusted(7.5, 0, -1, 0), 3.3, style.ink)


def _figures_label(painter: QPainter, rect: QRectF, style: Style) -> None:
    icons.paint_hatched(painter, QPointF(rect.left() + 3, rect.center().y()), 6.6, style)
    write(painter, tr("Bonus figures"), rect.adjusted(7.5, 0, -1, 0), 3.3, style.ink)


def _error_label(painter: QPainter, rect: QRectF, style: Style) -> None:
    write_bold(painter, tr("Errors"), rect, 3.5, style.ink)


def _box(marks: int, painter: QPainter, rect: QRectF, style: Style) -> None:
    draw(painter, circle(rect.center().x(), rect.center().y(), 2.7), None, style.soft_ink, 0.28)
    _marks(painter, rect.center(), marks, style)


def _error_box(marked: bool, painter: QPainter, rect: QRectF, style: Style) -> None:
    plate(painter, square(rect.center(), 5.6), 1, None, style.ink, 0.4)
    _marks(painter, rect.center(), 2 * marked, style)


def _figure(board: Board, panel: int, index: int, painter: QPainter, rect: QRectF, style: Style) -> None:
    """Its panel's letter stands in the box, as colour alone mustn't say where it comes from."""
    figure = board.sheet.panels[panel].highlights[index]
    paint_figure(
        painter, figure.cells, rect.adjusted(0.8, 1.4, -_BOX - 1.2, -1.4), style.panels[panel].deep, 2.2
    )
    box = rect.adjusted(_FIGURE - _BOX - 1, 0, -1, 0)
    write(painter, LETTERS[panel], box, 2.6, style.soft_ink, align=0.5)
    _box(board.has_earned((panel, index)) + ((panel, index) in board.spent), painter, box, style)
    corner = box.center() + QPointF(2.7, -2.5)
    if figure.key is not None:
        opened = board.has_earned((D, figure.key))
        icons.paint_lock(painter, key_name(figure.key), corner, 5, style, opened=opened)
    elif panel == D and any(lock.key == index for lock in board.sheet.panels[C].highlights):
        icons.paint_key(painter, key_name(index), corner, 5, style)


def _marks(painter: QPainter, centre: QPointF, count: int, style: Style) -> None:
    if count:
        with frame(painter, centre, 2.3):
            draw(painter, strokes(*((-1, 1, 1, -1), (-1, -1, 1, 1))[:count]), None, style.ink, 0.24)
