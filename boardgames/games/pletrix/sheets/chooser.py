"""Shows the chosen sheet in one row, and opens the gallery to choose another."""

from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.paper.chooser import BlankChooser
from boardgames.engine.record import Player
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.sheets.dialog import SheetsDialog
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.language import tr
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import ElidedLabel, button
from boardgames.views.paper.job import Subject


def browse(context: AppContext, parent: QWidget, sheet: Sheet, player: Player | None = None) -> Sheet:
    """The sheet that is chosen in the gallery, or the same one if none is."""
    dialog = SheetsDialog(context, parent.window(), choosing=sheet, player=player)
    chosen = dialog.sheet() if dialog.exec() else sheet
    dialog.deleteLater()
    return chosen


def keep_if_generated(context: AppContext, sheet: Sheet) -> None:
    """For a sheet that is played or printed."""
    shelf = SheetShelf(context.folders)
    if sheet.code and not shelf.with_code(sheet.code):
        shelf.add(sheet)


class SheetChooser(BlankChooser):
    def __init__(self, context: AppContext, sheet: Sheet) -> None:
        super().__init__()
        self._context, self.caption = context, tr("Sheet")
        self.name = ElidedLabel(role="strong")
        self.more_button = button(
            tr("sheet|Choose…"), lambda: self.set_sheet(browse(context, self, self._sheet)), "sheet"
        )
        self.setFocusProxy(self.more_button)
        hbox((self.name, 1), self.more_button, on=self, gap=8)
        self.set_sheet(sheet)

    def sheet(self) -> Sheet:
        return self._sheet

    def set_sheet(self, sheet: Sheet) -> None:
        self._sheet: Sheet = sheet
        self.name.setText(sheet_title(sheet))
        self.more_button.setAccessibleName(f"{tr('Sheet')}: {sheet_title(sheet)}. {tr('sheet|Choose…')}")
        self.changed.emit()

    def blank(self) -> Subject:
        from boardgames.games.pletrix.paper.subjects import BlankSheet  # New Game has no use for paper.

        return BlankSheet(self._sheet)

    def keep(self) -> None:
        keep_if_generated(self._context, self._sheet)
