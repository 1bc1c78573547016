"""One game on the home screen: its picture, and the ways in."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames import __version__
from boardgames.app.home.kept_picture import keep_picture, load_picture
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES, cover, title
from boardgames.host.names import seat_titles
from boardgames.language import tr, trn
from boardgames.views.common import theme
from boardgames.views.common.art import paint_cropped, rendered
from boardgames.views.common.captioned_button import CaptionedButton
from boardgames.views.common.drawing import faded
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import STRETCH, vbox
from boardgames.views.common.widgets import ElidedLabel, button, label

if TYPE_CHECKING:
    from pathlib import Path

    from PySide6.QtGui import QImage

    from boardgames.host.hosted_game import Setup

_CAPTION_HEIGHT = 182


class GameTile(Guarded, QWidget):
    play_requested = Signal()
    setup_requested = Signal()
    learn_requested = Signal()
    daily_requested = Signal()
    real_table_requested = Signal()

    def __init__(self, game: str, setup: Setup | None, cache: Path) -> None:
        super().__init__()
        self._game = game
        self._kept = cache / f"cover-{game}.pixels"
        self._picture: QImage | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.play_button = button(tr("home|Play"), self.play_requested.emit, "play", "primary")
        self.new_button = button(tr("New Game…"), self.setup_requested.emit, "plus")
        self.learn_button = CaptionedButton(tr("Learn"), "", "learn", self.learn_requested.emit)
        self.daily_button = CaptionedButton(
            tr("Today's Challenge"), "", "calendar", self.daily_requested.emit
        )
        self.real_table_button = CaptionedButton(
            tr("At the Real Table"), tr("Score and print"), "pencil", self.real_table_requested.emit
        )
        self.show_waiting()
        definition = GAMES[game]
        others = [self.learn_button]
        if definition.daily:
            others.append(self.daily_button)
        if definition.tallies or any(tool.link for tool in definition.tools):
            others.append(self.real_table_button)
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.addWidget(self.play_button, 0, 0, 1, 2)
        grid.addWidget(self.new_button, 0, 2)
        for column in range(3):
            grid.setColumnStretch(column, 1)
        for column, other in enumerate(others):
            other.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(other, 1, column)
        for each in (self.play_button, self.new_button, *others):
            each.setAccessibleName(f"{title(game)}: {each.accessibleName()}")
            each.setMinimumHeight(max(42, each.minimumSizeHint().height()))

        name = label(title(game))
        name.setFont(theme.font(30, bold=True))
        line = ElidedLabel(
            ",  ".join(seat_titles(setup.players, game)) if setup else str(GAMES[game].tagline)
        )
        vbox(STRETCH, name, line, 10, grid, on=self, margins=(16, 8, 16, 16), gap=0)

    def show_waiting(self, puzzles: int = 0, challenge: tuple[str, bool] = ("", False)) -> None:
        due = trn("{count} puzzle is due", "{count} puzzles are due", puzzles)
        self.learn_button.set_caption(due if puzzles else tr("Lessons and puzzles"), bool(puzzles))
        self.daily_button.set_caption(challenge[0] or tr("One try for a medal"), challenge[1])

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
        picture = box.adjusted(0, 0, 0, -min(_CAPTION_HEIGHT - 60, box.height() / 3))
        painter.fillRect(box, QColor(theme.PANEL))
        paint_cropped(painter, cover(self._game), picture)
        fade = QLinearGradient(0, box.height() - _CAPTION_HEIGHT - 70, 0, picture.bottom())
        fade.setStops(
            [(stop, faded(theme.PANEL, opacity)) for stop, opacity in ((0, 0), (0.55, 0.78), (1, 1))]
        )
        painter.fillRect(box, fade)
