"""One game on the home screen: its picture, and the three ways in."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from boardgames import __version__
from boardgames.app.home.kept_picture import keep_picture, load_picture
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES, cover, title
from boardgames.host.names import seat_titles
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import paint_cropped, rendered
from boardgames.views.common.drawing import faded
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import ElidedLabel, button, label

if TYPE_CHECKING:
    from pathlib import Path

    from PySide6.QtGui import QImage

    from boardgames.host.hosted_game import Setup

_CAPTION_HEIGHT = 118


class GameTile(Guarded, QWidget):
    play_requested = Signal()
    setup_requested = Signal()
    tutorial_requested = Signal()

    def __init__(self, game: str, setup: Setup | None, cache: Path) -> None:
        super().__init__()
        self._game = game
        self._kept = cache / f"cover-{game}.pixels"
        self._picture: QImage | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.play_button = button(tr("home|Play"), self.play_requested.emit, "play", "primary")
        self.new_button = button(tr("New Game…"), self.setup_requested.emit, "plus")
        self.learn_button = button(tr("Learn"), self.tutorial_requested.emit, "learn")
        buttons = hbox(gap=8)
        for each in (self.play_button, self.new_button, self.learn_button):
            each.setAccessibleName(f"{title(game)}: {each.accessibleName()}")
            each.setMinimumHeight(42)
            buttons.addWidget(each, 1)

        name = label(title(game))
        name.setFont(theme.font(30, bold=True))
        line = ElidedLabel(
            ",  ".join(seat_titles(setup.players, game)) if setup else str(GAMES[game].tagline)
        )
        vbox(STRETCH, name, line, 10, buttons, on=self, margins=(20, 12, 20, 18), gap=0)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.play_requested.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        # A brush gives the corners smooth edges, which a clip would not.
        brush = QBrush(self._picture_at(ratio))
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.LINE))
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 16, 16)

    def _picture_at(self, ratio: float) -> QImage:
        size, first = self.size() * ratio, self._picture is None
        key = (
            f"{__version__} {size.width()} {ratio} {resource_path('art', cover(self._game)).stat().st_mtime}"
        )
        if first:
            self._picture = load_picture(self._kept, key, size.width(), size.height())
        if self._picture is None or self._picture.size() != size:
            self._picture = rendered(QSizeF(size) / ratio, ratio, self._paint_picture).toImage()
            self._picture.setDevicePixelRatio(1)
            if first:
                QTimer.singleShot(0, self, partial(keep_picture, self._kept, key, self._picture))
        return self._picture

    def _paint_picture(self, painter: QPainter) -> None:
        box = QRectF(self.rect())
        picture = box.adjusted(0, 0, 0, -_CAPTION_HEIGHT / 2)
        painter.fillRect(box, QColor(theme.PANEL))
        paint_cropped(painter, cover(self._game), picture)
        fade = QLinearGradient(0, box.height() - 190, 0, picture.bottom())
        fade.setStops(
            [(stop, faded(theme.PANEL, opacity)) for stop, opacity in ((0, 0), (0.55, 0.78), (1, 1))]
        )
        painter.fillRect(box, fade)
