"""One group of two dice, large enough to read across a table."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from boardgames.games.pletrix.engine.sheet import LETTERS, Panel
from boardgames.games.pletrix.views.sheet.faces import paint_faces
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.style import INK, Style
from boardgames.views.common import theme
from boardgames.views.common.drawing import draw, faded, frame, plate, strokes
from boardgames.views.common.lettering import write_title
from boardgames.views.common.widgets import Button

_TURNS = 1.25
_FACES_PASSED = 7


class GroupTile(Button):
    def __init__(self, panel: Panel, style: Style) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.panel, self._style = panel, style
        self.figures: tuple[int, int] | None = None  # None before the first roll.
        self.face_rows = 1  # The same for every tile, so that their dice line up.
        self.caption = ""
        self.lit = False  # On offer, though not to be clicked.
        self.taken = False
        self.unused = False
        self.landing = 1.0  # From 0 to 1 while the dice tumble.

    def minimumSizeHint(self) -> QSize:
        return QSize(90, 120)

    def sizeHint(self) -> QSize:
        return QSize(150, 260)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, colours = QRectF(self.rect()).adjusted(2, 2, -2, -2), self._style.panels[self.panel.index]
        band = min(area.height() * 0.135, area.width() * 0.3)
        head = QRectF(area.left(), area.top() + band * 0.1, area.width(), band)
        foot = QRectF(area.left() + 8, area.bottom() - band - 8, area.width() - 16, band)
        side = min((area.width() - 16) / 6, area.height() * 0.09)
        faces = QRectF(area.left() + 8, head.bottom(), area.width() - 16, side * self.face_rows)
        edge = theme.FOCUS if self.hasFocus() else colours.bright if self.isEnabled() or self.lit else None
        ground = theme.RAISED if self.isEnabled() and self.underMouse() else theme.PANEL
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, area, 18, ground, edge, 4 if self.hasFocus() else 2)
            letter = theme.MUTED if self.unused else colours.light
            write_title(painter, LETTERS[self.panel.index], head, band * 0.85, letter)
            paint_faces(painter, faces, self.panel, self._style)
            self._paint_dice(
                painter,
                QRectF(QPointF(area.left(), faces.bottom() + 4), QPointF(area.right(), foot.top() - 6)),
            )
            if self.taken:
                plate(painter, foot, 12, colours.bright)
            size, words = band * (0.56 if self.taken else 0.42), foot.adjusted(6, 0, -6, 0)
            ink = INK if self.taken else theme.MUTED
            write_title(painter, self.caption, words, size, ink, smallest=band * 0.32)

    def _paint_dice(self, painter: QPainter, room: QRectF) -> None:
        side = min(room.width() * 0.84, room.height() * 0.455)
        for number, die in enumerate(self.panel.dice):
            # Each die lands a moment after the one before.
            order = self.panel.index * 2 + number
            left = max(0.0, 1 - self.landing / (0.64 + 0.04 * order)) ** 2
            spin = left * _TURNS * 360 * (1 if order % 3 else -1)
            hop = abs(math.sin(left * 2.5 * math.pi)) * left * side * 0.12
            centre = room.center() + QPointF(0, (number - 0.5) * side * 1.07 - hop)
            passing = round(left * _FACES_PASSED)
            figure = self.figures[number] if self.figures and not passing else die[(passing + order) % 6]
            with frame(painter, centre, side * (1 - 0.28 * min(1.0, left * 5))):
                painter.rotate(spin)
                face = QRectF(-0.5, -0.5, 1, 1)
                paint_die(painter, figure, face, self.panel.index, self._style)
                if self.unused or not self.figures:
                    plate(painter, face.adjusted(-0.01, -0.01, 0.01, 0.01), 0.2, faded(theme.PANEL, 0.73))
        if self.unused:
            with frame(painter, room.center(), side):
                draw(painter, strokes((-0.42, 0.95, 0.42, -0.95)), None, theme.MUTED, 0.035)
