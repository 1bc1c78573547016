"""What the signs on a sheet mean, in a few words each."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import Bonus, D, Sheet
from boardgames.games.pletrix.host.signs import key_name
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.language import tr
from boardgames.views.common.boxes import columns, cut_left, rows
from boardgames.views.common.lettering import LINE_SPACING, wrapped, write_wrapped

_ROW, _ACROSS = 7.5, 4
_SIZE = 2.7

Sign = Callable[..., None]  # Takes a painter, and `centre`, `size` and `style` by name.


def legend_height(sheet: Sheet) -> float:
    return _ROW * math.ceil(len(_entries(sheet)) / _ACROSS)


def paint_legend(painter: QPainter, rect: QRectF, sheet: Sheet, style: Style) -> None:
    places = [place for row in rows(rect, round(rect.height() / _ROW)) for place in columns(row, _ACROSS, 2)]
    for place, (signs, meaning) in zip(places, _entries(sheet), strict=False):
        for sign in signs:
            sign(painter, centre=cut_left(place, 5.6).center(), size=6.2, style=style)
        place.adjust(1.2, 0, 0, 0)
        height = len(wrapped(meaning, place.width(), _SIZE)) * _SIZE * LINE_SPACING
        write_wrapped(painter, meaning, place.translated(0, (place.height() - height) / 2), _SIZE, style.ink)


def _entries(sheet: Sheet) -> list[tuple[list[Sign], str]]:
    """Only the signs that this sheet has."""

    def bonuses(*kinds: Bonus) -> list[Sign]:
        return [partial(icons.paint_bonus, bonus=kind) for kind in kinds if sheet.bonus_count(kind)]

    figures = [figure for panel in sheet.panels for figure in panel.highlights]
    stars = sorted(value for _, value in sheet.panels[D].stars)[:1]
    keys = sorted(figure.key for figure in figures if figure.key is not None)[:1]
    star: list[Sign] = [partial(icons.paint_star, value=value) for value in stars]
    pair: list[Sign] = [
        partial(paint, shape=key_name(key)) for key in keys for paint in (icons.paint_lock, icons.paint_key)
    ]
    entries: list[tuple[list[Sign], str]] = [
        ([icons.paint_start], tr("A panel's first figure covers one")),
        (bonuses(Bonus.DOUBLE), tr("Draw both figures once more")),
        (bonuses(Bonus.COPY), tr("Draw one figure once more")),
        (bonuses(Bonus.REROLL), tr("Roll all ten dice again")),
        (star, tr("Scores its number if covered")),
        (bonuses(Bonus.ONE, Bonus.TWO), tr("Fill 1 or 2 single cells at once")),
        ([icons.paint_hatched] if figures else [], tr("Fill it to earn the figure, for any panel")),
        (pair, tr("Also fill the key with its mark, in D")),
    ]
    return [entry for entry in entries if entry[0]]
