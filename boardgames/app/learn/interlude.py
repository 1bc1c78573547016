"""A page of its own before and after a series of positions: a picture, a few words, and the way on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames.app.learn.pictures import Pips
from boardgames.views.common import theme
from boardgames.views.common.boxes import square
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import Button, Painted, card, label, scrolled


def paint_emblem(icon: str, painter: QPainter, box: QRectF) -> None:
    side = min(box.width(), box.height()) * 0.62
    plate(painter, square(box.center(), side), side / 2, theme.RAISED)
    paint_icon(painter, icon, square(box.center(), side / 2), theme.GOLD)


class Interlude(QWidget):
    def __init__(
        self,
        paint: Callable[[QPainter, QRectF], None],
        kicker: str,
        title: str,
        words: str,
        advice: str,
        buttons: Sequence[Button],
        results: Sequence[bool] = (),
    ) -> None:
        """The first of the `buttons` has the focus. `advice` is the sentence to remember."""
        super().__init__()
        self.buttons = buttons
        self.title, self.words, self.advice = (label(text, wrap=True) for text in (title, words, advice))
        self._kicker, self._picture, self._card, pips = label(kicker), Painted(paint), card(), Pips(30)
        self._kicker.setStyleSheet(f"color: {theme.GOLD};")
        self.advice.setStyleSheet(
            f"background: {theme.PAPER}; color: {theme.INK}; border-radius: 10px; padding: 10px 12px;"
        )
        pips.show_results(results, len(results))
        text = vbox(STRETCH, self._kicker, self.title, pips, self.words, gap=8)
        pack(text, 4, self.advice, STRETCH)
        for each in buttons:
            each.setMinimumHeight(44)
        actions = hbox(STRETCH, *reversed(buttons), gap=8)
        vbox(
            (hbox((self._picture, 4), (text, 5), gap=28), 1), actions, on=self._card, margins=(28, 20, 28, 20)
        )
        middle = hbox(STRETCH, (self._card, 1000), STRETCH)
        vbox(STRETCH, (middle, 1000), STRETCH, on=(content := QWidget()))
        vbox(scrolled(content), on=self)
        pips.setVisible(bool(results))
        self.advice.setVisible(bool(advice))
        if buttons:
            buttons[0].setMinimumWidth(150)
            self.setFocusProxy(buttons[0])

    def spoken(self) -> str:
        return " ".join(each.text() for each in (self._kicker, self.title, self.words, self.advice))

    def resizeEvent(self, event: QResizeEvent) -> None:
        growth = max(1.0, min(self.width() / 1100, self.height() / 600, 1.5))
        self._card.setMaximumSize(round(920 * growth), round(430 * growth))
        sizes = (
            (self._kicker, 15, True),
            (self.title, 30, True),
            (self.words, 17, False),
            (self.advice, 17, True),
        )
        for each, size, bold in sizes:
            each.setFont(theme.font(size * growth, bold))
