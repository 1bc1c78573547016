"""What is drawn over the cards: legal targets, the suggested move, the keyboard's cursor and unseen cards."""

from collections import Counter
from collections.abc import Hashable, Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.lost_cities.engine.cards import Cards, full_deck
from boardgames.games.lost_cities.host.places import Kind, Place, in_hand
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.art import STYLES, paint_symbol
from boardgames.games.lost_cities.views.layout import LIFT, Layout
from boardgames.games.lost_cities.views.placements import hand_size
from boardgames.games.lost_cities.views.plates import paint_chip
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, grown
from boardgames.views.common.drawing import faded, halo, plate
from boardgames.views.common.lettering import pill, write_title
from boardgames.views.common.sprite import MARKS, Paint, Sprite
from boardgames.views.common.table_view import TableView

Marker = tuple[QRectF, Paint, tuple[Hashable, ...]]


class Markers:
    def __init__(self, table: TableView[CitiesModel], model: CitiesModel) -> None:
        self._table, self._model = table, model
        self.sprites: list[Sprite] = []

    def show(self, layout: Layout, aimed_at: Place | None, cursor: Place | None, unseen: bool) -> None:
        wanted = list(self._markers(layout, aimed_at, cursor, unseen))
        while len(self.sprites) < len(wanted):
            self.sprites.append(Sprite(self._table, MARKS + len(self.sprites), bleed=16))
        for sprite, (box, paint, content) in zip(self.sprites, wanted, strict=False):
            sprite.display(box, paint, *content)
        for sprite in self.sprites[len(wanted) :]:
            sprite.hide()

    def box_of(self, layout: Layout, place: Place) -> QRectF:
        """What a marker for the place surrounds."""
        model = self._model
        match place.kind:
            case Kind.HAND:
                lift = -LIFT if place.number in model.picked else 0
                return layout.showing(place.number, hand_size(model)).translated(0, lift)
            case Kind.EXPEDITION:
                count = len(model.pile(place))
                return layout.expedition_card(place.suit, place.number, count, count)
            case Kind.DISCARD:
                return layout.discard_slot(place.suit).adjusted(2, 2, -2, -2)
            case Kind.DRAW_PILE:
                return grown(layout.draw_pile_card(model.view.thickness), 1)
            case Kind.SEAT:
                return grown(layout.seat(place.number), -2)

    def _marked_boxes(self, layout: Layout) -> Iterator[QRectF]:
        """A card that is buried in a discard pile marks the pile."""
        view, marked = self._model.view, self._model.marked_cards()
        yield from (self.box_of(layout, in_hand(n)) for n, card in enumerate(view.hand) if card in marked)
        for suit in layout.suits:
            if any(card in marked and card not in view.hand for card in view.discards[suit]):
                yield layout.discard_card(suit)
            for side, cards in enumerate(piles[suit] for piles in view.expeditions):
                # A wager's twins are no part of the reason.
                spots = (n for n, card in enumerate(cards) if card in marked and card.rank)
                yield from (layout.expedition_card(suit, side, n, len(cards)) for n in spots)

    def _markers(
        self, layout: Layout, aimed_at: Place | None, cursor: Place | None, unseen: bool
    ) -> Iterator[Marker]:
        model, targets = self._model, self._model.targets()
        if unseen and (cards := model.view.unseen_list()) is not None:
            far_side = 1 - model.view.side_of(model.front_seat)
            for suit in layout.suits:
                ours = tuple(card for card in cards if card.suit == suit)
                yield layout.half_lane(suit, far_side), _paint_unseen, (full_deck(suit, layout.seats), ours)
            yield layout.half_lane(layout.suits[0], far_side), _paint_unseen_title, ()
        for place, gain in targets.items():
            lit = place in (aimed_at, cursor)
            if gain is not None:
                yield self.box_of(layout, place), paint_play_target, (gain, lit)
            else:
                word = tr("Pass") if model.passing else tr("pile|Draw") if model.laid else tr("Discard")
                yield self.box_of(layout, place), paint_pile_target, (word, lit)
        for box in self._marked_boxes(layout):
            yield box, paint_marked, ()
        for place, step in model.played().items():
            if step < 3 or place.kind is Kind.DISCARD:
                yield self.box_of(layout, place), paint_played, (model.advice.played_as if step == 1 else "",)
        if cursor is not None:
            browsing = cursor.kind is Kind.EXPEDITION and cursor not in targets
            box = (
                grown(layout.half_lane(cursor.suit, cursor.number), -5)
                if browsing
                else self.box_of(layout, cursor)
            )
            yield box, paint_cursor, ()
        for place, step in model.suggested().items():
            yield self.box_of(layout, place), paint_suggestion, (step,)
        if (pointed := cursor or aimed_at) and model.fans_out(pointed):
            yield (
                layout.fanned_pile(pointed.suit, len(model.pile(pointed))),
                _paint_fan,
                (model.pile(pointed),),
            )


