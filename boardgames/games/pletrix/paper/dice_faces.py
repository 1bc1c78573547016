"""Faces to cut out and stick on ten dice, and a mat on which plain dice keep their groups."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import Panel, Sheet
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.views.sheet.figures import paint_figure
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.language import tr
from boardgames.views.common.boxes import columns, cut_top, rows, square
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import CENTRE, write, write_bold, write_wrapped
from boardgames.views.paper import parts

FACE = 14.0  # Leaves a rim on a common 16 mm die.


def paint_dice_faces(painter: QPainter, rect: QRectF, style: Style, sheet: Sheet) -> None:
    room = QRectF(rect)
    parts.paint_title(
        painter, cut_top(room, parts.TITLE_HEIGHT, 2), tr("Dice faces"), sheet_title(sheet), style
    )
    how = tr(
        "Cut along the lines, and stick each strip of six on one die. "
        "Printed at actual size, a face is 14 mm wide and suits a 16 mm die."
    )
    write_wrapped(painter, how, cut_top(room, 13), 3.5, style.ink)
    for panel in sheet.panels:
        for number, half in enumerate(columns(cut_top(room, FACE, 8), 2, 6)):
            _strip(painter, QPointF(half.center().x() - 3 * FACE, half.top()), panel, number, style)
    write_bold(painter, tr("No scissors?"), cut_top(room, 12), 5.5, style.ink)
    mat = tr(
        "Keep this part as a mat. Roll two ordinary dice for each letter, "
        "put them in its box, and read their figures from the key on your sheet."
    )
    write_wrapped(painter, mat, cut_top(room, 14), 3.5, style.ink)
    for panel, box in zip(sheet.panels, columns(cut_top(room, 70), 5, 4), strict=True):
        plate(painter, box, 4, None, style.panels[panel.index].deep, 0.6)
        paint_badge(painter, panel.index, cut_top(box, 17).center(), 11, style)
        for number, place in enumerate(rows(box.adjusted(0, 0, 0, -3), 2), 1):
            plate(painter, square(place.center(), 21), 3.5, None, parts.RULE, parts.HAIRLINE)
            if panel.dice[0] != panel.dice[1]:
                write(painter, f"{panel.letter}{number}", place, 4, style.soft_ink, align=CENTRE)


def _strip(painter: QPainter, corner: QPointF, panel: Panel, number: int, style: Style) -> None:
    ground, ink = style.panels[panel.index].die, style.panels[panel.index].on_die
    for place, figure in enumerate(panel.dice[number]):
        face = QRectF(corner.x() + place * FACE, corner.y(), FACE, FACE)
        plate(painter, face, 0, ground, style.soft_ink, parts.HAIRLINE)
        paint_figure(painter, figure, face.adjusted(1.8, 4, -1.8, -1.4), ink, 3.2)
        write_bold(painter, panel.letter, QRectF(face.left() + 1.1, face.top() + 0.6, 5, 3.4), 3.2, ink)
