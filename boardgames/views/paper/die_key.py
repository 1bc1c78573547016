"""The key from pips to figures, which lets ordinary dice serve."""

import math
from collections import defaultdict

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.pletrix.sheet import Die, Sheet
from boardgames.views.common.boxes import columns, cut_left, rows, square
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import write_bold
from boardgames.views.paper.parts import HAIRLINE, RULE, paint_pips
from boardgames.views.pletrix.sheet.figures import paint_figure
from boardgames.views.pletrix.sheet.style import Style


def key_height(sheet: Sheet) -> float:
    count = len(_dice(sheet))
    return 11.5 if count == 1 else 7.5 * math.ceil(count / 2)


def paint_die_key(painter: QPainter, rect: QRectF, sheet: Sheet, style: Style) -> None:
    dice = _dice(sheet)
    if len(dice) == 1:
        _faces(painter, rect, next(iter(dice)), style)
        return
    places = [half for row in rows(rect, math.ceil(len(dice) / 2), 1) for half in columns(row, 2, 4)]
    for place, (die, names) in zip(places, dice.items(), strict=False):
        write_bold(painter, " ".join(names), cut_left(place, 11, 1), 3.2, style.ink)
        _faces(painter, place, die, style)


def _dice(sheet: Sheet) -> dict[Die, list[str]]:
    """Each different die, with whose it is: "A" for both of A's dice, or "A1" for its first."""
    users = defaultdict(list)
    for panel in sheet.panels:
        if panel.dice[0] == panel.dice[1]:
            users[panel.dice[0]].append(panel.letter)
        else:
            for number, die in enumerate(panel.dice, 1):
                users[die].append(f"{panel.letter}{number}")
    return users


def _faces(painter: QPainter, rect: QRectF, die: Die, style: Style) -> None:
    height = rect.height()
    for pips, (box, figure) in enumerate(zip(columns(rect, 6, height / 6), die, strict=True), 1):
        plate(painter, box, height / 5, None, RULE, HAIRLINE)
        left, right = columns(box.adjusted(height / 12, height / 9, -height / 12, -height / 9), 2)
        paint_pips(painter, pips, square(left.center(), height * 0.62), style)
        paint_figure(painter, figure, right, style.ink, height * 0.27)
