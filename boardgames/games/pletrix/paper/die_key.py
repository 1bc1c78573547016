"""The key from pips to figures, which lets ordinary dice serve."""

import math
from collections import defaultdict

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import Die, Sheet
from boardgames.games.pletrix.views.sheet.figures import paint_figure
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.views.common.boxes import columns, cut_left, rows, square
from boardgames.views.common.drawing import plate
from boardgames.views.paper.parts import HAIRLINE, RULE, paint_pips

_MOST_FULL_ROWS = 3  # More dice stand in two columns, or they would cost the panels too much.
_BADGE = 4.8


def key_height(sheet: Sheet) -> float:
    count = len(dice_of(sheet))
    if count > _MOST_FULL_ROWS:
        return 7.5 * math.ceil(count / 2)
    return (11.5, 19.0, 25.0)[count - 1]


def paint_die_key(painter: QPainter, rect: QRectF, sheet: Sheet, style: Style) -> None:
    dice = dice_of(sheet)
    if len(dice) == 1:
        _faces(painter, rect, next(iter(dice)), style)
        return
    across = 1 if len(dice) <= _MOST_FULL_ROWS else 2
    places = [
        part for row in rows(rect, math.ceil(len(dice) / across), 1) for part in columns(row, across, 4)
    ]
    room = min(_BADGE * max(map(len, dice.values())), 24 / across)
    for place, (die, users) in zip(places, dice.items(), strict=False):
        names = cut_left(place, room, 1)
        side = min(_BADGE, room / len(users))
        for count, (panel, name) in enumerate(reversed(users)):
            centre = QPointF(names.right() - (count + 0.5) * side, names.center().y())
            paint_badge(painter, panel, centre, side * 0.92, style, name)
        _faces(painter, place, die, style)


def dice_of(sheet: Sheet) -> dict[Die, list[tuple[int, str]]]:
    """Each different die, with whose it is: "A" for both of A's dice, or "A1" for its first."""
    users = defaultdict(list)
    for panel in sheet.panels:
        if panel.dice[0] == panel.dice[1]:
            users[panel.dice[0]].append((panel.index, panel.letter))
        else:
            for number, die in enumerate(panel.dice, 1):
                users[die].append((panel.index, f"{panel.letter}{number}"))
    return users


def _faces(painter: QPainter, rect: QRectF, die: Die, style: Style) -> None:
    height = rect.height()
    for pips, (box, figure) in enumerate(zip(columns(rect, 6, height / 6), die, strict=True), 1):
        plate(painter, box, height / 5, None, RULE, HAIRLINE)
        left, right = columns(box.adjusted(height / 12, height / 9, -height / 12, -height / 9), 2)
        paint_pips(painter, pips, square(left.center(), height * 0.62), style)
        paint_figure(painter, figure, right, style.ink, height * 0.27)
