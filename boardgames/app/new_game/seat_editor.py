"""One seat in New Game: a person with a name, or a computer with a level."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.host.names import COMPUTER, default_person, is_default_name, shown_name
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.icons import icon
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import button, combo, plain_tip

LONGEST_NAME = 200


class SeatEditor(QWidget):
    changed = Signal()

    def __init__(self, seat: int, player: Player, people: list[str]) -> None:
        """`people` are the remembered names to offer."""
        super().__init__()
        self._seat = seat
        kinds = {None: tr("Person")} | {
            key: f"{tr('Computer')} · {level.name}" for key, level in LEVELS.items()
        }
        self.kind = combo(tr("Seat {number}: person or computer", number=seat + 1), kinds, player.level)
        self.name = combo(tr("Seat {number}: name", number=seat + 1), {}, letters=8)
        self.name.setEditable(True)
        self.name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.name.addItems([name for name in people if not is_default_name(name)])
        self.name.setCurrentIndex(-1)
        self.name.setEditText("" if player.level or is_default_name(player.name) else player.name)
        self.name.setCompleter(None)  # type: ignore[arg-type]  # It would turn a typed "Min" into "Mina".
        self.name.view().setTextElideMode(Qt.TextElideMode.ElideRight)
        if field := self.name.lineEdit():
            field.setMaxLength(LONGEST_NAME)
            field.setPlaceholderText(shown_name(default_person(seat).name))
        self.phone = button(tr("Phone"), None, "phone", "segment")
        self.phone.setCheckable(True)
        self.phone.setSizePolicy(
            QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored
        )  # As high as the fields.
        self.phone.setAccessibleName(tr("Seat {number}: plays on a phone", number=seat + 1))
        self.phone.setToolTip(plain_tip(tr("Play on your own phone, with this screen as the table")))
        self.phone.toggled.connect(self._update)
        for widget in (self.name, self.phone):
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            widget.setSizePolicy(policy)

        hbox(self.kind, (self.name, 1), self.phone, on=self)
        self.kind.currentIndexChanged.connect(self._update)
        self.name.editTextChanged.connect(self._update)
        self._update()

    def player(self) -> Player:
        if level := self.kind.currentData():
            return Player(COMPUTER, level)
        typed = " ".join(self.name.currentText().split())
        return Player(typed) if typed else default_person(self._seat)

    @property
    def on_phone(self) -> bool:
        return self.phone.isChecked() and self.kind.currentData() is None

    def _update(self) -> None:
        for widget in (self.name, self.phone):
            widget.setVisible(self.kind.currentData() is None)
        self.phone.setIcon(icon("phone", theme.INK if self.phone.isChecked() else theme.TEXT))
        self.changed.emit()
