"""One seat in New Game: a person with a name, or a computer with a level."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.host.names import COMPUTER, default_person, is_default_name, shown_name
from boardgames.language import tr

LONGEST_NAME = 200


class SeatEditor(QWidget):
    changed = Signal()

    def __init__(self, seat: int, player: Player, people: list[str]) -> None:
        """`people` are the remembered names to offer."""
        super().__init__()
        self._seat = seat
        self.kind = QComboBox()
        self.kind.setAccessibleName(tr("Seat {number}: person or computer", number=seat + 1))
        self.kind.addItem(tr("Person"), None)
        for level in LEVELS:
            self.kind.addItem(f"{tr('Computer')} · {LEVELS[level].name}", level)
        self.kind.setCurrentIndex(max(0, self.kind.findData(player.level)))

        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.name.setAccessibleName(tr("Seat {number}: name", number=seat + 1))
        self.name.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.name.setMinimumContentsLength(8)
        self.name.addItems([name for name in people if not is_default_name(name)])
        self.name.setCurrentIndex(-1)
        self.name.setEditText("" if player.level or is_default_name(player.name) else player.name)
        self.name.setCompleter(None)  # type: ignore[arg-type]  # It would turn a typed "Min" into "Mina".
        self.name.view().setTextElideMode(Qt.TextElideMode.ElideRight)
        if field := self.name.lineEdit():
            field.setMaxLength(LONGEST_NAME)
            field.setPlaceholderText(shown_name(default_person(seat).name))
        policy = self.name.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.name.setSizePolicy(policy)

        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.kind)
        row.addWidget(self.name, 1)
        self.kind.currentIndexChanged.connect(self._update)
        self.name.editTextChanged.connect(self._update)
        self._update()

    def player(self) -> Player:
        if level := self.kind.currentData():
            return Player(COMPUTER, level)
        typed = " ".join(self.name.currentText().split())
        return Player(typed) if typed else default_person(self._seat)

    def _update(self) -> None:
        self.name.setVisible(self.kind.currentData() is None)
        self.changed.emit()
