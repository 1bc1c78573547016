"""The pictures of the rules, drawn by the table's own painters."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.app.help.picture import WIDTH, Picture
from boardgames.games.lost_cities.engine import expedition
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, SUITS, WAGER, Card, parse_card
from boardgames.games.lost_cities.host.wording import formula
from boardgames.games.lost_cities.views.card_painter import ASPECT, INDEX_SHARE, paint_card
from boardgames.host.names import points
from boardgames.views.common.lettering import CENTRE, write, write_bold

_CARD = QSizeF(104 * ASPECT, 104)
_STEP = _CARD.width() * INDEX_SHARE


def picture(name: str) -> Picture:
    """Names are such as "suits", "cards:Y0-Y4" and "score:Y0-Y4"."""
    if name == "suits":
        return QSizeF(WIDTH, 134), _suits
    kind, _, detail = name.partition(":")
    cards = [parse_card(text) for text in detail.split("-")]
    return QSizeF(WIDTH, _CARD.height() + 4), partial({"cards": _row, "score": _scored}[kind], cards)


def _row(cards: list[Card], painter: QPainter) -> None:
    for place, card in enumerate(cards):
        paint_card(painter, QRectF(QPointF(place * _STEP, 2), _CARD), card)


def _scored(cards: list[Card], painter: QPainter) -> None:
    _row(cards, painter)
    working = f"{formula(tuple(cards), itemised=False)} = {points(expedition.score(cards))}"
    left = (len(cards) - 1) * _STEP + _CARD.width() + 24
    write_bold(painter, working, QRectF(left, 0, WIDTH - left, _CARD.height()), 20)


def _suits(painter: QPainter) -> None:
    step = WIDTH / len(SUITS)
    for place, (suit, rank) in enumerate(zip(SUITS, (2, 5, WAGER, 8, 10, 7), strict=True)):
        corner = QPointF(place * step + (step - _CARD.width()) / 2, 2)
        paint_card(painter, QRectF(corner, _CARD), Card(suit, rank))
        write(painter, str(SUIT_NAMES[suit]), QRectF(place * step, 110, step, 22), 14, align=CENTRE)
