"""Every card of the deck for one side, a suit to a row. Those that it played are raised and lit."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames.games.lost_cities.engine.cards import NUMBERS, WAGER, Card, Cards, full_deck
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.host.wording import formula
from boardgames.games.lost_cities.views.art import STYLES, paint_symbol
from boardgames.games.lost_cities.views.card_painter import ASPECT, CORNER_SHARE, paint_card
from boardgames.games.lost_cities.views.plates import score_colour
from boardgames.host.names import points
from boardgames.views.common import theme
from boardgames.views.common.art import cached
from boardgames.views.common.boxes import around, columns, grown, rows, square
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.lettering import CENTRE, write, write_title

_WAGERS = 3
_RANKS = (*(WAGER,) * _WAGERS, *NUMBERS)


class Slot(NamedTuple):
    card: Card
    column: int
    area: QRectF  # All that answers a click.
    played: bool
    gone: bool  # The other side has the last copy.


class CardGrid(Guarded, QWidget):
    slip = 6
    given = Signal(object)  # A Card.
    taken_away = Signal(object)

    def __init__(self) -> None:
        super().__init__(mouseTracking=True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._suits, self._seats, self._colour = "", 2, theme.GOLD
        self._own: Cards = ()
        self._others: Cards = ()
        self._pointed: Slot | None = None
        # Wagers are alike, so a tally only counts them. The ones to light up are those that were clicked.
        self._wager_order: dict[str, list[int]] = {}

    def show_cards(self, suits: str, seats: int, own: Cards, others: Cards, colour: str) -> None:
        self._suits, self._seats, self._own, self._others, self._colour = suits, seats, own, others, colour
        self.update()

    def slots(self) -> Iterator[Slot]:
        deck = full_deck(self._suits, self._seats)
        for suit, row in self._rows():
            order = self._wager_order.setdefault(suit, list(range(_WAGERS)))
            for column, area in enumerate(columns(self._parts(row)[1], len(_RANKS))):
                card = Card(suit, _RANKS[column])
                copy = order.index(column) if card.is_wager else 0
                left = deck.count(card) - self._others.count(card)
                yield Slot(card, column, area, copy < self._own.count(card), copy >= left)

    def sizeHint(self) -> QSize:
        return QSize(400, 240)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (slot := self._slot_at(event.position())) != self._pointed:
            self._pointed = slot
            self.setCursor(Qt.CursorShape.PointingHandCursor if slot else Qt.CursorShape.ArrowCursor)
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        slot = self._slot_at(event.position())
        if slot is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if slot.card.is_wager:
            order = self._wager_order[slot.card.suit]
            order.remove(slot.column)
            order.insert(self._own.count(slot.card) - slot.played, slot.column)
        (self.taken_away if slot.played else self.given).emit(slot.card)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for suit, row in self._rows():
                self._paint_row(painter, suit, row)
            for slot in self.slots():
                self._paint_slot(painter, slot)

    def _rows(self) -> Iterator[tuple[str, QRectF]]:
        return zip(self._suits, rows(QRectF(self.rect()), len(self._suits) or 1, 4), strict=False)

    def _parts(self, row: QRectF) -> tuple[QRectF, QRectF, QRectF]:
        """The suit's sign, the cards and the score."""
        cards = row.adjusted(row.width() * 0.052, 0, -max(86, row.width() * 0.17), 0)
        return QRectF(row.topLeft(), cards.bottomLeft()), cards, QRectF(cards.topRight(), row.bottomRight())

    def _slot_at(self, point: QPointF) -> Slot | None:
        return next((slot for slot in self.slots() if slot.area.contains(point)), None)

    def _paint_row(self, painter: QPainter, suit: str, row: QRectF) -> None:
        (sign, _, result), bright = self._parts(row), STYLES[suit].bright
        unit, pile = min(row.width() / 600, row.height() / 56), tuple(c for c in self._own if c.suit == suit)
        plate(painter, row, 9, faded(bright, 0.09))
        paint_symbol(painter, square(sign.center() - QPointF(-1, 10 * unit), 18 * unit), suit, bright)
        write_title(painter, suit, sign.translated(1, 12 * unit), 15 * unit, bright)
        if not pile:
            write(painter, "0", result, 22 * unit, theme.MUTED, align=CENTRE)
            return
        write_title(
            painter,
            points(score(pile)),
            result.translated(0, -10 * unit),
            28 * unit,
            score_colour(score(pile)),
        )
        line = result.adjusted(3, 34 * unit, -3, 0)
        write(painter, formula(pile, itemised=False), line, max(12, 13 * unit), theme.MUTED, align=CENTRE)

    def _paint_slot(self, painter: QPainter, slot: Slot) -> None:
        width = slot.area.width() * 0.9
        height = min(slot.area.height() * 0.8, width * 1.7)
        lift = min(height * 0.08, (slot.area.height() - height) / 2 - 3) * (1 if slot.played else -1)
        box = around(slot.area.center() - QPointF(0, lift), min(width, height), height)
        face, corner = QRectF(QPointF(), box.size()), height * CORNER_SHARE
        zoom = max(min(1.3, 72 / height), 1, box.width() / height / ASPECT)
        paint = partial(paint_card, rect=face, card=slot.card, index_zoom=zoom)
        if slot.played:
            plate(painter, grown(box, 2.5), corner + 2.5, self._colour)
        painter.setOpacity(
            1 if slot.played else 0.08 if slot.gone else 0.85 if slot == self._pointed else 0.55
        )
        painter.drawPixmap(
            box.topLeft(), cached(f"grid {slot.card}", box.size(), self.devicePixelRatioF(), paint)
        )
        painter.setOpacity(1)
        if slot.gone:
            plate(painter, box, corner, None, theme.LINE, dash=True)
