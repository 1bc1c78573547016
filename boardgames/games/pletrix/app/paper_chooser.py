"""Chooses a sheet to print or to play on paper."""

from boardgames.games.pletrix.app.last_sheet import remember_sheet
from boardgames.games.pletrix.sheets.chooser import SheetChooser


class PaperChooser(SheetChooser):
    def keep(self) -> None:
        super().keep()
        remember_sheet(self._context.settings, self.sheet())
