"""Where everything lies on a table of a given size, in scene units."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.games.lost_cities.engine.cards import HAND_SIZE
from boardgames.games.lost_cities.engine.knowledge import side_of
from boardgames.games.lost_cities.host.places import (
    DRAW_PILE,
    Kind,
    Place,
    discard_pile,
    expedition,
    in_hand,
    seat_place,
)
from boardgames.games.lost_cities.views.card_painter import ASPECT, INDEX_SHARE, NUMERAL_SHARE
from boardgames.views.common.boxes import around, grown

NAME_SHARE = 0.58  # Of the plate of one of two players. Their cards have the rest.
LIFT = 14  # How far a chosen card rises out of the hand.

_WIDTH, _HEIGHT = 1120, 720
_MARGIN = 12
_GAP = 12
_SHELF = 76  # At the front of a shared table.
_SLOT_MARGIN = 18
_SCORE_WIDTH = 98
_LONGEST = 12
_NARROWEST_IN_HAND = 80  # Below this, cards overlap instead of shrinking.
_WANTED_NUMERAL = 31


def design_size(window_height: float, suits: str) -> QSizeF:
    """In a low window the rows give up some height, so that the text needn't shrink as much."""
    lowest = 650 if len(suits) == 5 else 690
    return QSizeF(_WIDTH, min(_HEIGHT, max(lowest, window_height / 0.9)))


