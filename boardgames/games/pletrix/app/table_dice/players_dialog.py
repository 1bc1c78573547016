"""Who sits at the table, and which sheet they have."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.real_table.players_dialog import PlayersDialog
from boardgames.games.pletrix.app.paper_chooser import PaperChooser
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.rules import sheet_of
from boardgames.games.pletrix.engine.sheet_file import options_for
from boardgames.language import tr
from boardgames.models.score_keeper import ScoreKeeper


class NightDialog(PlayersDialog):
    def __init__(self, context: AppContext, keeper: ScoreKeeper, parent: QWidget) -> None:
        how = tr("Name the players clockwise. The first one rolls first.")
        super().__init__(context, keeper, parent, range(1, MAX_SEATS + 1), how)
        self.chooser = PaperChooser(context, sheet_of(keeper.record.options))
        self.chooser.changed.connect(self.follow_choices)
        self.accepted.connect(self.chooser.keep)
        self.options_form.addRow(tr("Sheet"), self.chooser)
        self.follow_choices()

    def options(self) -> Mapping[str, Any]:
        return options_for(self.chooser.sheet())
