"""The pictures that the help pages name, drawn by the games' own painters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.games.lost_cities.engine import expedition
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, SUITS, WAGER, Card, parse_card
from boardgames.games.lost_cities.host.wording import formula
from boardgames.games.lost_cities.views.card_painter import ASPECT, INDEX_SHARE, paint_card
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.examples import EXAMPLES, Example
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.layout import fit_panels
from boardgames.games.pletrix.views.sheet.panel import paint_panel
from boardgames.games.pletrix.views.sheet.style import SCREEN, SCREEN_PAPER
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.lettering import CENTRE, write, write_bold

WIDTH = 600
_CARD = QSizeF(104 * ASPECT, 104)
_STEP = _CARD.width() * INDEX_SHARE
_SIGN = 34
_RIM = 16

Picture = tuple[QSizeF, Callable[[QPainter], None]]


def picture(name: str) -> Picture:
    """Names are such as "suits", "cards:Y0-Y4", "sign:copy" and "example:falling"."""
    kind, _, detail = name.partition(":")
    if kind == "example":
        return _example(EXAMPLES[detail])
    if kind == "sign":
        return QSizeF(_SIGN, _SIGN), partial(_sign, detail)
    if kind in ("cards", "score"):
        cards = [parse_card(text) for text in detail.split("-")]
        return QSizeF(WIDTH, _CARD.height() + 4), partial(_row if kind == "cards" else _scored, cards)
    height, paint = {"suits": (134, _suits), "sheet": (372, _sheet)}[kind]
    return QSizeF(WIDTH, height), paint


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


def _example(example: Example) -> Picture:
    cell = min(30, (WIDTH - 2 * _RIM) / example.width)
    size = QSizeF(example.width * cell + 2 * _RIM, example.height * cell + 2 * _RIM)

    def paint(painter: QPainter) -> None:
        plate(painter, QRectF(QPointF(), size), 12, SCREEN_PAPER)
        with frame(painter, QPointF(_RIM, _RIM), cell):
            example.paint(painter, SCREEN)

    return size, paint


def _sheet(painter: QPainter) -> None:
    area = QRectF(0, 0, WIDTH, 372)
    plate(painter, area, 12, SCREEN_PAPER)
    layout = fit_panels(orbit(), area.adjusted(_RIM, _RIM, -_RIM, -6), 23, QSizeF(150, 130))
    for box in layout.boxes:
        paint_panel(painter, box, Board(orbit()))
    left, top = layout.spare.center().x() - 75, layout.spare.top()
    write(painter, tr("The six faces of a die"), QRectF(left, top, 150, 22), 12, SCREEN.ink, align=CENTRE)
    for place, figure in enumerate(orbit().die):
        paint_die(painter, figure, QRectF(left + place % 3 * 52, top + 28 + place // 3 * 52, 46, 46), None)


def _sign(name: str, painter: QPainter) -> None:
    centre = QPointF(_SIGN / 2, _SIGN / 2)
    if name.upper() in LETTERS:
        icons.paint_badge(painter, LETTERS.index(name.upper()), centre, _SIGN - 4)
        return
    plate(painter, QRectF(0, 0, _SIGN, _SIGN), 7, SCREEN_PAPER)
    if name == "figure":
        icons.paint_hatched(painter, centre, _SIGN)
    else:
        icons.paint_bonus(painter, Bonus(name), centre, _SIGN)
