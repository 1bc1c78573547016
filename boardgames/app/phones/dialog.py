"""The dialog that invites phones: a card for each person, and advice for when no phone arrives."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QWidget

from boardgames.app.phones.firewall import firewall_steps
from boardgames.app.phones.guest_card import GuestCard
from boardgames.app.phones.invitations import Guest, Invitations
from boardgames.app.phones.seating import FIREWALL_WARNING
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, StatusLine, button, combo, label, refill, screen_room

ADVICE_MS = 30_000
_SEARCH_MS = 3000  # Between looks for a home network, while there is none.
_LAST_LOOK_MS = 900  # At the last arrival, before the dialog makes way for the game.
_SIDES = {1: 206, 2: 206, 3: 206, 4: 180, 5: 146, 6: 126}  # Of a code of 41 modules, by the number of people.
_LEAST_WIDTH = 640
_OTHER_HEIGHT = 356  # Of all but the code, with the title bar.


class PhonesDialog(Dialog):
    def __init__(self, invitations: Invitations, parent: QWidget, closes_itself: bool = False) -> None:
        """One that nobody asked for `closes_itself` once everybody has arrived."""
        super().__init__(parent, tr("Play on Phones"))
        self._invitations, self._closes_itself = invitations, closes_itself
        self._overdue = False
        self._awaited: set[str] = set()
        self._listed: tuple[dict[str, str], str | None] = {}, None
        self.cards: list[GuestCard] = []
        self._row = hbox()
        self.advice = StatusLine()
        self.advice.setMinimumSize(_LEAST_WIDTH, 40)
        self.address = combo(tr("Address"), {})
        self._address_label = label(tr("Address"), "muted")
        self.firewall_button = button(tr("Firewall Help"), self._refresh)
        self.firewall_button.setCheckable(True)
        self.stop_button = button(tr("Stop Sharing"), self._stop)
        self.done_button = button(tr("Done"), self.accept, role="primary")
        self.done_button.setDefault(True)
        # Whoever comes to scan a code must not see the hand of somebody who plays at the computer.
        self.veil = QWidget(parent, autoFillBackground=True)
        self.veil.resize(QGuiApplication.primaryScreen().virtualSize())
        self.finished.connect(self.veil.deleteLater)
        self.patience = QTimer(self, interval=ADVICE_MS)
        self.search = QTimer(self, interval=_SEARCH_MS)
        self._last_look = QTimer(self, singleShot=True, interval=_LAST_LOOK_MS)

        buttons = (self.firewall_button, self.stop_button, self.done_button)
        footer = hbox(self._address_label, self.address, STRETCH, *buttons)
        pack(self.body, hbox(STRETCH, self._row, STRETCH), self.advice, footer, gap=8)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.patience.timeout.connect(self._advise)
        self.search.timeout.connect(invitations.listen)
        self.finished.connect(self._stop_looking)
        self._last_look.timeout.connect(self.accept)
        self.address.activated.connect(lambda: invitations.listen(self.address.currentData()))
        invitations.changed.connect(self._refresh)
        invitations.start()
        self._refresh()
        self.done_button.setFocus()

    def _refresh(self) -> None:
        invitations = self._invitations
        guests = invitations.guests()
        if guests or not self.cards:  # The table is empty for a moment while a seat moves.
            self._show_cards(guests)
        awaited = {guest.link for guest in guests if guest.link and not guest.here}
        if awaited != self._awaited:
            self._awaited, self._overdue = awaited, False
            self.patience.start() if awaited else self.patience.stop()
        if not (awaited and invitations.unreachable):
            self.search.stop()
        elif not self.search.isActive():
            self.search.start()
        self.firewall_button.setVisible(self._overdue and not invitations.unreachable)
        self.firewall_button.setChecked(self._overdue and self.firewall_button.isChecked())
        self._show_advice(guests)
        listed = {each.ip: each.title for each in invitations.addresses}, invitations.address
        if listed != self._listed:  # Or each look for a network would disturb somebody who is choosing.
            self._listed = listed
            refill(self.address, *listed)
        for widget in (self._address_label, self.address, self.stop_button):
            widget.setVisible(bool(invitations.address or invitations.trouble))
        on_phones = [guest for guest in guests if guest.on_phone]
        if guests:
            self.veil.setVisible(0 < len(on_phones) < len(guests))
        if self._closes_itself and on_phones and all(guest.here for guest in on_phones):
            self._last_look.start()
        else:
            self._last_look.stop()

    def _show_cards(self, guests: list[Guest]) -> None:
        if [(card.guest.seat, card.guest.name) for card in self.cards] != [(g.seat, g.name) for g in guests]:
            for card in self.cards:
                card.hide()
                card.deleteLater()
            side = min(_SIDES[len(guests)], screen_room(self).height() - _OTHER_HEIGHT)
            self.cards = [GuestCard(self._invitations, guest, max(side, _SIDES[6])) for guest in guests]
            # Apart where there is room, so that a camera sees one code at a time.
            pack(self._row, *self.cards, gap=72 if len(guests) == 2 else 24 if len(guests) == 3 else 6)
        for card, guest in zip(self.cards, guests, strict=True):
            card.show_guest(guest)

    def _show_advice(self, guests: list[Guest]) -> None:
        invitations = self._invitations
        if invitations.trouble:
            self.advice.refuse(tr("Sharing couldn't start. {cause}", cause=invitations.trouble))
        elif not invitations.address:
            self.advice.say(
                f"{tr('Phones join over your home Wi-Fi, with nothing to install.')} {FIREWALL_WARNING}"
            )
        elif self._awaited and invitations.unreachable:
            self.advice.refuse(str(invitations.unreachable))
        elif self.firewall_button.isChecked():
            self.advice.instruct(str(firewall_steps(invitations.port or 0)))
        elif self._overdue:
            self.advice.refuse(
                tr(
                    "No phone yet? Check that it is on the same Wi-Fi as this computer, and not on a guest "
                    "network or mobile data. Then press Firewall Help, or try another address below."
                )
            )
        elif not guests:
            self.advice.say(tr("The phones are waiting for the next game."))
        elif not self._awaited:
            self.advice.say(tr("Bookmark the page on each phone, and it will find its seat next time too."))
        else:
            how = tr("Point each phone's camera at its own code. The phone must be on the same Wi-Fi.")
            self.advice.say(f"{how} {invitations.note or ''}".strip())

    def _advise(self) -> None:
        self._overdue = True
        self._invitations.listen()  # The computer may have joined another network meanwhile.

    def _stop_looking(self) -> None:
        self._invitations.changed.disconnect(self._refresh)
        for timer in (self.patience, self.search):
            timer.stop()

    def _stop(self) -> None:
        self._invitations.stop_sharing()
        self.accept()
