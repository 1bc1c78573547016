"""The day on which a game was played at a real table, as it is typed."""

from datetime import date

from PySide6.QtCore import QDate, QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from boardgames.app.history.wording import date_order, typed_date_words
from boardgames.app.real_table.typed import typed_day
from boardgames.engine.game import GameError
from boardgames.language import Text, tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Dialog, StatusLine, button


def day_words(day: date) -> str:
    return typed_date_words(QDate(day.year, day.month, day.day))


class RowField(TextField):
    """One of a row of fields that Enter goes through."""

    def __init__(self, name: str) -> None:
        super().__init__(maxLength=60)
        self.setAccessibleName(name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            if event.matches(QKeySequence.StandardKey.Undo) and not self.isModified():
                event.ignore()  # Nothing was typed here, so it is the page's to undo.
                return False
            # A quick second Enter keeps the date. Held back, it would send the next score into that field.
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
                return QLineEdit.event(self, event)
        return super().event(event)


class DateField(RowField):
    def __init__(self) -> None:
        super().__init__(tr("Date"))
        self.setPlaceholderText(tr("e.g. 2 Mar 2019"))
        self._last: date | None = None

    def show_day(self, day: date) -> None:
        """What is typed next may leave out its year and its month."""
        self._last = day
        self.setText(day_words(day))

    def day(self) -> date:
        """Raises a GameError."""
        if self.text().strip():
            return typed_day(self.text(), self._last or date.today(), date.today(), date_order())
        if self._last is None:
            raise GameError(Text("Type the date. If you don't know it, the year is enough."))
        return self._last

    def reading(self) -> str:
        """The day as it is understood so far, or nothing."""
        try:
            return day_words(self.day())
        except GameError:
            return ""


class DateDialog(Dialog):
    chosen = Signal(object)  # The date.

    def __init__(self, parent: QWidget, day: date) -> None:
        super().__init__(parent, tr("When Was It Played?"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.field, self.status = DateField(), StatusLine()
        self.field.setMinimumWidth(360)
        self.field.show_day(day)
        self.field.selectAll()
        self.field.textEdited.connect(lambda: self.status.instruct(self.field.reading()))
        self.status.say(tr("Type a date such as 2 Mar 2019, or “yesterday”."))
        keep = button(tr("Set the Date"), self.accept, role="primary")
        keep.setDefault(True)
        pack(self.body, self.field, self.status, hbox(STRETCH, button(tr("Cancel"), self.reject), keep))
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def accept(self) -> None:
        try:
            day = self.field.day()
        except GameError as error:
            self.status.refuse(str(error))
        else:
            super().accept()
            self.chosen.emit(day)
