"""Picks a sheet, in one row."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.pletrix.sheets.dialog import SheetsDialog
from boardgames.engine.codes import new_code
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.sheet import Sheet
from boardgames.host.pletrix.wording import sheet_title
from boardgames.language import tr
from boardgames.storage.sheet_shelf import SheetShelf
from boardgames.views.common.widgets import icon_button


class SheetChooser(QWidget):
    changed = Signal()

    def __init__(self, context: AppContext, sheet: Sheet) -> None:
        super().__init__()
        self._context = context
        self._sheets: list[Sheet] = []
        self.box = QComboBox(minimumContentsLength=9)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.setAccessibleName(tr("Sheet"))
        self.new_button = icon_button("plus", tr("New Sheet"), self._generate)
        self.more_button = icon_button("sheet", tr("Preview, import or enter a code…"), self._browse)
        self.setFocusProxy(self.box)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self.box, 1)
        row.addWidget(self.new_button)
        row.addWidget(self.more_button)
        self.set_sheet(sheet)
        self.box.currentIndexChanged.connect(self.changed)

    def sheet(self) -> Sheet:
        return self._sheets[self.box.currentIndex()]

    def set_sheet(self, sheet: Sheet) -> None:
        self._sheets = list(dict.fromkeys([*SheetShelf(self._context.folders).sheets(), sheet]))
        self.box.blockSignals(True)
        self.box.clear()
        self.box.addItems([sheet_title(each) for each in self._sheets])
        self.box.setCurrentIndex(self._sheets.index(sheet))
        self.box.blockSignals(False)
        self.changed.emit()

    def _generate(self) -> None:
        """It isn't put on the shelf, so leafing through new sheets leaves nothing to tidy up."""
        self.set_sheet(generate_sheet(new_code()))

    def _browse(self) -> None:
        dialog = SheetsDialog(self._context, self.window(), choosing=self.sheet())
        self.set_sheet(dialog.sheet() if dialog.exec() else self.sheet())
        dialog.deleteLater()
