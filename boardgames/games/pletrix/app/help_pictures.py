"""The pictures of the rules, drawn by the sheet's own painters."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.app.help.picture import WIDTH, Picture
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.rules import sheet_of
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus, Sheet
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.paper.die_key import dice_of
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.examples import EXAMPLES, Example
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.layout import fit_panels
from boardgames.games.pletrix.views.sheet.panel import paint_panel
from boardgames.games.pletrix.views.sheet.style import SCREEN, SCREEN_PAPER, Style
from boardgames.language import tr
from boardgames.views.common.boxes import cut_left, cut_top, grown
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.lettering import write_bold

_SIGN = 34
_RIM = 16
_TITLE, _PANELS, _DIE = 30, 400, 46


def picture(name: str, options: Mapping[str, Any]) -> Picture:
    """Names are such as "sheet", "sign:copy" and "example:falling"."""
    sheet = sheet_of(options)
    if name == "sheet":
        size = QSizeF(WIDTH, 2 * _RIM + 2 * _TITLE + _PANELS + _DIE * len(dice_of(sheet)))
        return size, partial(_sheet, sheet, QRectF(QPointF(), size))
    kind, _, detail = name.partition(":")
    if kind == "sign":
        return QSizeF(_SIGN, _SIGN), partial(_sign, detail, SCREEN.of(sheet))
    return _example(EXAMPLES[detail], SCREEN.of(sheet))


def _example(example: Example, style: Style) -> Picture:
    cell = min(30, (WIDTH - 2 * _RIM) / example.width)
    size = QSizeF(example.width * cell + 2 * _RIM, example.height * cell + 2 * _RIM)

    def paint(painter: QPainter) -> None:
        plate(painter, QRectF(QPointF(), size), 12, SCREEN_PAPER)
        with frame(painter, QPointF(_RIM, _RIM), cell):
            example.paint(painter, style)

    return size, paint


def _sheet(sheet: Sheet, area: QRectF, painter: QPainter) -> None:
    plate(painter, area, 12, SCREEN_PAPER)
    room = grown(area, -_RIM)
    write_bold(painter, sheet_title(sheet), cut_top(room, _TITLE - 8, 8), 18, SCREEN.ink, smallest=13)
    for box in fit_panels(sheet, cut_top(room, _PANELS), 23).boxes:
        paint_panel(painter, box, Board(sheet))
    write_bold(painter, tr("The six faces of a die"), cut_top(room, _TITLE), 14, SCREEN.ink)
    for die, users in dice_of(sheet).items():
        row = cut_top(room, _DIE)
        for figure in die:
            paint_die(painter, figure, grown(cut_left(row, _DIE), -2), None)
        cut_left(row, 8)
        for panel, name in users:
            icons.paint_badge(painter, panel, cut_left(row, 28).center(), 25, SCREEN.of(sheet), name)


def _sign(name: str, style: Style, painter: QPainter) -> None:
    centre = QPointF(_SIGN / 2, _SIGN / 2)
    if name.upper() in LETTERS:
        icons.paint_badge(painter, LETTERS.index(name.upper()), centre, _SIGN - 4, style)
        return
    plate(painter, QRectF(0, 0, _SIGN, _SIGN), 7, SCREEN_PAPER)
    if name == "figure":
        icons.paint_hatched(painter, centre, _SIGN)
    else:
        icons.paint_bonus(painter, Bonus(name), centre, _SIGN)
