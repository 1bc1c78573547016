"""The player's sheets: preview, generate, import, export and remove."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QWidget,
)

from boardgames.app.context import AppContext
from boardgames.app.pletrix.sheets.preview import SheetPreview
from boardgames.engine.codes import new_code
from boardgames.engine.game import GameError, excerpt
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.sheet import Sheet
from boardgames.engine.pletrix.sheet_file import orbit
from boardgames.engine.pletrix.shipped import shipped_as
from boardgames.host.pletrix.wording import sheet_title
from boardgames.language import tr
from boardgames.storage.atomic import safe_file_name
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.storage.sheet_shelf import SheetShelf, read_own_sheet, sheet_bytes
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.save_question import ask_where_to_save, documents_folder
from boardgames.views.common.widgets import StatusLine, button, label


class SheetsDialog(QDialog):
    """With `choosing`, it ends in "Use This Sheet", and `sheet()` is the answer."""

    play_requested = Signal(object)
    print_requested = Signal(object)

    def __init__(self, context: AppContext, parent: QWidget | None, choosing: Sheet | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Pletrix Sheets"))
        self._shelf = SheetShelf(context.folders)
        self._sheets: list[Sheet] = []
        self._removed: list[Sheet] = []
        self._folder = documents_folder()
        self.preview, self.status = SheetPreview(orbit()), StatusLine()
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._show_chosen)

        columns = hbox(self._side(), (self.preview, 1), gap=16)
        vbox((columns, 1), self._foot(choosing is not None), on=self, margins=(20, 16, 20, 16), gap=12)
        self.resize(990, 560)
        self._fill(choosing or orbit())
        if notices := self._shelf.take_notices():
            self.status.refuse(" ".join(map(str, notices)))

    def sheet(self) -> Sheet:
        return self.preview.sheet

    def import_file(self, path: Path) -> None:
        try:
            sheet = read_own_sheet(path).sheet
        except GameError as error:
            self.status.refuse(tr("{file} can't be used. {reason}", file=excerpt(path.name), reason=error))
        else:
            self._keep(sheet)

    def _side(self) -> QWidget:
        self.code = QLineEdit(placeholderText=tr("Sheet code"), maxLength=24)
        self.code.setAccessibleName(tr("Sheet code"))
        self.code.returnPressed.connect(self._from_code)
        self.new_button = button(tr("New Sheet"), lambda: self._keep(generate_sheet(new_code())), "plus")
        self.code_button = button(tr("From Code"), self._from_code)
        self.import_button = button(tr("Import…"), self._import, "import")
        self.export_button = button(tr("Export…"), self._export, "export")
        self.remove_button = button(tr("Remove"), self._remove, "trash")
        self.undo_button = button(tr("Undo"), lambda: self._keep(self._removed.pop()), "undo")
        side = QWidget()
        side.setFixedWidth(270)
        grid = QGridLayout(side)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(label(self.windowTitle(), "heading"), 0, 0, 1, 2)
        grid.addWidget(self.list, 1, 0, 1, 2)
        grid.addWidget(self.new_button, 2, 0, 1, 2)
        pairs = (
            (self.code, self.code_button),
            (self.import_button, self.export_button),
            (self.remove_button, self.undo_button),
        )
        for row, pair in enumerate(pairs, 3):
            for column, widget in enumerate(pair):
                grid.addWidget(widget, row, column)
                grid.setColumnStretch(column, 1)
        return side

    def _foot(self, choosing: bool) -> QHBoxLayout:
        row = hbox((self.status, 1), button(tr("Cancel") if choosing else tr("Close"), self.reject))
        if choosing:
            row.addWidget(button(tr("Use This Sheet"), self.accept, "check", "primary"))
        else:
            row.addWidget(button(tr("Print…"), lambda: self._leave(self.print_requested.emit), "print"))
            row.addWidget(
                button(
                    tr("Play This Sheet"), lambda: self._leave(self.play_requested.emit), "play", "primary"
                )
            )
        return row

    def _leave(self, request: Callable[[Sheet], None]) -> None:
        self.accept()
        request(self.sheet())

    def _fill(self, chosen: Sheet) -> None:
        """A sheet that isn't on the shelf is listed all the same, so that it can be played or exported."""
        self.list.clear()
        self._sheets = list(dict.fromkeys([*self._shelf.sheets(), chosen]))
        self.list.addItems([sheet_title(sheet) for sheet in self._sheets])
        self.list.setCurrentRow(self._sheets.index(chosen))
        self.undo_button.setEnabled(bool(self._removed))

    def _show_chosen(self, row: int) -> None:
        if row < 0:
            return
        sheet = self._sheets[row]
        self.preview.show_sheet(sheet)
        self.remove_button.setEnabled(not shipped_as(sheet))
        if sheet == orbit():
            self.status.say(tr("Orbit is this app's own design, not the sheet of the boxed game."))
        elif sheet.code:
            self.status.say(
                tr("The code {code} makes this same sheet on any computer.", code=excerpt(sheet.code))
            )
        else:
            self.status.say("")

    def _keep(self, sheet: Sheet) -> None:
        try:
            self._shelf.add(sheet)
        except GameError as error:
            self._fill(sheet)
            self.status.refuse(str(error))
        else:
            self._fill(sheet)

    def _from_code(self) -> None:
        try:
            sheet = generate_sheet(self.code.text())
        except GameError as error:
            self.status.refuse(str(error))
            self.code.setFocus()
        else:
            self.code.clear()
            self._keep(sheet)

    def _import(self) -> None:
        kinds = f"{tr('Pletrix Sheets')} (*.json);;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self, tr("Import a Sheet"), str(self._folder), kinds)
        if name:
            self._folder = Path(name).parent
            self.import_file(Path(name))

    def _export(self) -> None:
        offered = self._folder / f"{safe_file_name(sheet_title(self.sheet()))}.json"
        chosen = ask_where_to_save(self, tr("Export the Sheet"), offered, tr("Pletrix Sheets"))
        if chosen is None:
            return
        self._folder = chosen.parent
        try:
            write_chosen_file(chosen, sheet_bytes(self.sheet()))
        except GameError as error:
            self.status.refuse(str(error))
        else:
            self.status.say(tr("Saved as {file}", file=chosen.name))

    def _remove(self) -> None:
        sheet, row = self.sheet(), self.list.currentRow()
        try:
            self._shelf.remove(sheet)
        except GameError as error:
            self.status.refuse(str(error))
            return
        self._removed.append(sheet)
        self._fill(self._sheets[row - 1])
        self.status.say(tr("Removed: {sheet}. Undo brings it back.", sheet=sheet_title(sheet)))
