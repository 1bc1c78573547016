"""The controls that go with the tool in hand: points, moving the panel, and whose dice are drawn."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from boardgames.games.pletrix.editor.edits import centred, has_own_dice
from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.tools import Place, Tool
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.engine.sheet_checks import MAX_POINTS
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.language import tr
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import button, combo, icon_button, label, refill, repeatable


class ToolOptions(QWidget):
    """Beside the instruction."""

    def __init__(self, model: EditorModel) -> None:
        super().__init__()
        self._model = model
        self.points = QSpinBox(maximum=MAX_POINTS)
        self.points.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.points.setAccessibleName(tr("editor|Points"))
        self.points.valueChanged.connect(model.set_points)
        ways = {
            "previous": (tr("Move the panel left"), -1, 0),
            "up": (tr("Move the panel up"), 0, -1),
            "down": (tr("Move the panel down"), 0, 1),
            "next": (tr("Move the panel right"), 1, 0),
        }
        self.arrows = [
            repeatable(icon_button(icon, name, partial(model.move_panel, right, down), "segment"))
            for icon, (name, right, down) in ways.items()
        ]
        for arrow in self.arrows:
            arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Ctrl and an arrow key do the same.
        self._numbering, self._moving = QWidget(), QWidget()
        hbox(label(tr("editor|Points"), "muted"), self.points, on=self._numbering, gap=8)
        hbox(label(tr("editor|Move"), "muted"), 4, *self.arrows, on=self._moving, gap=3)
        hbox(self._numbering, self._moving, on=self)

    def refresh(self) -> None:
        model = self._model
        self._numbering.setVisible(model.takes_points)
        self._moving.setVisible(bool(model.tool == Tool.CELLS and model.panel))
        self._moving.setEnabled(bool(model.panel and model.panel.cells))
        self.points.setEnabled(model.points is not None)
        with QSignalBlocker(self.points):
            if model.points is None:
                self.points.clear()
            elif not (self.points.hasFocus() and self.points.value() == model.points):
                self.points.setValue(model.points)


class DiceChoice(QWidget):
    """Under the tools, while a die is open."""

    def __init__(self, model: EditorModel) -> None:
        super().__init__()
        self._model = model
        self.panel = combo(tr("Dice for"), {})
        self.which = combo(tr("Which die"), {-1: tr("Both dice"), 0: tr("First die"), 1: tr("Second die")})
        self.reset_button = button("", self._reset, role="segment")
        self.panel.activated.connect(lambda index: model.go_to(Place(index - 1 if index else None, True)))
        self.which.activated.connect(
            lambda index: model.go_to(model.place._replace(which=index - 1 if index else None))
        )
        vbox(10, label(tr("Dice for"), "muted"), self.panel, self.which, self.reset_button, on=self, gap=6)

    def refresh(self) -> None:
        sheet, (index, dice, which) = self._model.document.sheet, self._model.place
        self.setVisible(dice)
        if not dice:
            return
        names = {
            n: tr("{panel}: its own", panel=letter)
            if has_own_dice(sheet, n)
            else tr("Panel {panel}", panel=letter)
            for n, letter in enumerate(LETTERS)
        }
        refill(self.panel, {-1: tr("All panels"), **names}, -1 if index is None else index)
        self.which.setVisible(index is not None)
        self.which.setCurrentIndex(0 if which is None else which + 1)
        caption = tr("Use Orbit's Die") if index is None else tr("Same as All")
        self.reset_button.setText(caption)
        self.reset_button.setAccessibleName(caption)
        self.reset_button.setVisible(index is None or has_own_dice(sheet, index))

    def _reset(self) -> None:
        model = self._model
        model.set_die(centred(orbit()).die if model.place.panel is None else model.sheet.die)
