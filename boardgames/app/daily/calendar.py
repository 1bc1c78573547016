"""A month of challenges, with the medals won."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames.engine.medals import Medal
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown, square
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.lettering import CENTRE, write
from boardgames.views.common.medals import paint_medal
from boardgames.views.common.widgets import Button, icon_button, label, repeatable

Mark = Medal | str | None  # A string is an icon's name.


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


class Day(Button):
    def __init__(self) -> None:
        super().__init__()
        self.day, self.is_today, self.chosen = date.min, False, False
        self.mark: Mark = None
        self.setStyleSheet("min-height: 0; min-width: 0; padding: 0;")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = grown(QRectF(self.rect()), -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = theme.HOVER if self.underMouse() or self.chosen else theme.RAISED
            edge = theme.FOCUS if self.hasFocus() else theme.GOLD if self.chosen else None
            plate(painter, box, 9, fill if self.isEnabled() else None, edge, 2)
            colour = theme.GOLD if self.is_today else theme.TEXT if self.isEnabled() else theme.DISABLED
            if self.mark is None:
                write(painter, str(self.day.day), box, 17, colour, bold=self.is_today, align=CENTRE)
                return
            number = QRectF(box.left() + 5, box.top() + 2, 24, 15)
            write(painter, str(self.day.day), number, 13, colour)
            below = box.adjusted(0, number.height(), 0, -1)
            centre, size = below.center(), min(below.height(), below.width() * 0.8)
            if isinstance(self.mark, Medal):
                paint_medal(painter, self.mark, centre, size)
            else:
                paint_icon(painter, self.mark, square(centre, size * 0.6), theme.MUTED)


class Calendar(QWidget):
    picked = Signal(object)  # A date.

    def __init__(self) -> None:
        super().__init__()
        self._month = self._today = date.min
        self._title = label(role="heading")
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier = icon_button("previous", tr("Previous month"), partial(self._turn, -1), "quiet")
        self.later = icon_button("next", tr("Next month"), partial(self._turn, 31), "quiet")
        repeatable(self.earlier)
        repeatable(self.later)
        self.days = [Day() for _ in range(6 * 7)]
        self._grid = grid = QGridLayout()
        grid.setSpacing(0)
        for column in range(7):  # From Monday, as the sheets get harder through the week.
            name = label(QLocale().dayName(column + 1, QLocale.FormatType.ShortFormat), "muted")
            grid.addWidget(name, 0, column, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(column, 1)
        for number, cell in enumerate(self.days):
            cell.clicked.connect(partial(self._pick, cell))
            grid.addWidget(cell, 1 + number // 7, number % 7)
        vbox(hbox(self.earlier, (self._title, 1), self.later), (grid, 1), on=self, gap=4)

    def show_month(self, chosen: date, today: date, marks: Mapping[date, Mark]) -> None:
        """A day to come can't be chosen, unless it was tried before the clock went back."""
        self._month, self._today = chosen.replace(day=1), today
        self._title.setText(QLocale().toString(QDate(chosen.year, chosen.month, 1), tr("date|MMMM yyyy")))
        self.later.setEnabled(self._month < today.replace(day=1))
        for number, cell in enumerate(self.days):
            cell.day = day = self._month + timedelta(number - self._month.weekday())
            cell.is_today, cell.chosen, cell.mark = day == today, day == chosen, marks.get(day)
            medal = f", {cell.mark.title}" if isinstance(cell.mark, Medal) else ""
            cell.setAccessibleName(long_date(day) + medal)
            cell.setVisible(day.month == chosen.month)
            cell.setEnabled(day <= today or day in marks)
            cell.update()
        for week, monday in enumerate(self.days[::7]):  # A week of the next month takes no room.
            self._grid.setRowStretch(1 + week, int(week == 0 or monday.day.month == chosen.month))

    def _pick(self, cell: Day, *_: object) -> None:
        self.picked.emit(cell.day)

    def _turn(self, days: int) -> None:
        day = self._month + timedelta(days)
        self.picked.emit(self._today if day.replace(day=1) == self._today.replace(day=1) else day)
