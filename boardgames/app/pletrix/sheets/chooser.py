"""Picks a sheet, in one row."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.pletrix.sheets.dialog import SheetsDialog
from boardgames.engine.codes import new_code
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.sheet import Sheet
from boardgames.host.pletrix.wording import sheet_title
from boardgames.language import tr
from boardgames.storage.sheet_shelf import SheetShelf
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import combo, icon_button, refill


class SheetChooser(QWidget):
    changed = Signal()

    def __init__(self, context: AppContext, sheet: Sheet) -> None:
        super().__init__()
        self._context = context
        self._sheets: list[Sheet] = []
        self.box = combo(tr("Sheet"), {}, letters=9)
        self.new_button = icon_button("plus", tr("New Sheet"), self._generate)
        self.more_button = icon_button("sheet", tr("Preview, import or enter a code…"), self._browse)
        self.setFocusProxy(self.box)
        hbox((self.box, 1), self.new_button, self.more_button, on=self, gap=4)
        self.set_sheet(sheet)
        self.box.currentIndexChanged.connect(self.changed)

    def sheet(self) -> Sheet:
        return self._sheets[self.box.currentIndex()]

    def set_sheet(self, sheet: Sheet) -> None:
        self._sheets = list(dict.fromkeys([*SheetShelf(self._context.folders).sheets(), sheet]))
        refill(self.box, dict(enumerate(map(sheet_title, self._sheets))), self._sheets.index(sheet))
        self.changed.emit()

    def _generate(self) -> None:
        """It isn't put on the shelf, so leafing through new sheets leaves nothing to tidy up."""
        self.set_sheet(generate_sheet(new_code()))

    def _browse(self) -> None:
        dialog = SheetsDialog(self._context, self.window(), choosing=self.sheet())
        self.set_sheet(dialog.sheet() if dialog.exec() else self.sheet())
        dialog.deleteLater()
