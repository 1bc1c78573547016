"""The top of the Learn page: the next step, before the game's cover."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from boardgames.app.learn.part import NextStep
from boardgames.catalogue import cover
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import cached, paint_cropped
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import ElidedLabel, button, label

_ART_SHARE = 0.34


class Banner(QWidget):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self._step: NextStep | None = None
        kicker, self.title, self.words = label(tr("Next step")), ElidedLabel(role="title"), label(wrap=True)
        kicker.setStyleSheet(f"color: {theme.GOLD}; font-size: 14px; font-weight: bold;")
        self.button = button("", lambda: self._step and self._step.go(), "play", "primary")
        self.button.setMinimumSize(150, 46)
        text = vbox(STRETCH, kicker, self.title, self.words, STRETCH, gap=1)
        self._row = hbox((text, 1), self.button, on=self, gap=18)

    def show_step(self, step: NextStep | None, reading: str = "") -> None:
        """None while the history is being read."""
        self._step = step
        self.title.setText(step.title if step else reading)
        self.words.setText(step.words if step else "")
        self.button.setVisible(step is not None)
        if step:
            self.button.setText(f" {step.caption}")
            self.button.setAccessibleName(f"{tr('Next step')}: {step.caption}")
            self.button.setAccessibleDescription(f"{step.title}. {step.words}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._row.setContentsMargins(22, 4, round(self.width() * _ART_SHARE) - 40, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        picture = cached(f"learn {self._game}", QSizeF(self.size()), ratio, self._paint_picture).toImage()
        picture.setDevicePixelRatio(1)
        brush = QBrush(picture)  # It gives the corners smooth edges, which a clip would not.
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 14, brush, theme.LINE)

    def _paint_picture(self, painter: QPainter) -> None:
        box = QRectF(self.rect())
        art = box.adjusted(round(box.width() * (1 - _ART_SHARE)), 0, 0, 0)
        paint_cropped(painter, cover(self._game), art)
        fade = QLinearGradient(art.left(), 0, art.center().x(), 0)
        fade.setStops([(0, QColor(theme.PANEL)), (0.4, faded(theme.PANEL, 0.6)), (1, faded(theme.PANEL, 0))])
        painter.fillRect(box, fade)