def paint_play_target(painter: QPainter, box: QRectF, gain: int, lit: bool) -> None:
    plate(
        painter, grown(box, -1), 7, theme.GOLD if lit else faded("#1a1508", 0.82), theme.GOLD, 2, dash=not lit
    )
    line = around(box.center(), box.width() - 6, 20)
    write_title(painter, tr("card|Play"), line.translated(0, -13), 15, theme.INK if lit else theme.GOLD)
    colour = theme.INK if lit else theme.BAD if gain < 0 else theme.GOOD
    write_title(painter, points(gain, signed=True), line.translated(0, 11), 23, colour)


def paint_pile_target(painter: QPainter, box: QRectF, word: str, lit: bool) -> None:
    plate(
        painter, box, 9, faded(theme.GOLD, 0.22) if lit else None, theme.GOLD, 3 if lit else 2, dash=not lit
    )
    pill(painter, QPointF(box.center().x(), box.bottom() - 8), word, 14, theme.GOLD)


def paint_suggestion(painter: QPainter, box: QRectF, step: int) -> None:
    plate(painter, grown(box, 2), 10, None, theme.NIGHT, 6)
    plate(painter, grown(box, 2), 10, None, theme.ADVICE, 3.5)
    pill(painter, box.topRight() + QPointF(-11, 3), str(step), 16, theme.ADVICE)


def paint_played(painter: QPainter, box: QRectF, word: str) -> None:
    plate(painter, grown(box, -2), 8, None, theme.NIGHT, 5)
    plate(painter, grown(box, -2), 8, None, theme.TEXT, 2.5, dash=True)
    if word:
        pill(painter, QPointF(box.center().x(), box.center().y() + 14), word, 14, theme.TEXT)


def paint_marked(painter: QPainter, box: QRectF) -> None:
    plate(painter, box, 9, faded(theme.MARKED, 0.16), theme.MARKED, 4)
    pill(painter, box.bottomLeft() + QPointF(9, -7), "!", 15, theme.MARKED)


def paint_cursor(painter: QPainter, box: QRectF) -> None:
    plate(painter, grown(box, 5), 12, None, theme.NIGHT, 5.5)
    plate(painter, grown(box, 5), 12, None, "#ffffff", 3)


def _paint_fan(painter: QPainter, box: QRectF, cards: Cards) -> None:
    """The top card is the last."""
    halo(painter, box.translated(0, 2), 11, "#000000", 7, 0.7)
    plate(painter, box, 11, "#0e131d", STYLES[cards[0].suit].bright, 1.5)
    step = (box.width() - 16) / len(cards)
    for position, card in enumerate(cards):
        chip = around(QPointF(8 + step * (position + 0.5), box.center().y()), step - 4, 44)
        paint_chip(painter, chip, card, theme.GOLD if position == len(cards) - 1 else theme.PAPER)


def _paint_unseen_title(painter: QPainter, box: QRectF) -> None:
    pill(painter, QPointF(box.center().x(), 1), tr("Unseen cards"), 15, theme.GOLD)


def _paint_unseen(painter: QPainter, box: QRectF, whole_suit: Cards, unseen: Cards) -> None:
    suit = whole_suit[0].suit
    style, left = STYLES[suit], Counter(unseen)
    plate(painter, box.adjusted(-1, -3, 0, 3), 0, theme.NIGHT)
    plate(painter, grown(box, -1), 11, "#0e131d", faded(style.bright, 0.5))
    paint_symbol(painter, around(QPointF(26, box.center().y()), 24, 24), suit, style.bright)
    step = min(46.0, (box.width() - 58) / len(whole_suit))
    for position, card in enumerate(whole_suit):
        chip = around(QPointF(50 + step * (position + 0.5), box.center().y()), step - 4, 44)
        if left[card]:
            left[card] -= 1
            paint_chip(painter, chip, card)
        else:
            plate(painter, chip, 6, None, theme.LINE, dash=True)
