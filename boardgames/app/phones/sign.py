"""The strip across the window that shows that sharing is on, and who is connected."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from boardgames.app.phones.invitations import Guest, Invitations
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.icons import icon
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import ElidedLabel, announce, button


class SharingSign(QFrame):
    def __init__(self, invitations: Invitations, open_dialog: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("sharing")
        self._invitations = invitations
        self._missing: Guest | None = None
        self._icon, self.words = QLabel(), ElidedLabel()
        self.back_button = button("", self._bring_back, role="quiet")
        self.dialog_button = button("", open_dialog, role="quiet")
        for each in (self.back_button, self.dialog_button):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        hbox(
            self._icon,
            (self.words, 1),
            self.back_button,
            self.dialog_button,
            on=self,
            margins=(14, 0, 6, 0),
            gap=8,
        )
        invitations.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        invitations = self._invitations
        guests = [guest for guest in invitations.guests() if guest.on_phone]
        here, away = ([guest for guest in guests if guest.here == wanted] for wanted in (True, False))
        parts = [tr("Sharing with phones is on") if invitations.address else tr("Sharing couldn't start")]
        if here:
            parts.append(tr("Joined: {names}", names=", ".join(guest.name for guest in here)))
        if away:
            parts.append(tr("Not connected: {names}", names=", ".join(guest.name for guest in away)))
        if (text := "  ·  ".join(parts)) != self.words.text() and self.isVisible() and guests:
            announce(self, text)
        self.words.setText(text)
        self._icon.setPixmap(icon("phone", theme.BAD if away else theme.GOOD).pixmap(18))
        self._missing = away[0] if away else None
        self.back_button.setVisible(bool(away))
        back = tr("Let {name} Play Here", name=away[0].name) if away else ""
        for each, caption in ((self.back_button, back), (self.dialog_button, tr("Phones…"))):
            each.setText(caption.replace("&", "&&"))
            each.setAccessibleName(caption)
        self.setVisible(bool(invitations.address or (invitations.trouble and guests)))

    def _bring_back(self) -> None:
        if self._missing:
            self._invitations.move(self._missing.seat, to_phone=False)
