"""The dialog that invites phones: a card for each person, and advice for when no phone arrives."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QWidget

from boardgames.app.phones.guest_card import GuestCard
from boardgames.app.phones.invitations import Guest, Invitations
from boardgames.app.phones.seating import FIREWALL_WARNING
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, StatusLine, button, combo, label, refill, screen_room

ADVICE_MS = 30_000
_LAST_LOOK_MS = 900  # At the last arrival, before the dialog makes way for the game.
_SIDES = {1: 200, 2: 200, 3: 200, 4: 180, 5: 146, 6: 126}  # Of a code, by the number of people.
_LEAST_WIDTH = 640
_OTHER_HEIGHT = 350  # Of all but the code, with the title bar.


class PhonesDialog(Dialog):
    def __init__(self, invitations: Invitations, parent: QWidget, closes_itself: bool = False) -> None:
        """One that nobody asked for `closes_itself` once everybody has arrived."""
        super().__init__(parent, tr("Play on Phones"))
        self._invitations, self._closes_itself = invitations, closes_itself
        self._overdue = False
        self._awaited: set[str] = set()
        self.cards: list[GuestCard] = []
        self._row = hbox()
        self.advice = StatusLine()
        self.advice.setMinimumSize(_LEAST_WIDTH, 40)
        self.address = combo(tr("Address"), {})
        self._address_label = label(tr("Address"), "muted")
        self.stop_button = button(tr("Stop Sharing"), self._stop)
        self.done_button = button(tr("Done"), self.accept, role="primary")
        self.done_button.setDefault(True)
        # Whoever comes to scan a code must not see the hand of somebody who plays at the computer.
        self.veil = QWidget(parent, autoFillBackground=True)
        self.veil.resize(QGuiApplication.primaryScreen().virtualSize())
        self.finished.connect(self.veil.deleteLater)
        self.patience = QTimer(self, singleShot=True, interval=ADVICE_MS)
        self._last_look = QTimer(self, singleShot=True, interval=_LAST_LOOK_MS)

        footer = hbox(self._address_label, self.address, STRETCH, self.stop_button, self.done_button)
        pack(self.body, hbox(STRETCH, self._row, STRETCH), self.advice, footer, gap=8)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.patience.timeout.connect(self._advise)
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
        self._show_advice(guests)
        refill(self.address, {each.ip: each.title for each in invitations.addresses}, invitations.address)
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
        elif self._awaited and invitations.address.startswith("127.") and len(invitations.addresses) == 1:
            self.advice.refuse(tr("No home network was found, so the links work only on this computer."))
        elif self._overdue:
            self.advice.refuse(
                tr(
                    "No phone yet? Check that it is on the same Wi-Fi as this computer, and not on a guest "
                    "network or mobile data. Allow Boardgames in the firewall, or try another address below."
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

    def _stop(self) -> None:
        self._invitations.stop_sharing()
        self.accept()
