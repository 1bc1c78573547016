"""One line of the notebook: a date, and a total for each side."""

from dataclasses import replace
from datetime import date
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from boardgames.app.real_table.date_field import DateField, RowField
from boardgames.app.real_table.typed import typed_total
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.record import Record
from boardgames.engine.session import why_not_total
from boardgames.engine.tally import Tally
from boardgames.host.names import names_by_side, seat_names
from boardgames.household.people import People
from boardgames.language import Text, tr
from boardgames.views.common import theme
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import ElidedLabel, StatusLine, button, label


class ResultForm(QFrame):
    entered = Signal(object, object)  # The Record, and its day.

    def __init__(self, people: People, table: Record) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._people, self.table = people, table
        self.date, self.status = DateField(), StatusLine()
        self.date.setFixedWidth(170)
        self.date.returnPressed.connect(self._leave_date)
        self.date.textEdited.connect(lambda: self.status.instruct(self.date.reading()))
        self.totals: list[RowField] = []
        self._names: list[ElidedLabel] = []
        self.add_button = button(tr("notebook|Add"), self._enter, "plus", "primary")
        self.keep_button = button(tr("notebook|Save"), self._enter, "check", "primary")
        self.cancel_button = button(tr("Cancel"))
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(4)
        self._grid.addWidget(label(tr("Date"), "muted"), 0, 0)
        self._grid.addWidget(self.date, 1, 0)
        buttons = vbox(None, hbox(self.cancel_button, self.keep_button, self.add_button, gap=8))
        vbox(hbox((self._grid, 1), buttons, gap=14), self.status, on=self, margins=(16, 10, 16, 10), gap=8)
        self.set_correcting(False)
        self.set_table(table)

    def set_correcting(self, correcting: bool) -> None:
        self.add_button.setVisible(not correcting)
        self.keep_button.setVisible(correcting)
        self.cancel_button.setVisible(correcting)

    def set_table(self, table: Record) -> None:
        """Takes its players and its options, and keeps what is typed."""
        self.table, players = table, tuple(map(self._people.as_now, table.players))
        opening = GAMES[table.game].rules().start(len(players), table.options)
        sides = list(map(opening.side_of, range(len(players))))
        names, colours = names_by_side(seat_names(players, table.game), sides), self._people.colours(players)
        while len(self.totals) > len(names):
            for widget in (self.totals.pop(), self._names.pop()):
                widget.hide()
                widget.deleteLater()
            self._grid.setColumnStretch(len(self.totals) + 1, 0)
        while len(self.totals) < len(names):
            self._add_field()
        for side, name in enumerate(names):
            self._names[side].setText(name)
            self._names[side].setStyleSheet(f"color: {colours[sides.index(side)] or theme.TEXT};")
            self.totals[side].setAccessibleName(tr("{name}: total", name=name))
        order = self.date, *self.totals, self.add_button, self.keep_button, self.cancel_button
        for earlier, later in pairwise(order):
            self.setTabOrder(earlier, later)

    def show_totals(self, points: tuple[int, ...] = ()) -> None:
        for side, field in enumerate(self.totals):
            field.setText(str(points[side]) if points else "")
        self.date.setFocus()
        self.date.selectAll()

    def _add_field(self) -> None:
        side, field = len(self.totals), RowField("")
        field.setPlaceholderText(tr("Total"))
        field.returnPressed.connect(partial(self._leave_total, side))
        self.totals.append(field)
        self._names.append(ElidedLabel(role="strong"))
        self._grid.addWidget(self._names[side], 0, side + 1)
        self._grid.addWidget(field, 1, side + 1)
        self._grid.setColumnStretch(side + 1, 1)

    def _leave_date(self) -> None:
        if day := self._day():
            self.date.show_day(day)
            self._go_to(self.totals[0])

    def _leave_total(self, side: int) -> None:
        if side + 1 == len(self.totals):
            self._enter()
        elif self._total(side) is not None:
            self.status.say("")
            self._go_to(self.totals[side + 1])

    def _enter(self) -> None:
        if (day := self._day()) is None:
            return
        points = []
        for side in range(len(self.totals)):
            if (total := self._total(side)) is None:
                return
            points.append(total)
        self.date.show_day(day)
        self.entered.emit(replace(self.table, tally=Tally((), points=tuple(points))), day)

    def _day(self) -> date | None:
        try:
            return self.date.day()
        except GameError as error:
            self._refuse(self.date, error.reason)
            return None

    def _total(self, side: int) -> int | None:
        field = self.totals[side]
        try:
            if not field.text().strip():
                raise GameError(Text("Type the total of {name}.", name=self._names[side].text()))
            if reason := why_not_total(self.table, total := typed_total(field.text())):
                raise GameError(reason)
        except GameError as error:
            self._refuse(field, error.reason)
            return None
        return total

    def _refuse(self, field: RowField, reason: Text) -> None:
        self.status.refuse(str(reason))
        self._go_to(field)

    def _go_to(self, field: RowField) -> None:
        field.setFocus()
        field.selectAll()
