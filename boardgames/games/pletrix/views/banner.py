"""The steps of the round, and the line that always says what to do next."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.host.prompt import Prompt, RoundStep, round_steps
from boardgames.games.pletrix.models.table_prompt import table_prompt
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.large_type import write_large
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_left, cut_top
from boardgames.views.common.drawing import circle, draw, faded, plate
from boardgames.views.common.lettering import CENTRE, paragraph, text_width, write_bold, write_centred
from boardgames.views.common.sprite import PIECES, PLATES, Sprite

_SIZE = 12.5
_SHORTEST = 48
_LEAD, _TRAIL = 23, 9  # Before and after a step's label.


class Banner:
    def __init__(self, table: BaseTable) -> None:
        self._table = table
        self._pane, self._picture = Sprite(table, PLATES, bleed=2), Sprite(table, PIECES)
        self._assisted = Sprite(table, PIECES, bleed=1)
        self.prompt = Prompt("")

    def refresh(self) -> None:
        model, box = self._table.model, self._table.places.banner
        self.prompt = table_prompt(model)
        heading = tr("Round {round}", round=model.view.round)
        self._pane.display(box, panes.glass, theme.BAD if self.prompt.urgent else None)
        if model.first_step and model.enlarged is None:
            self._picture.display(box, _paint_large, self.prompt.title)
            return
        steps, yours = round_steps(model.situation), model.acting or model.throwing
        self._picture.display(box, _paint, heading, steps, self.prompt, yours, self._table.look)
        mark = model.timeline.assisted_mark
        tag = QRectF(0, 0, min(text_width(mark, 11.5, bold=True) + 16, box.width() - 24), 16)
        tag.moveCenter(QPointF(box.right() - tag.width() / 2 - 12, box.bottom() + 1))
        self._assisted.display(tag, _paint_assisted, mark)
        self._assisted.setVisible(model.timeline.assisted)


def _paint_large(painter: QPainter, box: QRectF, words: str) -> None:
    write_large(painter, words, box.adjusted(20, 8, -20, -8), 36, theme.GOLD, CENTRE)


def _paint_assisted(painter: QPainter, box: QRectF, mark: str) -> None:
    plate(painter, box, 8, theme.RAISED, theme.MUTED, 1)
    write_centred(painter, mark, box.center(), 11.5, box.width(), theme.TEXT)


def _paint(
    painter: QPainter,
    box: QRectF,
    heading: str,
    steps: list[RoundStep],
    said: Prompt,
    yours: bool,
    style: Style,
) -> None:
    room = box.adjusted(14, 7, -12, -4)
    line = cut_top(room, 22, 4)
    cut_left(line, write_bold(painter, heading, line, 14), 14)
    _paint_steps(painter, line, steps, style)
    colour = theme.BAD if said.urgent else theme.GOLD if yours else theme.TEXT
    write_bold(painter, said.title, cut_top(room, 26), 21, colour, smallest=14)
    paragraph(painter, said.detail, room, 13, "#c9d2e6")


def _paint_steps(painter: QPainter, box: QRectF, steps: list[RoundStep], style: Style) -> None:
    widths = [text_width(step.label, _SIZE, bold=True) + 1 for step in steps]
    room = box.width() - len(steps) * (_LEAD + _TRAIL)
    widest = widths.index(max(widths))
    cut = min(widths[widest], room - sum(widths) + widths[widest])
    if cut >= min(widths[widest], _SHORTEST):  # A long name gives way.
        widths[widest] = cut
    else:
        widths = [min(width, room) if step.current else 0 for step, width in zip(steps, widths, strict=True)]
    left = box.left()
    for number, (step, width) in enumerate(zip(steps, widths, strict=True), 1):
        pill = QRectF(left, box.top(), _LEAD + width + _TRAIL - 2, box.height())
        centre = QPointF(left + 11.5, box.center().y())
        ink = theme.TEXT if step.current else theme.MUTED
        if step.current:
            plate(painter, pill, 8, faded(theme.GOLD, 0.18), theme.GOLD, 1.2)
        if step.group is None:
            draw(painter, circle(centre.x(), centre.y(), 7.5), None, ink, 1)
            write_centred(painter, str(number), centre, 10.5, 12, ink)
        else:
            paint_badge(painter, step.group, centre, 16.5, style)
        label = QRectF(left + _LEAD, box.top(), width, box.height())
        write_bold(painter, step.label, label, _SIZE, ink, smallest=11)
        left = pill.right() + 2
