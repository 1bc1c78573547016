"""The picture beside the calendar: what a day's challenge is, or how it went."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.app.daily.standing import grade_words
from boardgames.catalogue import cover
from boardgames.engine.medals import Medal
from boardgames.host.names import points
from boardgames.household.medals import Earned
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import paint_cropped
from boardgames.views.common.boxes import cut_top, square
from boardgames.views.common.drawing import downwards, faded, plate, rounded
from boardgames.views.common.lettering import RIGHT, paragraph, write, write_bold
from boardgames.views.common.medals import paint_medal
from boardgames.views.common.portraits import Face, paint_face


class Line(NamedTuple):
    name: str
    totals: Sequence[int]
    colour: str | None = None
    badge: Medal | None = None
    figure: int | None = None  # The quality of play.


class Result(NamedTuple):
    game: str
    heading: str
    words: str
    badge: Medal | Face | None = None
    lines: Sequence[Line] = ()

    def spoken(self) -> str:
        lines = (
            f"{line.name}: {grade_words(Earned(line.badge, line.figure))}. {_score(line)}."
            for line in self.lines
        )
        return " ".join([self.heading, self.words, *lines])


def paint_result(painter: QPainter, box: QRectF, result: Result) -> None:
    room = QRectF(box)
    row = min(42.0, max(box.height() - 110, box.height() * 0.3) / max(1, len(result.lines)))
    banner = cut_top(room, box.height() - row * len(result.lines) - 6 * bool(result.lines), 6)
    painter.save()
    painter.setClipPath(rounded(banner, 12))
    paint_cropped(painter, cover(result.game), banner)
    # The shade follows the words, so that a low banner is as dark behind them as a tall one.
    shade = QRectF(banner.left(), banner.bottom() - 240, banner.width(), 190)
    painter.fillRect(banner, downwards(shade, faded(theme.NIGHT, 0.05), faded(theme.NIGHT, 0.9)))
    painter.restore()
    text = QRectF(banner.left() + 18, banner.bottom() - 96, banner.width() - 36, 88)
    if result.badge is not None:
        _paint_badge(painter, QPointF(text.left() + 40, text.center().y()), 80, result.badge)
        text.setLeft(text.left() + 96)
    write_bold(painter, result.heading, cut_top(text, 32), 24, smallest=16)
    paragraph(painter, result.words, text, 15, theme.TEXT)
    for line in result.lines:
        place = cut_top(room, row).adjusted(0, 2, 0, -2)
        plate(painter, place, 9, theme.RAISED)
        if line.badge is not None:
            _paint_badge(
                painter, QPointF(place.left() + 24, place.center().y()), place.height() - 6, line.badge
            )
        write_bold(painter, line.name, place.adjusted(50, 0, -210, 0), 17, line.colour or theme.TEXT)
        write(painter, _score(line), place.adjusted(0, 0, -70, 0), 14, theme.MUTED, align=RIGHT)
        figure = "–" if line.figure is None else str(line.figure)
        write_bold(painter, figure, place.adjusted(0, 0, -14, 0), 20, align=RIGHT)


def _score(line: Line) -> str:
    return tr("daily|Score {points}", points=" : ".join(map(points, line.totals)))


def _paint_badge(painter: QPainter, centre: QPointF, size: float, badge: Medal | Face) -> None:
    if isinstance(badge, Medal):
        paint_medal(painter, badge, centre, size)
    else:
        paint_face(painter, square(centre, size), badge)
