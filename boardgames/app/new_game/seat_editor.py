"""One seat in New Game: a person with a name, or a computer with a level."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from boardgames.app.new_game.assistance_button import AssistanceButton
from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.host.characters import character
from boardgames.host.names import COMPUTER, default_person, level_title, shown_name
from boardgames.household.people import is_default_name
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.icons import icon
from boardgames.views.common.keys import edits_text
from boardgames.views.common.layouts import hbox
from boardgames.views.common.portraits import face_icon, face_of
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import ComboBox, button, combo, label, plain_tip, screen_room

LONGEST_NAME = 200


class NameField(ComboBox):
    """Takes a typed name, or one of `people`."""

    def __init__(self, seat: int, name: str, people: list[str]) -> None:
        super().__init__(insertPolicy=QComboBox.InsertPolicy.NoInsert, minimumContentsLength=8)
        self._seat = seat
        self.setAccessibleName(tr("Seat {number}: name", number=seat + 1))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.field = TextField(self, maxLength=LONGEST_NAME)
        self.field.setPlaceholderText(shown_name(default_person(seat).name))
        self.setLineEdit(self.field)
        self.addItems([known for known in people if not is_default_name(known)])
        self.setCurrentIndex(-1)
        self.setEditText("" if is_default_name(name) else name)
        self.setCompleter(None)  # type: ignore[arg-type]  # It would turn a typed "Min" into "Mina".

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        return isinstance(event, QKeyEvent) and edits_text(event)

    def player(self) -> Player:
        typed = Player(self.currentText())
        return typed if typed.name else default_person(self._seat)


class SeatEditor(QWidget):
    changed = Signal()

    def __init__(self, game: str, seat: int, player: Player, people: list[str]) -> None:
        """`people` are the remembered names to offer."""
        super().__init__()
        kinds = {None: tr("Person")} | {level: level_title(game, level) for level in LEVELS}
        self._game = game
        self.kind = combo(tr("Seat {number}: person or computer", number=seat + 1), kinds, player.level)
        self.kind.setIconSize(QSize(26, 26))
        self.kind.setItemIcon(0, icon("people", theme.MUTED))
        for row, level in enumerate(LEVELS, 1):
            if face := face_of(game, [Player(COMPUTER, level)], 0):
                self.kind.setItemIcon(row, face_icon(face))
        self.style_line = label(role="muted", wrap=True)
        self.style_line.setStyleSheet("font-size: 13px;")
        self.style_line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.name = NameField(seat, "" if player.level else player.name, people)
        width = screen_room(self).width()
        narrow = width < 1100  # The buttons then have only their icons.
        self.phone = button("" if narrow else tr("Phone"), None, "phone", "segment")
        self.phone.setCheckable(True)
        self.phone.setSizePolicy(
            QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored
        )  # As high as the fields.
        self.phone.setAccessibleName(tr("Seat {number}: plays on a phone", number=seat + 1))
        self.phone.setToolTip(plain_tip(tr("Play on your own phone, with this screen as the table")))
        self.phone.toggled.connect(self._update)
        self.assistance = AssistanceButton(seat, with_words=not narrow)
        self._persons_fields = (self.name, self.assistance, *([self.phone] if GAMES[game].phones else []))
        self.phone.hide()
        for widget in self._persons_fields:
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            widget.setSizePolicy(policy)

        beside = QGridLayout()  # The line on a computer's style lies where a person's fields would be.
        beside.addWidget(self.style_line, 0, 0, 1, 3)
        beside.addWidget(self.name, 0, 0)
        beside.addWidget(self.phone, 0, 1)
        beside.addWidget(self.assistance, 0, 2)
        beside.setColumnStretch(0, 1)
        line = hbox(self.kind, (beside, 1), on=self)
        if width < 1000:
            self.name.setMinimumContentsLength(4)
            for layout in (line, beside):
                layout.setSpacing(3)
            for each in (self.phone, self.assistance):
                each.setStyleSheet("padding: 0;")
                each.setFixedWidth(32)
        self.kind.currentIndexChanged.connect(self._update)
        self.name.editTextChanged.connect(self._update)
        self._update()

    def player(self) -> Player:
        if level := self.kind.currentData():
            return Player(COMPUTER, level)
        return self.name.player()

    @property
    def on_phone(self) -> bool:
        return self.phone.isChecked() and self.kind.currentData() is None

    def _update(self) -> None:
        for widget in self._persons_fields:
            widget.setVisible(self.kind.currentData() is None)
        found = character(self._game, self.kind.currentData())
        self.style_line.setText(str(found.style) if found else "")
        self.style_line.setVisible(found is not None)
        self.kind.setAccessibleDescription(self.style_line.text())
        self.phone.setIcon(icon("phone", theme.INK if self.phone.isChecked() else theme.TEXT))
        self.changed.emit()
