"""Chooses no hints, hints, or hints and the coach for one person."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from boardgames.host.assistance import EXPLANATION, TAGS, TITLES, Assistance
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.icons import icon
from boardgames.views.common.player_name import ICONS
from boardgames.views.common.widgets import Button, Menu, plain_tip


class AssistanceButton(Button):
    def __init__(self, seat: int, with_words: bool) -> None:
        super().__init__()
        self.level = Assistance.NONE
        self.was_chosen = False  # Until then, it follows whoever sits at the table.
        self._seat, self._with_words = seat, with_words
        self.setProperty("role", "segment")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.clicked.connect(self._offer)
        self.show_level(Assistance.COACH)
        self.setMinimumWidth(self.sizeHint().width())  # For its longest word, so that the seats line up.
        self.show_level(Assistance.NONE)

    def show_level(self, level: Assistance) -> None:
        self.level, is_on = level, level is not Assistance.NONE
        self.setChecked(is_on)
        self.setIcon(icon(ICONS.get(level, "hint"), theme.INK if is_on else theme.TEXT))
        self.setText(f" {TAGS.get(level, TAGS[Assistance.HINTS])}" if self._with_words else "")
        name = tr("Seat {number}: hints and coach", number=self._seat + 1)
        self.setAccessibleName(name)
        self.setAccessibleDescription(str(TITLES[level]))
        self.setToolTip(plain_tip(f"{TITLES[level]}\n{EXPLANATION}"))

    def choose(self, level: Assistance) -> None:
        self.was_chosen = True
        self.show_level(level)

    def _offer(self) -> None:
        self.show_level(self.level)  # A click doesn't toggle it.
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for level, title in TITLES.items():
            action = menu.addAction(str(title), partial(self.choose, level))
            action.setCheckable(True)
            action.setChecked(level is self.level)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
