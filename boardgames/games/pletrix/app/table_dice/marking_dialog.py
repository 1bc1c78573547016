"""Scores one player's panel from the cells that they mark as empty."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import Panel, Sheet
from boardgames.games.pletrix.host.counting import explanation
from boardgames.games.pletrix.views.table_dice.marking import MarkingPanel
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, ElidedLabel, announce, button, label


class MarkingDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, sheet: Sheet, panel: Panel, filled: int) -> None:
        super().__init__(parent, tr("Panel {panel}", panel=panel.letter))
        self.picture = picture = MarkingPanel(sheet, panel, filled)
        self.why = label(role="heading", wrap=True)
        self.use_button = button("", self.accept, role="primary")
        self.use_button.setDefault(True)
        self.use_button.setMinimumWidth(150)
        self.empty_button = button(tr("All Empty"), lambda: picture.set_filled(0))
        self.fill_button = button(tr("All Filled"), lambda: picture.set_filled(panel.cells))
        for each in (self.empty_button, self.fill_button):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, Enter still enters the score.
        pack(self.header, ElidedLabel(name, "heading"))
        how = label(tr("Click or drag over the cells that are empty on the paper."), "muted", wrap=True)
        cancel = button(tr("Cancel"), self.reject)
        buttons = hbox(self.empty_button, self.fill_button, STRETCH, cancel, self.use_button)
        pack(self.body, how, (picture, 1), self.why, buttons, gap=10)
        picture.changed.connect(self._refresh)
        self._refresh()
        self.resize(680, 620)
        picture.setFocus()

    @property
    def score(self) -> int:
        return panel_score(self.picture.panel, self.picture.filled)

    def _refresh(self) -> None:
        self.why.setText(explanation(self.picture.panel, self.picture.filled))
        caption = tr("Enter {score}", score=points(self.score))
        self.use_button.setText(caption)
        self.use_button.setAccessibleName(caption)
        announce(self, self.why.text())
