"""One person in the dialog: their QR code, whether they have arrived, and where their seat is."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QFrame

from boardgames.app.phones.invitations import Guest, Invitations
from boardgames.app.phones.qr_code import paint_qr_code
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import square
from boardgames.views.common.drawing import circle, draw, faded, plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import ElidedLabel, Painted, announce, button, plain_tip

_ROOMY = 195  # The side of a code under which there is room for longer captions.


class GuestCard(QFrame):
    def __init__(self, invitations: Invitations, guest: Guest, side: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.guest, self._invitations = guest, invitations
        name, self.status = ElidedLabel(guest.name, "heading"), ElidedLabel(role="muted")
        for line in (name, self.status):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture = Painted(self._paint)
        self.picture.setFixedSize(side, side)
        self.copy_button = button(tr("Copy Link"), self._copy, role="segment")
        renew = (tr("New Link"), "") if side >= _ROOMY else ("", "turn")
        self.renew_button = button(renew[0], self._renew, renew[1], "segment")
        self.renew_button.setToolTip(plain_tip(tr("New Link. The old one stops working.")))
        if side < _ROOMY:  # Its padding would leave Copy Link too little.
            self.renew_button.setFixedWidth(30)
        self.move_button = button("", self._move)
        for each in (self.copy_button, self.renew_button):
            policy = each.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            each.setSizePolicy(policy)
        links = hbox((self.copy_button, 1), self.renew_button, gap=4)
        margin = 10 if side >= _ROOMY else 6
        parts = (name, self.picture, self.status, links, self.move_button)
        vbox(*parts, on=self, margins=(margin, 8, margin, margin), gap=5)
        self.setFixedWidth(side + 2 * margin)
        self.show_guest(guest)

    def show_guest(self, guest: Guest) -> None:
        before, self.guest = self.guest, guest
        self.status.setText(_status(guest))
        self.picture.setAccessibleName(tr("QR code for {name}", name=guest.name) if guest.link else "")
        self.move_button.setText(tr("Play Here") if guest.on_phone else tr("Use a Phone"))
        self.move_button.setProperty("role", "segment" if guest.on_phone else "primary")
        self.move_button.style().polish(self.move_button)
        for each, caption in (
            (self.copy_button, tr("Copy Link")),
            (self.renew_button, tr("New Link")),
            (self.move_button, self.move_button.text()),
        ):
            each.setAccessibleName(f"{guest.name}: {caption}")
            each.setVisible(bool(guest.link) or each is self.move_button)
        if guest != before:
            self.picture.redraw()
            announce(self, f"{guest.name}: {self.status.text()}")

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.guest.link)
        self._say(tr("Link copied"))

    def _renew(self) -> None:
        self._invitations.new_link(self.guest.seat)
        self._say(tr("This code is new"))

    def _move(self) -> None:
        self._invitations.move(self.guest.seat, not self.guest.on_phone)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        """A code that has done its work is put away, so that the next person can't scan it by mistake."""
        guest = self.guest
        if guest.link and not guest.here:
            paint_qr_code(painter, box, guest.link)
            return
        arrived = guest.on_phone and guest.here
        colour = theme.GOOD if arrived else theme.MUTED
        plate(painter, box, 10, faded(colour, 0.12))
        paint_icon(
            painter, "phone" if guest.on_phone else "screen", square(box.center(), box.width() / 2), colour
        )
        if arrived:
            radius = box.width() / 9
            centre = box.center() + QPointF(1.2, 1.5) * radius
            draw(painter, circle(centre.x(), centre.y(), radius), theme.GOOD, theme.PANEL, 3)
            paint_icon(painter, "check", square(centre, radius * 1.4), theme.INK)


def _status(guest: Guest) -> str:
    if not guest.on_phone:
        return tr("At this computer")
    if not guest.link:
        return tr("One moment…")
    return tr("phone|Joined") if guest.here else tr("Not connected") if guest.seen else tr("Scan to join")
