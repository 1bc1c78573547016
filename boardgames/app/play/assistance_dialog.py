"""Changes who has hints or the coach, during a game."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from boardgames.host.assistance import EXPLANATION, TITLES, Assistance
from boardgames.host.host import Host
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, ElidedLabel, Segments, button, label


class AssistanceDialog(Dialog):
    def __init__(self, parent: QWidget, host: Host, names: list[str]) -> None:
        super().__init__(parent, tr("Hints and Coach"))
        self._host = host
        self.choices: dict[int, Segments] = {}
        grid, titles = QGridLayout(), {level: str(title) for level, title in TITLES.items()}
        for row, seat in enumerate(host.people):
            self.choices[seat] = choice = Segments(names[seat], titles, host.assistant.levels[seat])
            choice.changed.connect(partial(self._choose, seat))
            name = ElidedLabel(names[seat], "strong")
            name.setFixedWidth(150)
            grid.addWidget(name, row, 0)
            grid.addWidget(choice, row, 1)
        done = button(tr("Done"), self.accept, role="primary")
        done.setDefault(True)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        pack(self.body, grid, label(str(EXPLANATION), "muted", wrap=True), hbox(STRETCH, done))
        done.setFocus()

    def _choose(self, seat: int) -> None:
        self._host.assist(seat, Assistance(str(self.choices[seat].value())))