class Layout:
    """Boxes of the left side are those of the right side, mirrored."""

    def __init__(self, size: QSizeF, suits: str, seats: int, right_side: int, shared: bool = False) -> None:
        """A `shared` table has no hand, and gives its room to the lanes."""
        self.size, self.suits, self.seats, self.right_side = size, suits, seats, right_side
        self.shared = shared
        width, height = size.width(), size.height()
        spare = min(300.0, max(0.0, height - _HEIGHT))
        self.header = QRectF(_MARGIN, 4, width - 2 * _MARGIN, 64 + 8 * (seats == 4) + spare * 0.06)
        self.front = QRectF(0, height - 148 - spare * 0.2, width, 148 + spare * 0.2)
        self.prompt = QRectF(_MARGIN, self.front.top() - 42, self.header.width(), 42)
        self.scoreboard = around(self.header.center(), 290, self.header.height())
        self.buttons = QRectF(width - _MARGIN - 228, height - 138, 228, 128)
        self.tray = QRectF(226, self.front.top(), width - 226 - 254, self.front.height())
        lanes_end = self.prompt.top()
        if shared:
            lanes_end = height - _SHELF
            self.buttons = QRectF(width - _MARGIN - 228, height - 54, 228, 41)
            self.prompt = QRectF(self.tray.left(), lanes_end, width - 2 * self.tray.left() - 56, _SHELF)
            self.prompt.moveLeft((width - self.prompt.width()) / 2)
        self.lanes = QRectF(QPointF(_MARGIN, self.header.bottom() + 3), QPointF(width - _MARGIN, lanes_end))

        self._pitch = self.lanes.height() / len(suits)
        room = self.lanes.width() / 2 - _SCORE_WIDTH - _SLOT_MARGIN - _GAP
        # Half a card stands for the discard pile's share of this side.
        widest = room / (1.5 + (_LONGEST - 1) * INDEX_SHARE)
        card_height = min(self._pitch * 0.93 - 5, widest / ASPECT)
        # In a low row the cards grow wider, so that their numbers stay large.
        wanted = _WANTED_NUMERAL / NUMERAL_SHARE / card_height
        self.index_zoom = max(1.0, min(1.33, wanted, widest / ASPECT / card_height))
        self.card = QSizeF(card_height * ASPECT * self.index_zoom, card_height)
        self._room = room - self.card.width() / 2

    @property
    def pile_step(self) -> tuple[float, float]:
        """From one layer of the draw pile to the next."""
        return (2.0, 0.0) if self.shared else (0.9, -1.5)

    def on_left(self, side: int) -> bool:
        return side != self.right_side

    def lane(self, suit: str) -> QRectF:
        top = self.lanes.top() + self.suits.index(suit) * self._pitch
        return QRectF(self.lanes.left(), top + 2, self.lanes.width(), self._pitch - 4)

    def discard_slot(self, suit: str) -> QRectF:
        return around(
            self.lane(suit).center(), self.card.width() + 2 * _SLOT_MARGIN, self.lane(suit).height()
        )

    def discard_card(self, suit: str) -> QRectF:
        return around(self.lane(suit).center(), self.card.width(), self.card.height())

    def half_lane(self, suit: str, side: int) -> QRectF:
        return self._for(side, QRectF(self.discard_slot(suit).topRight(), self.lane(suit).bottomRight()))

    def score_plate(self, suit: str, side: int) -> QRectF:
        lane = self.lane(suit)
        return self._for(side, lane.adjusted(lane.width() - _SCORE_WIDTH, 0, 0, 0))

    def expedition_card(self, suit: str, side: int, position: int, count: int) -> QRectF:
        """Cards lie side by side while there is room. Position `count` is where the next would be played."""
        width = self.card.width()
        tightest = width * INDEX_SHARE
        next_card = width + 5 if count < _LONGEST else 0
        step = max(tightest, min(width + 3, (self._room - width - next_card) / max(1, count - 1)))
        offset = position * step
        if position == count > 0:
            offset = min(offset - step + width + 5, self._room - width)
        box = self.discard_card(suit)
        box.moveLeft(self.discard_slot(suit).right() + _GAP + offset)
        return self._for(side, box)

    def hand_card(self, position: int, count: int) -> QRectF:
        room = self.tray.width()
        width = min((self.tray.height() - LIFT - 13) * ASPECT, max(_NARROWEST_IN_HAND, room / HAND_SIZE - 4))
        width = min(width, room / (1 + INDEX_SHARE * (count - 1)))
        step = min(width + 6, (room - width) / max(1, count - 1))
        left = self.tray.center().x() - (width + step * (count - 1)) / 2
        return QRectF(left + position * step, self.tray.bottom() - 10 - width / ASPECT, width, width / ASPECT)

    def showing(self, position: int, count: int) -> QRectF:
        """The part of a card in the hand that a mark may surround without touching the next card's number."""
        box = self.hand_card(position, count)
        if position + 1 < count:
            box.setRight(min(box.right(), self.hand_card(position + 1, count).left() - 4))
        return box

    def fanned_pile(self, suit: str, count: int) -> QRectF:
        slot = self.discard_slot(suit)
        return around(QPointF(slot.center().x(), slot.top() - 34), 16 + 38 * count, 60)

    def draw_pile_card(self, thickness: int) -> QRectF:
        """The top card, which stands higher on a thicker pile."""
        base = QRectF(_MARGIN + 4, self.size.height() - 118, 107 * ASPECT, 107)
        if self.shared:  # Its layers lie side by side, to keep the shelf low.
            return QRectF(_MARGIN + 4 + thickness * self.pile_step[0], self.prompt.top() + 6, 62 * ASPECT, 62)
        return base.translated(thickness * self.pile_step[0], thickness * self.pile_step[1])

    @property
    def draw_pile_label(self) -> QRectF:
        if self.shared:
            return QRectF(100, self.prompt.top(), 120, _SHELF - 2)
        return QRectF(120, self.buttons.top(), 98, self.buttons.height() - 42)

    def seat(self, seat: int) -> QRectF:
        box = QRectF(self.scoreboard.topRight(), self.header.bottomRight())
        if self.seats == 4:
            box.setWidth(box.width() / 2)
            # Partners stand in the order of their seats, from left to right.
            box.translate(box.width() * ((seat >= 2) != self.on_left(side_of(seat))), 0)
        return self._for(side_of(seat), box.adjusted(4, 0, 0, 0))

    def fan(self, seat: int) -> QRectF:
        """The part of a seat's plate that holds its cards."""
        box = self.seat(seat)
        if self.seats == 4:
            outer = 44 if self.on_left(side_of(seat)) else 0  # Room for a portrait.
            return box.adjusted(6 + outer, 22, outer - 50, -20)
        name_width = box.width() * NAME_SHARE
        left, right = (name_width, 6) if self.on_left(seat) else (6, name_width)
        return box.adjusted(left, 6, -right, -6)

    def fan_card(self, seat: int, position: int, faces: int, count: int) -> QRectF:
        """The first `faces` cards are face up, and get most of the room."""
        fan = self.fan(seat)
        width = fan.height() * ASPECT
        weights = [1.0 if each < faces else 0.36 for each in range(count - 1)]
        unit = min(width + 2, (fan.width() - width) / max(0.1, sum(weights)))
        left = fan.left()
        if self.on_left(side_of(seat)) == (self.seats == 2):
            left = fan.right() - width - unit * sum(weights)
        return QRectF(left + unit * sum(weights[:position]), fan.top(), width, fan.height())

    def area(self, place: Place, hand_size: int) -> QRectF:
        """What a click must hit."""
        match place.kind:
            case Kind.HAND:
                return self.hand_card(place.number, hand_size).adjusted(0, -LIFT, 0, 0)
            case Kind.EXPEDITION:
                return self.half_lane(place.suit, place.number)
            case Kind.DISCARD:
                return self.discard_slot(place.suit)
            case Kind.DRAW_PILE:
                return grown(self.draw_pile_card(0).united(self.draw_pile_card(15)), 4)
            case Kind.SEAT:
                return self.seat(place.number)

    def place_at(self, point: QPointF, hand_size: int) -> Place | None:
        places = [
            *map(in_hand, reversed(range(hand_size))),
            DRAW_PILE,
            *map(discard_pile, self.suits),
            *(expedition(suit, side) for suit in self.suits for side in (0, 1)),
            *map(seat_place, range(self.seats)),
        ]
        return next(
            (place for place in places if grown(self.area(place, hand_size), 2).contains(point)), None
        )

    def _for(self, side: int, box: QRectF) -> QRectF:
        return box.translated(self.size.width() - box.right() - box.left(), 0) if self.on_left(side) else box
