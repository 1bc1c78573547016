"""The pictures of the rules of thumb: a few cards in a row, with what to do and what not."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.games.lost_cities.engine.cards import Card, parse_card
from boardgames.games.lost_cities.views.art import paint_symbol
from boardgames.games.lost_cities.views.card_painter import ASPECT, CORNER_SHARE, paint_card
from boardgames.language import Text
from boardgames.views.common.boxes import around, square
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import write_title
from boardgames.views.paper.ink import Ink
from boardgames.views.strategy.pictures import CAPTION, SIZE, paint_mark

_CARD = QSizeF(68 * ASPECT, 68)
_TOP, _STEP, _APART, _ZOOM = 28.0, 26.0, 4.0, 1.15
_WHITE = "#ffffff"


class Stack(NamedTuple):
    cards: str  # Overlapping. A bare number is a draw pile of so many.
    right: bool | None = None


class Group(NamedTuple):
    caption: Text
    stacks: tuple[Stack, ...]


def _group(caption: Text, *stacks: str) -> Group:
    """A stack that ends in + is right, and one that ends in - is wrong."""
    return Group(caption, tuple(Stack(s.rstrip("+-"), {"+": True, "-": False}.get(s[-1])) for s in stacks))


_YOURS, _HAND = Text("picture|Yours"), Text("picture|In hand")
_PLAY, _DISCARD, _TAKE = Text("picture|Play"), Text("picture|Discard"), Text("picture|Take")
SCENES = {
    "shutting-out": (_group(_YOURS, "G2 G4"), _group(_PLAY, "G5+", "G8-")),
    "risky-starts": (_group(_HAND, "B3 B7+"), _group(_HAND, "R6-")),
    "late-starts": (_group(_HAND, "Y3 Y8"), _group(_PLAY, "Y3+", "Y8-")),
    "wagers": (
        _group(Text("picture|{count} points", count=12), "B0 B4 B8+"),
        _group(Text("picture|{count} points", count=3), "R0 R3-"),
    ),
    "keeping-wagers": (_group(_HAND, "G0 G3 G6"), _group(_DISCARD, "G0-")),
    "throwing-away": (_group(_YOURS, "R3 R5"), _group(_DISCARD, "R2+", "R9-")),
    "gifts": (_group(Text("picture|Rival's"), "B0 B5"), _group(_DISCARD, "B3+", "B7-")),
    "taking-discards": (_group(_YOURS, "Y2 Y4"), _group(_TAKE, "Y6+", "R8-")),
    "too-few-turns": (
        _group(Text("picture|{count} turns", count=4), "8"),
        _group(Text("picture|{count} to play", count=4), "G7 G9 R8 R10"),
    ),
    "buying-time": (
        _group(Text("picture|{count} to play", count=3), "B8 B9 B10"),
        _group(_TAKE, "W2+", "4-"),
    ),
}


def paint_rule(painter: QPainter, rule: str, ink: Ink) -> None:
    groups = SCENES[rule]
    widths = [sum(_width(stack) + _APART for stack in group.stacks) - _APART for group in groups]
    left = gap = (SIZE.width() - sum(widths)) / (len(groups) + 1)
    for group, width in zip(groups, widths, strict=True):
        heading = around(QPointF(left + width / 2, 15), width + gap, 0)
        write_title(painter, str(group.caption), heading, CAPTION, ink.ink)
        for stack in group.stacks:
            _paint_stack(painter, stack, left, ink)
            left += _width(stack) + _APART
        left += gap - _APART


def _width(stack: Stack) -> float:
    return _CARD.width() + _STEP * stack.cards.count(" ")


def _paint_stack(painter: QPainter, stack: Stack, left: float, ink: Ink) -> None:
    for place, name in enumerate(stack.cards.split()):
        box = QRectF(QPointF(left + place * _STEP, _TOP), _CARD)
        for depth in (4.5, 3, 1.5) if name.isdecimal() else ():
            plate(painter, box.translated(depth, depth / 2), 4, _WHITE, ink.soft_ink, 0.6)
        _paint_card(painter, box, None if name.isdecimal() else parse_card(name), ink)
        if name.isdecimal():
            count = square(box.center(), 34)
            plate(painter, count, 17, _WHITE, ink.ink)
            write_title(painter, name, count, 24, ink.ink)
    if stack.right is not None:
        paint_mark(painter, QPointF(left + _width(stack) / 2, _TOP + _CARD.height() + 16), stack.right, ink)


def _paint_card(painter: QPainter, box: QRectF, card: Card | None, ink: Ink) -> None:
    if ink.solid:
        paint_card(painter, box, card, index_zoom=_ZOOM)
    plate(painter, box, box.height() * CORNER_SHARE, None if ink.solid else _WHITE, ink.soft_ink, 0.9)
    if card and not ink.solid:
        index = QRectF(box.left() + 2, box.top() + 4, _STEP - 4, 24)
        write_title(painter, "×" if card.is_wager else str(card.rank), index, 24, ink.ink)
        paint_symbol(painter, square(index.center() + QPointF(0, 24), 16), card.suit, ink.ink)
