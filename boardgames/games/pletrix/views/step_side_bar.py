"""Above and below the console in a first step: its name and its aim, and the few buttons that it needs."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.medals import Medal
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.side_bar import SideBar
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, columns, cut_left, cut_top, grown
from boardgames.views.common.lettering import text_width, write_bold, write_title
from boardgames.views.common.medals import paint_medal


class StepSideBar(SideBar):
    def refresh(self) -> None:
        table, model = self._table, self._table.model
        side, console, step = table.places.side, table.places.console, model.first_step
        assert step
        above = QRectF(side.topLeft(), console.topRight()).adjusted(0, 0, 0, -10)
        self._best.display(above, _paint_aim, str(step.title), step.targets.gold)
        for widget in (self.take_back, self.hint, self.moves, self.help, *self.seats):
            widget.hide()
        below = grown(QRectF(console.bottomLeft(), side.bottomRight()).adjusted(0, 10, 0, 0), 1)
        for button, box in zip((self.undo, self.home), columns(below, 2, 6), strict=True):
            table.pin(button, box)
            button.show()
        self.undo.setEnabled(model.can_undo)


def _paint_aim(painter: QPainter, box: QRectF, title: str, gold: int) -> None:
    panes.glass(painter, box)
    room = around(box.center(), box.width() - 24, 104 if gold else 44)
    write_title(painter, title, cut_top(room, 44, 8), 28, theme.TEXT)
    if gold:
        words = tr("child|Get {points} points", points=gold)
        line = around(room.center(), text_width(words, 22, bold=True) + 50, room.height())
        paint_medal(painter, Medal.GOLD, QPointF(cut_left(line, 42, 6).center()), 46)
        write_bold(painter, words, line, 22, theme.GOLD)
