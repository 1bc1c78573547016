"""A button for each of a person's rivals, which leads to the page of the two."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames.engine.record import Player
from boardgames.host.names import shown_name
from boardgames.household.people import person_of
from boardgames.language import tr
from boardgames.views.common.captioned_button import CaptionedButton
from boardgames.views.common.layouts import STRETCH, vbox
from boardgames.views.common.widgets import label

_ACROSS = 2


class RivalButtons(QWidget):
    chosen = Signal(str)  # The rival's id.

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[CaptionedButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        for column in range(_ACROSS):
            self._grid.setColumnStretch(column, 1)
        self._empty = label(
            tr("Play against another person, and your record against them appears here."), "muted", wrap=True
        )
        vbox(self._empty, self._grid, STRETCH, on=self)

    def show_rivals(self, rivals: Sequence[tuple[Player, str]]) -> None:
        """Each comes with a line for under their name."""
        while self.buttons:
            self.buttons[-1].hide()
            self.buttons.pop().deleteLater()
        for place, (rival, caption) in enumerate(rivals):
            name = shown_name(rival.name)
            each = CaptionedButton(name, caption, "people", partial(self.chosen.emit, person_of(rival)))
            each.setAccessibleName(tr("Head to head with {name}", name=name))
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(each, *divmod(place, _ACROSS))
            self.buttons.append(each)
        self._empty.setVisible(not rivals)
