"""A game's rules of thumb on one printed page."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.catalogue import GAMES
from boardgames.coach.course import Course, Rule
from boardgames.language import tr, trn
from boardgames.views.common.boxes import around, columns, cut_bottom, cut_left, cut_top, grown, rows
from boardgames.views.common.drawing import draw, plate, strokes
from boardgames.views.common.lettering import (
    CENTRE,
    LINE_SPACING,
    RIGHT,
    wrapped,
    write,
    write_bold,
    write_lines,
    write_title,
)
from boardgames.views.paper import parts
from boardgames.views.paper.ink import Ink
from boardgames.views.paper.job import Subject
from boardgames.views.strategy.pictures import GROUND, paint_picture

# In millimetres.
_GAP, _PADDING, _CORNER = 2.6, 2.4, 2.6
_HEADER, _STEPS, _TITLE = 16.0, 20.0, 6.6
_LARGEST_TEXT, _NOTE = 3.6, 2.7
_LEAST_TEXT_WIDTH, _TEXT_AREA = 33.0, 1250.0  # A taller tile leaves more of its width to the picture.
_WHITE, _GOLD = "#ffffff", "#f6c453"


@dataclass(frozen=True)
class StrategyCard(Subject):
    game: str

    @property
    def is_blank(self) -> bool:
        return True

    def title(self) -> str:
        return tr("{game} strategy card", game=GAMES[self.game].title)

    def leaves(self, per_page: int) -> list[parts.Leaf]:
        return [self._paint] * per_page

    def outcome(self, count: int) -> str:
        return trn("Makes {count} card", "Makes {count} cards", count)

    def _paint(self, painter: QPainter, rect: QRectF, ink: Ink) -> None:
        load = GAMES[self.game].course
        assert load
        course, room = load(), QRectF(rect)
        _paint_header(painter, cut_top(room, _HEADER, _GAP), str(GAMES[self.game].title), ink)
        note = wrapped(str(course.note), room.width(), _NOTE)
        foot = cut_bottom(room, len(note) * _NOTE * LINE_SPACING, _GAP)
        write_lines(painter, note, foot, _NOTE, ink.soft_ink)
        if course.steps:
            _paint_steps(painter, cut_bottom(room, _STEPS, _GAP), course, ink)
        tiles = [
            tile for row in rows(room, ceil(len(course.rules) / 2), _GAP) for tile in columns(row, 2, _GAP)
        ]
        size = min(_fitting(str(rule.advice), _parts_of(tiles[0])[2]) for rule in course.rules)
        for number, (rule, tile) in enumerate(zip(course.rules, tiles, strict=False), 1):
            self._paint_rule(painter, tile, number, rule, size, ink)

    def _paint_rule(
        self, painter: QPainter, tile: QRectF, number: int, rule: Rule, size: float, ink: Ink
    ) -> None:
        plate(painter, tile, _CORNER, None, parts.RULE, parts.HAIRLINE)
        heading, picture, words = _parts_of(tile)
        badge = cut_left(heading, _TITLE, 2.2)
        plate(painter, badge, _TITLE / 2, _GOLD if ink.solid else None, None if ink.solid else ink.ink, 0.3)
        write_title(painter, str(number), badge, 3.8, ink.ink)
        write_bold(painter, str(rule.title), heading, 4.8, ink.ink)
        paint_picture(self.game, rule.key, painter, picture, ink)
        _write_block(painter, str(rule.advice), words, size, ink.ink)


def _parts_of(tile: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Where a rule's heading, picture and words go."""
    room = grown(tile, -_PADDING)
    heading = cut_top(room, _TITLE, 1.2)
    width = room.width() - _PADDING - max(_LEAST_TEXT_WIDTH, _TEXT_AREA / room.height())
    return heading, cut_left(room, width, _PADDING), room


def _fitting(text: str, box: QRectF) -> float:
    size = _LARGEST_TEXT
    while len(wrapped(text, box.width(), size)) * size * LINE_SPACING > box.height():
        size -= 0.05
    return size


def _write_block(
    painter: QPainter, text: str, box: QRectF, size: float, colour: str, align: float = 0
) -> None:
    lines = wrapped(text, box.width(), size)
    room = around(box.center(), box.width(), len(lines) * size * LINE_SPACING)
    write_lines(painter, lines, room, size, colour, align)


def _paint_header(painter: QPainter, band: QRectF, title: str, ink: Ink) -> None:
    plate(painter, band, _CORNER, ink.ink if ink.solid else None, ink.ink, 0.3)
    room, light = band.adjusted(5, 2.6, -5, -2.6), _WHITE if ink.solid else ink.ink
    write_bold(painter, title, room, 9, light)
    write_bold(
        painter, tr("Strategy card"), cut_top(room, 6.4), 5, _GOLD if ink.solid else ink.ink, align=RIGHT
    )
    write(painter, tr("Rules of thumb from the way Expert plays"), room, 3, light, align=RIGHT)


def _paint_steps(painter: QPainter, box: QRectF, course: Course, ink: Ink) -> None:
    write_bold(painter, tr("Each turn, do the first that you can"), cut_top(box, 5, 1.2), 4, ink.ink)
    places = columns(box, len(course.steps), 4.4)
    size = min(3.2, *(_fitting(str(step), grown(places[0], -1.6)) for step in course.steps))
    for step, place in zip(course.steps, places, strict=True):
        plate(painter, place, _CORNER, GROUND if ink.solid else None, parts.RULE, parts.HAIRLINE)
        _write_block(painter, str(step), grown(place, -1.6), size, ink.ink, CENTRE)
    for place in places[:-1]:
        x, y = place.right() + 2.9, place.center().y()
        draw(painter, strokes((x - 1.3, y - 1.5, x, y, x - 1.3, y + 1.5)), None, ink.ink, 0.5)
