"""The whole photo, with four corners to drag onto a panel's grid."""

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPolygonF, QTransform

from boardgames.games.pletrix.editor.tracing import Tracing
from boardgames.games.pletrix.views.keys import ARROWS
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, grown
from boardgames.views.common.drawing import circle, draw, faded, frame, plate, strokes
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.lettering import CENTRE, paragraph, pill
from boardgames.views.common.widgets import Painted, announce

GRID_COLOUR = "#0b57e3"
_WHOLE = 4  # Chosen in place of a corner.
_RING, _REACH, _LONG_STEP = 11, 24, 10


def grid_lines(cells: QRect) -> QPainterPath:
    left, top, right, bottom = cells.left(), cells.top(), cells.right() + 1, cells.bottom() + 1
    upright = ((x, top, x, bottom) for x in range(left, right + 1))
    return strokes(*upright, *((left, y, right, y) for y in range(top, bottom + 1)))


class CornersView(Guarded, Painted):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(self._paint_photo)
        self.tracing: Tracing | None = None
        self._chosen, self._by_keys = 0, False
        self._drag: tuple[QPointF, Tracing] | None = None  # As it began.
        self.setAccessibleName(tr("The photo"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(360, 280)

    @property
    def to_view(self) -> QTransform:
        """From the photo."""
        assert self.tracing
        room, size = grown(QRectF(self.rect()), -6), QSizeF(self.tracing.photo.size())
        shown = size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        corner = around(room.center(), shown.width(), shown.height()).topLeft()
        scale = shown.width() / size.width()
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def show_tracing(self, tracing: Tracing) -> None:
        if self.tracing is None or tracing.photo is not self.tracing.photo:
            self.redraw()
        self.tracing = tracing
        self.update()
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.tracing:
            return
        lines = (self.tracing.to_photo * self.to_view).map(grid_lines(self.tracing.framed.toRect()))
        keyed = self._by_keys and self.hasFocus()
        with QPainter(self) as painter, frame(painter, QPointF()):
            draw(painter, lines, None, faded(GRID_COLOUR, 0.8), 3 if keyed and self._chosen == _WHOLE else 1)
            for index, point in enumerate(self._handles()):
                ring, chosen = circle(point.x(), point.y(), _RING), keyed and index == self._chosen
                draw(painter, ring, None, theme.INK, 7 if chosen else 5)
                draw(painter, ring, None, theme.FOCUS if chosen else theme.GOLD, 5 if chosen else 3)
                if keyed:
                    away = QPointF(1 if index in (1, 2) else -1, 1 if index > 1 else -1)
                    pill(painter, point + away * 19, str(index + 1), 12, theme.GOLD)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        part = self._part_at(event.position())
        if self.tracing and part is not None and event.button() == Qt.MouseButton.LeftButton:
            self._chosen, self._by_keys, self._drag = part, False, (event.position(), self.tracing)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._move(self._drag[1], self._drag[0], event.position())
        else:
            shapes = Qt.CursorShape
            by_part = {None: shapes.ArrowCursor, _WHOLE: shapes.SizeAllCursor}
            self.setCursor(by_part.get(self._part_at(event.position()), shapes.CrossCursor))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape and self._drag:
            self.show_tracing(self._drag[1])
            self._drag = None
        elif self.tracing and key in ARROWS:
            self._by_keys, start = True, self._handles()[0]
            step = _LONG_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._move(self.tracing, start, start + QPointF(*ARROWS[key]) * step)
        elif self.tracing and Qt.Key.Key_1 <= key <= Qt.Key.Key_5:
            self._by_keys, self._chosen = True, key - Qt.Key.Key_1
            corner = tr("Corner {number}", number=self._chosen + 1)
            announce(self, tr("The whole grid") if self._chosen == _WHOLE else corner)
            self.update()
        else:
            event.ignore()

    def _handles(self) -> list[QPointF]:
        return list(map(self.to_view.map, self.tracing.corners)) if self.tracing else []

    def _part_at(self, point: QPointF) -> int | None:
        distances = [QLineF(point, handle).length() for handle in self._handles()]
        if distances and min(distances) <= _REACH:
            return distances.index(min(distances))
        return _WHOLE if QPolygonF(self._handles()).containsPoint(point, Qt.FillRule.OddEvenFill) else None

    def _move(self, before: Tracing, start: QPointF, end: QPointF) -> None:
        start, end = map(self.to_view.inverted()[0].map, (start, end))
        if self._chosen == _WHOLE:
            moved = before.slid(start, end)
        else:
            moved = before.with_corner(self._chosen, before.corners[self._chosen] + end - start)
        if moved is not before:
            self.show_tracing(moved)

    def _paint_photo(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, 12, theme.PANEL)
        if not self.tracing:
            tip = tr("Lay your sheet flat, and photograph or scan it. The photo is not saved with the sheet.")
            paragraph(painter, tip, around(box.center(), 340, 120), 17, theme.MUTED, CENTRE)
            return
        place = self.to_view.mapRect(QRectF(self.tracing.photo.rect()))
        pixels = (place.size() * self.devicePixelRatioF()).toSize()
        # A painter's own scaling would drop the thin lines of a grid.
        painter.drawImage(
            place, self.tracing.photo.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
        )
