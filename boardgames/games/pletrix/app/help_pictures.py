"""The pictures of the rules, drawn by the sheet's own painters."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames.app.help.picture import WIDTH, Picture
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.examples import EXAMPLES, Example
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.layout import fit_panels
from boardgames.games.pletrix.views.sheet.panel import paint_panel
from boardgames.games.pletrix.views.sheet.style import SCREEN, SCREEN_PAPER
from boardgames.language import tr
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.lettering import CENTRE, write

_SIGN = 34
_RIM = 16


def picture(name: str) -> Picture:
    """Names are such as "sheet", "sign:copy" and "example:falling"."""
    if name == "sheet":
        return QSizeF(WIDTH, 372), _sheet
    kind, _, detail = name.partition(":")
    if kind == "sign":
        return QSizeF(_SIGN, _SIGN), partial(_sign, detail)
    return _example(EXAMPLES[detail])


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
