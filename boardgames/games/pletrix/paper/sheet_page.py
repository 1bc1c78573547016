"""One player's Pletrix sheet on paper, blank or as it stands in a game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.paper.die_key import key_height, paint_die_key
from boardgames.games.pletrix.paper.legend import legend_height, paint_legend
from boardgames.games.pletrix.paper.tracks import paint_tracks, tracks_size
from boardgames.games.pletrix.views.sheet.layout import SheetLayout, fit_panels
from boardgames.games.pletrix.views.sheet.panel import paint_panel
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common.boxes import columns, cut_bottom, cut_left, cut_top
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import CENTRE, write, write_bold, write_title
from boardgames.views.paper import parts

_GAP = 3.0
_SCORES_HEIGHT = 12.0
_HEADING = 6.4
_LARGEST_CELL = 11.0

_Box = tuple[str, str, str]  # Its caption, its colour and what is written in it.


def paint_sheet(
    painter: QPainter,
    rect: QRectF,
    style: Style,
    board: Board,
    name: str = "",
    date: str = "",
    head_start: int = 0,
    scored: bool = False,
) -> None:
    """A sheet without a name has a box for a head start, too."""
    room = QRectF(rect)
    header = cut_top(room, parts.TITLE_HEIGHT, _GAP / 2)
    title = cut_left(header, rect.width() * 0.47, 2)
    parts.paint_title(painter, title, tr("Pletrix"), sheet_title(board.sheet), style)
    header.translate(0, 1)
    parts.paint_blank(painter, cut_left(header, header.width() * 0.6, 3), tr("Name"), name, style)
    parts.paint_blank(painter, header, tr("Date"), date, style)
    paint_die_key(painter, cut_top(room, key_height(board.sheet)), board.sheet, style)
    paint_legend(painter, cut_bottom(room, legend_height(board.sheet), _GAP / 2), board.sheet, style)
    boxes = [
        (letter, colours.deep, points(score) * scored)
        for letter, colours, score in zip(LETTERS, style.panels, board.scores(), strict=True)
    ]
    if head_start or not name:
        boxes.append((tr("Head start"), style.soft_ink, str(head_start or "")))
    boxes.append((tr("Total"), style.ink, points(sum(board.scores(), head_start)) * scored))
    _scores(painter, cut_bottom(room, _SCORES_HEIGHT), boxes, style)
    layout = _layout(room, board)
    for box in layout.boxes:
        paint_panel(painter, box, board, style)
    paint_tracks(painter, layout.spare, board, style)


def _layout(room: QRectF, board: Board) -> SheetLayout:
    panels = room.adjusted(0, _GAP + 0.5, 0, -_GAP)
    return fit_panels(board.sheet, panels, _HEADING, tracks_size(board), _LARGEST_CELL)


def _scores(painter: QPainter, rect: QRectF, boxes: list[_Box], style: Style) -> None:
    """The last box is the total."""
    signs = "+" * (len(boxes) - 2) + "= "
    for (name, colour, entry), box, sign in zip(boxes, columns(rect, len(boxes), 5), signs, strict=True):
        plate(painter, box, 2.2, None, colour, 0.7 if sign == " " else 0.4)
        write_bold(painter, name, QRectF(box.left() + 1.8, box.top() + 1, 20, 4), 3.2, colour)
        write_title(painter, entry, box.adjusted(7, 2.5 + (len(name) > 5), -1, 0), 5.6, style.ink)
        between = QRectF(box.right(), box.top(), 5, box.height())
        write(painter, sign.strip(), between, 4.2, style.soft_ink, align=CENTRE)
