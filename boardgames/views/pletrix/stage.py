"""What the parts of the table share: cached pictures in the scene, real buttons over them, and motion."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGraphicsPixmapItem

from boardgames.models.pletrix.model import PletrixModel
from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.table_view import TableView
from boardgames.views.common.widgets import Button, plain_tip
from boardgames.views.pletrix.places import DESIGN_SIZE, NARROW_SIZE, grown, lay_out
from boardgames.views.pletrix.sheet.pen import draw, rounded

# From the back to the front.
BACKDROP, HALO, BASE, DETAIL, MARKS, GHOST, FLYING, BUBBLE, RESULTS = range(9)


class Stage(TableView):
    def __init__(self, model: PletrixModel) -> None:
        super().__init__(model)
        self.model = model
        self.places = lay_out(model.state.sheet, DESIGN_SIZE)
        self._motions: dict[object, _Motion] = {}

    @property
    def narrow(self) -> bool:
        """A review in a small window gives the side bar's room to the sheet."""
        return self.model.reviewing and self.width() < 0.9 * NARROW_SIZE.width()

    def design_size(self) -> QSizeF:
        return NARROW_SIZE if self.narrow else DESIGN_SIZE

    def animate(
        self,
        name: object,
        ms: int,
        step: Callable[[float], None],
        curve: QEasingCurve.Type = QEasingCurve.Type.Linear,
    ) -> None:
        """Calls `step` from 0 to exactly 1, after finishing any earlier motion of this name."""
        if name not in self._motions:
            self._motions[name] = _Motion(self)
        self._motions[name].run(self.model.pace.ms(ms), step, curve)

    def finish_motion(self) -> None:
        for motion in list(self._motions.values()):
            motion.finish()


class _Motion(QVariantAnimation):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, startValue=0.0, endValue=1.0)
        self._step: Callable[[float], None] | None = None
        self.valueChanged.connect(self._advance)
        self.finished.connect(self.finish)

    def run(self, ms: int, step: Callable[[float], None], curve: QEasingCurve.Type) -> None:
        self.finish()
        if not ms:
            step(1.0)
            return
        self.setDuration(ms)
        self.setEasingCurve(curve)
        self.start()
        self._step = step
        step(0.0)

    def finish(self) -> None:
        step, self._step = self._step, None
        self.stop()
        if step:
            step(1.0)

    def _advance(self, value: float) -> None:
        if self._step and value != 1:
            self._step(value)


class Picture(QGraphicsPixmapItem):
    """Painted again only when what it shows, its place or the pixel ratio changes."""

    def __init__(self, stage: Stage, layer: int) -> None:
        super().__init__()
        self._stage = stage
        self._key: object = None
        self._home = QPointF()
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        stage.scene().addItem(self)

    def depict(self, box: QRectF, key: object, paint: Callable[[QPainter], None]) -> None:
        """`paint` works in scene coordinates, and `key` stands for all that it depends on."""
        ratio = self._stage.pixel_ratio
        self.show()
        if self._key == (key, box, ratio):
            return
        self._key = (key, QRectF(box), ratio)
        # On whole physical pixels, it is copied to the screen without blurring.
        corner = QPointF(math.floor(box.left() * ratio), math.floor(box.top() * ratio)) / ratio

        def shifted(painter: QPainter) -> None:
            painter.translate(-corner)
            paint(painter)

        self.setPixmap(rendered(box.size() + QSizeF(2, 2) / ratio, ratio, shifted))
        self.setTransformOriginPoint(box.center() - corner)
        offset, self._home = self.pos() - self._home, corner
        self.setPos(corner + offset)

    def pose(self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> None:
        """Moves it away from where it was painted."""
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.FastTransformation if (scale, angle) == (1, 0) else modes.SmoothTransformation
        )
        self.setPos(self._home + QPointF(x, y))
        self.setScale(scale)
        self.setRotation(angle)


class Spot(Button):
    """A clear button over something in the scene, which gives it a name, a tooltip and the keyboard focus.

    It acts as soon as it is pressed, so that the same press can go on to drag a figure.
    """

    def __init__(self, stage: Stage, action: Callable[[], object]) -> None:
        super().__init__("", stage)
        self._stage = stage
        self.pressed_at = 0.0  # From 0 at its left edge to 1 at its right.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())
        self.clicked.connect(stage.setFocus)

    pointed = Signal(bool)
    dragged = Signal(QPointF)  # In the scene.
    dropped = Signal(QPointF)

    def place(self, box: QRectF, name: str, tip: str = "", usable: bool = True) -> None:
        """One that isn't usable still takes clicks, so that the table can say why not."""
        self._stage.pin(self, box)
        if name != self.accessibleName():
            self.setAccessibleName(name)
        self.setToolTip(plain_tip(tip))
        self.setCursor(Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                zoom = self._stage.zoom
                draw(
                    painter,
                    rounded(grown(QRectF(self.rect()), -1.5 * zoom), 10 * zoom),
                    None,
                    theme.FOCUS,
                    3 * zoom,
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pressed_at = event.position().x() / self.width()
            self.click()
            self.pressed_at = 0.0
        elif event.button() == Qt.MouseButton.RightButton:
            self._stage.model.flip_figure()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(self._in_scene(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.dropped.emit(self._in_scene(event))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(False)

    def _in_scene(self, event: QMouseEvent) -> QPointF:
        return self.mapToParent(event.position()) / self._stage.zoom
