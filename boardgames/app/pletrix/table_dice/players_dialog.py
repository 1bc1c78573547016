"""Who sits at the table, and which sheet they have."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from boardgames.app.context import AppContext
from boardgames.app.pletrix.sheets.chooser import SheetChooser
from boardgames.engine.pletrix.rounds import MAX_SEATS
from boardgames.host.names import default_person, is_default_name, shown_name
from boardgames.language import tr
from boardgames.models.pletrix.table_dice import TableDice
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, Segments, button, label


class PlayersDialog(Dialog):
    def __init__(self, context: AppContext, dice: TableDice, parent: QWidget) -> None:
        super().__init__(parent, tr("Players"))
        self._dice = dice
        self.count = Segments(tr("Players"), {n: str(n) for n in range(1, MAX_SEATS + 1)}, len(dice.names))
        self.chooser = SheetChooser(context, dice.sheet)
        self.fields: list[QLineEdit] = []
        form = QFormLayout()
        form.addRow(tr("Players"), self.count)
        for seat in range(MAX_SEATS):
            name, default = "".join(dice.names[seat : seat + 1]), shown_name(default_person(seat).name)
            field = QLineEdit("" if is_default_name(name) else name, placeholderText=default, maxLength=40)
            field.setAccessibleName(default)
            form.addRow(str(seat + 1), field)
            self.fields.append(field)
        form.addRow(tr("Sheet"), self.chooser)
        self.start_button = button(tr("Start a New Game"), self._start, role="primary")
        self.rename_button = button(tr("Rename and Play On"), self._rename)
        buttons = hbox(STRETCH, button(tr("Cancel"), self.reject), self.rename_button, self.start_button)
        how = label(tr("Name the players clockwise. The first one rolls first."), "muted")
        pack(self.body, how, form, buttons)
        self.rename_button.setVisible(dice.can_undo)
        # Enter must not throw away a game in progress.
        (self.rename_button if dice.can_undo else self.start_button).setDefault(True)
        self.count.changed.connect(self._enable)
        self.chooser.changed.connect(self._enable)
        self._enable()
        self.fields[0].setFocus()

    def _names(self) -> list[str]:
        return [field.text().strip() for field in self.fields if field.isEnabled()]

    def _enable(self) -> None:
        for seat, field in enumerate(self.fields):
            field.setEnabled(seat < int(str(self.count.value())))
        same_table = len(self._names()) == len(self._dice.names) and self.chooser.sheet() == self._dice.sheet
        self.rename_button.setEnabled(same_table)

    def _start(self) -> None:
        self.chooser.keep()
        self._dice.start(self._names(), self.chooser.sheet())
        self.accept()

    def _rename(self) -> None:
        self._dice.rename(self._names())
        self.accept()
