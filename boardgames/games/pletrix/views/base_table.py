"""What each part of the table is given, so that none needs to import the whole: the model and the layout."""

from PySide6.QtCore import QSizeF

from boardgames.games.pletrix.host.ending import warning
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.views.places import DESIGN_SIZE, NARROW_SIZE, lay_out
from boardgames.games.pletrix.views.sheet.style import SCREEN
from boardgames.views.common.table_view import TableView


class BaseTable(TableView[PletrixModel]):
    def __init__(self, model: PletrixModel) -> None:
        super().__init__(model)
        self.look = SCREEN.of(model.view.sheet)
        self.places = lay_out(model.view.sheet, DESIGN_SIZE)
        # They bear on the choice of a group and on ending the game, and hardly on where to draw.
        about_rivals = model.reviewing or not model.view.held or bool(warning(model.view, model.names))
        self._needs_rivals = model.only_tries and model.view.seats > 1 and about_rivals

    @property
    def narrow(self) -> bool:
        """A small review gives the side bar's room to the sheet, unless a move to try needs the rivals."""
        return self.model.studying and not self._needs_rivals and self.width() < 0.9 * NARROW_SIZE.width()

    def design_size(self) -> QSizeF:
        return NARROW_SIZE if self.narrow else DESIGN_SIZE
